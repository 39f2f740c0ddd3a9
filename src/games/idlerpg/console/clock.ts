import type { Character, Presence } from '../../../../machines/idlerpg/character.ts';
import type { IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import { changesInOrder, totalsOf } from '../../../../machines/idlerpg/rules/clock-totals.ts';
import { PENALTIES } from '../../../../machines/idlerpg/rules/penalties.ts';
import { splitAddress, type Address } from '../../../../machines/kit/protocol.ts';
import type { Explanation, TimeTable } from '../../../platform/console/answers.ts';
import { duration, exactDuration, signed, stateName } from '../../../platform/console/wording.ts';
import { eventName } from '../../../runtime/event-name.ts';
import type { HistoryEntry } from '../../../runtime/history.ts';
import type { World } from '../../../runtime/world.ts';
import { causeText } from '../locales/site/causes.ts';

const STOPPED: Record<Exclude<Presence, 'online' | 'away'>, string> = {
  split: 'It is stopped by a netsplit or the loss of their place, and runs again when they come back.',
  loggedOut: 'It is stopped because they are logged out. Only LOGIN restarts it.',
  benched: 'It is stopped because this NPC is benched.',
  deleted: 'It is stopped because an admin deleted the character.',
};

/** By the event that led to `away`. */
const DEPARTURES: Record<string, string> = {
  parted: 'they left the channel',
  kicked: 'they were kicked',
  quit: 'they quit IRC',
  absent: 'the bot found them gone',
  'after splitWait': 'they were cut off, and did not come back in time',
};

function departureIn(history: HistoryEntry[]): string {
  const before = history.findIndex(({ value }) => !stateName(value).endsWith('away'));
  const departure = history[before - 1];
  return DEPARTURES[eventName(departure?.event.type ?? '')] ?? 'they are not in the channel';
}

/** A running clock is stored as it stood when it last started, so that time can pass without a write. */
function notesOn({ clock }: Character, secondsToLevel: number): Record<string, string> {
  if (clock.sinceMs === undefined) return {};
  const run = exactDuration(Math.floor(clock.leftMs / 1000) - secondsToLevel);
  return {
    'clock.leftMs': `counted from sinceMs. ${run} have passed, so the clock shows ${exactDuration(secondsToLevel)}`,
    'clock.idledMs': 'up to sinceMs',
    'clock.waitedMs': 'at this level, up to sinceMs',
    'clock.sinceMs': 'when it last started, on the realm’s clock',
  };
}

/** Adds a character's wait up from what their level asks, what has changed it, and the time waited. */
export async function explainClock(
  world: World<IdleRpg>,
  address: Address,
): Promise<Explanation | undefined> {
  if (!address.startsWith('player/')) return undefined;
  const id = Number(splitAddress(address).id);
  const reading = await world.read(({ view, nowMs, rate }) => {
    const [character, profile] = [view.character(id), view.profile(id, nowMs)];
    if (!character || !profile) return undefined;
    return {
      character,
      profile,
      totals: totalsOf(character, view.rules, nowMs),
      isPaused: view.paused,
      isFirstSeason: view.season.number === 1,
      rate,
    };
  });
  if (!reading) return undefined;
  const { character, profile, totals, isPaused, rate } = reading;
  const { name, level, presence, secondsToLevel, penalties } = profile;
  const { levelSeconds, waitedSeconds, changes } = totals;

  const parts = changesInOrder(totals);
  const [worst, most = 0] = parts.find(([part]) => part !== 'unknown') ?? [];
  const answer = [
    worst && most > 0
      ? `The most was added by “${causeText.en(worst)}”: ${signed(most, duration)}.`
      : 'Nothing on record has lengthened it at this level.',
    `Level ${level} asks for ${exactDuration(levelSeconds)}, and the clock shows ${exactDuration(secondsToLevel)}.`,
  ];
  if (changes.unknown) {
    answer.push(
      `The cause of ${signed(changes.unknown, exactDuration)} is unknown: it came before totals were kept, with an import, or from earlier rules.`,
    );
  }
  if (presence === 'away')
    answer.push(
      `It is stopped because ${departureIn(await world.history(address))}. Joining again restarts it.`,
    );
  else if (presence !== 'online') answer.push(STOPPED[presence]);
  else if (isPaused) answer.push('It is stopped, with every other, because an admin paused the realm.');
  else if (rate === 0) answer.push('It is stopped, with every other, because the bot is not in the channel.');

  const tables: TimeTable[] = [
    {
      title: 'At this level',
      rows: parts.map(([part, seconds]) => ({ label: causeText.en(part), seconds })),
      sum: {
        start: { label: causeText.en('asked', { level }), seconds: levelSeconds },
        spent: { label: causeText.en('waited'), seconds: waitedSeconds },
        total: { label: causeText.en('left'), seconds: secondsToLevel },
      },
    },
  ];
  const lifetime = PENALTIES.filter((kind) => penalties[kind] > 0);
  if (lifetime.length > 0) {
    const rows = lifetime.map((kind) => ({ label: causeText.en(kind), seconds: penalties[kind] }));
    tables.push({
      title: reading.isFirstSeason ? 'Penalties over a lifetime' : 'Penalties this season',
      rows,
    });
  }
  return {
    question: `Why is ${name}’s clock this long?`,
    answer,
    tables,
    fieldNotes: notesOn(character, secondsToLevel),
    figures: { clock: totals, secondsToLevel },
  };
}
