import type { Attachment } from 'discord.js';
import { latestSave } from '../../../../machines/civ/game/save-picks.ts';
import type { Caller } from '../../../../machines/civ/rules/authority.ts';
import { formatList, type Locale } from '../../../platform/wording/index.ts';
import { nationLabel } from '../locales/names.ts';
import { proposalWords } from '../locales/proposals.ts';
import { replyWords } from '../locales/replies.ts';
import { doneText } from '../locales/site/game.ts';
import { saveFaultText } from '../locales/site/saves.ts';
import { attachSave } from '../saves/attach.ts';
import { MAX_SAVE_BYTES, OVERSIZED } from '../saves/fault.ts';
import { gatherSave } from '../saves/reader.ts';
import { digestOf } from '../saves/shelf.ts';
import { lines } from './cards/text.ts';
import type { League } from './league.ts';
import { causeOf } from './people.ts';
import { refusalMessage } from './refusals.ts';

const DOWNLOAD_TIMEOUT_MS = 60_000;

interface Offer {
  gameId: string;
  by: Caller;
  attachment: Attachment;
  locale: Locale;
}

export function isSave({ name }: Attachment): boolean {
  return name.toLowerCase().endsWith('.civ5save');
}

/** Fetches an attachment at once, as its address expires. Returns what to tell the sender. */
export async function keepSave(league: League, { gameId, by, attachment, locale }: Offer): Promise<string> {
  if (attachment.size > MAX_SAVE_BYTES) return saveFaultText(locale, OVERSIZED);
  const file = await download(attachment.url).catch(() => undefined);
  if (!file) return replyWords[locale]('saveUnavailable');

  const outcome = await attachSave(league.app, {
    guildId: league.guildId,
    gameId,
    by,
    file,
    fileName: attachment.name,
    cause: causeOf(by),
    eventId: attachment.id,
  });
  if ('fault' in outcome) return saveFaultText(locale, outcome.fault);
  const refusal = outcome.facts.find((fact) => fact.type === 'refused');
  if (refusal) return refusalMessage(locale, refusal);
  const isProposed = outcome.facts.some(({ type }) => type === 'proposed');
  return lines(
    await receipt(league, gameId, digestOf(file), locale),
    outcome.isHeaderOnly && doneText[locale]('headerOnly'),
    isProposed && proposalWords[locale]('waits'),
  );
}

async function download(url: string): Promise<Buffer | undefined> {
  const { ok, body } = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
  return ok && body ? gatherSave(body) : undefined;
}

async function receipt(league: League, gameId: string, saveId: string, locale: Locale): Promise<string> {
  const say = replyWords[locale];
  const data = await league.cardData(gameId);
  const save = data?.game.saves.find(({ id }) => id === saveId);
  if (!data?.game.start || !save) return refusalMessage(locale, { reason: 'gameGone' });

  const seatsRead = save === latestSave(data.game) ? data.game.saveSeats : [];
  const unmatched = seatsRead.flatMap(({ playerId, nation }) =>
    playerId === null && nation ? [nationLabel(locale, nation)] : [],
  );
  return lines(
    `💾 ${say('saveKept', { number: data.game.start.number, turn: save.turn })}`,
    data.siteUrl && unmatched.length > 0 && say('saveUnmatched', { nations: formatList(locale, unmatched) }),
  );
}
