/** The commands by which players look after their own characters. */
import { ALIGNMENTS } from '../../../../machines/idlerpg/character.ts';
import { playerAt } from '../../../../machines/idlerpg/protocol.ts';
import { totalsOf } from '../../../../machines/idlerpg/rules/clock-totals.ts';
import { secondsLeft } from '../../../../machines/idlerpg/rules/clock.ts';
import type { Credentials } from '../../../../machines/idlerpg/rules/seats.ts';
import { formatDuration, LOCALES } from '../../../platform/wording/index.ts';
import { hashPassword } from '../access/passwords.ts';
import { describeClockSum } from '../locales/clock-sum.ts';
import { alignmentName, causeName, formatChange } from '../locales/index.ts';
import { NOTHING, ONE_WORD_OR_NONE, type Action } from './command.ts';
import { fame } from './fame.ts';
import type { Request } from './request.ts';
import { checkPassword, giveLinkCode } from './seats.ts';

const WHY_ENTRIES = 5;

/** What the sender has to show for a weighty request. Nothing if they gave a wrong password, and have been told so. */
async function credentialsOf(
  request: Request,
  password: string | undefined,
): Promise<Credentials | undefined> {
  const { account } = request.who;
  if (!password) return { account };
  const match = await checkPassword(
    request,
    (view) => request.ownedIn(view),
    password,
    request.words('notLoggedIn'),
  );
  return match && { account, password: { secret: match.secret } };
}

async function newPassword(
  request: Request,
  oldPassword: string | undefined,
  password: string,
): Promise<void> {
  // Whoever is bound to be refused is not worth a hash.
  const isOwner = await request.venue.world.read(({ view }) => request.ownedIn(view) !== undefined);
  if (!isOwner) return request.say(request.words('notLoggedIn'));
  const credentials = await credentialsOf(request, oldPassword);
  if (!credentials) return;
  const event = { type: 'newPassword', secret: await hashPassword(password), ...credentials } as const;
  await request.tell(event, (view) => request.ownedIn(view));
}

async function removeMe(request: Request, password?: string): Promise<void> {
  const credentials = await credentialsOf(request, password);
  if (credentials) await request.tell({ type: 'removeMe', ...credentials }, (view) => request.ownedIn(view));
}

async function logout(request: Request): Promise<void> {
  const facts = await request.tell({ type: 'logout' }, (view) => request.ownedIn(view));
  if (facts?.length === 0) request.say(request.words('notLoggedIn'));
}

async function why(request: Request): Promise<void> {
  const { venue, player, locale, words } = request;
  if (!player) return request.say(words('notLoggedIn'));
  const ledger = await venue.world.log(playerAt(player.id), 'ledger', WHY_ENTRIES);
  const rows = ledger.map(({ wallMs, seconds, cause, other }) => {
    const agoSeconds = (venue.app.now() - wallMs) / 1000;
    return words('why.row', {
      isRecent: agoSeconds < 60,
      ago: formatDuration(locale, agoSeconds, { units: 1, accusative: true }),
      change: formatChange(locale, seconds),
      cause: causeName(locale, cause, other),
    });
  });
  const sum = await venue.world.read(({ view, nowMs }) => {
    const character = view.character(player.id);
    if (!character) return [];
    const totals = totalsOf(character, view.rules, nowMs);
    return [describeClockSum(locale, character.level, totals, secondsLeft(character.clock, nowMs))];
  });
  request.say(rows.join(request.separator) || words('why.none'), ...sum);
}

/** A command whose one argument is a keyword, in any letter case. */
function choosing<Choice extends string>(
  choices: readonly Choice[],
  run: (request: Request, choice: Choice) => Promise<void>,
): Action {
  return {
    takes: new RegExp(`^(${choices.join('|')})$`, 'i'),
    run: (request, word) => run(request, word.toLowerCase() as Choice),
  };
}

export const accountCommands = {
  logout: { takes: NOTHING, run: logout },
  align: choosing(ALIGNMENTS, async (request, alignment) => {
    if (!(await request.tell({ type: 'align', alignment }))) return;
    request.say(request.words('youAligned', { alignment: alignmentName(request.locale, alignment) }));
  }),
  class: {
    takes: /^(.+)$/s,
    async run(request, text) {
      if (await request.tell({ type: 'newClass', class: text }))
        request.say(request.words('classChanged', { class: text }));
    },
  },
  newpass: { takes: /^(?:([^ ]+) )?([^ ]+)$/, run: newPassword },
  removeme: { takes: ONE_WORD_OR_NONE, run: removeMe },
  link: { takes: NOTHING, run: giveLinkCode },
  lang: choosing(LOCALES, async (request, locale) => {
    request.locale = locale;
    if (request.player) await request.tell({ type: 'setLocale', locale });
    else request.say(request.words('localeChanged'));
  }),
  why: { takes: NOTHING, run: why },
  fame,
} satisfies Record<string, Action>;
