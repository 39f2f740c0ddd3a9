import type { Presence } from '../../../../machines/idlerpg/character.ts';
import type { Cause, LedgerEntry } from '../../../../machines/idlerpg/facts.ts';
import { LEDGER_LENGTH } from '../../../../machines/idlerpg/index.ts';
import { playerAt, type IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import { levelSeconds } from '../../../../machines/idlerpg/rules/levels.ts';
import { PENALTIES } from '../../../../machines/idlerpg/rules/penalties.ts';
import { splitAddress, type Address } from '../../../../machines/kit/protocol.ts';
import type { Explanation } from '../../../platform/console/answers.ts';
import { duration, signedDuration } from '../../../platform/console/wording.ts';
import type { World } from '../../../runtime/world.ts';
import { causeText } from '../locales/site/causes.ts';

const STOPPED: Record<Exclude<Presence, 'online'>, string> = {
  split: 'It is stopped by a netsplit, and runs again when they come back.',
  away: 'It is stopped because they left the channel. Joining again restarts it.',
  loggedOut: 'It is stopped because they are logged out. Only LOGIN restarts it.',
  benched: 'It is stopped because this NPC is benched.',
  deleted: 'It is stopped because an admin deleted the character.',
};

/** What each cause came to, with the one that added most first. */
function totalByCause(entries: LedgerEntry[]): { label: string; seconds: number }[] {
  const totals = new Map<Cause, { seconds: number; times: number }>();
  for (const { cause, seconds } of entries) {
    const total = totals.get(cause) ?? { seconds: 0, times: 0 };
    totals.set(cause, { seconds: total.seconds + seconds, times: total.times + 1 });
  }
  return [...totals]
    .map(([cause, { seconds, times }]) => ({
      label: causeText.en(cause) + (times > 1 ? ` × ${times}` : ''),
      seconds,
    }))
    .sort((a, b) => b.seconds - a.seconds);
}

/** Sets a character's wait against what their level asks, and names what made the difference. */
export async function explainClock(
  world: World<IdleRpg>,
  address: Address,
): Promise<Explanation | undefined> {
  if (!address.startsWith('player/')) return undefined;
  const id = Number(splitAddress(address).id);
  const [{ profile, rules, isPaused, rate }, ledger, [levelUp]] = await Promise.all([
    world.read(({ view, nowMs, rate }) => ({
      profile: view.profile(id, nowMs),
      rules: view.rules,
      isPaused: view.paused,
      rate,
    })),
    world.log(playerAt(id), 'ledger'),
    world.log(playerAt(id), 'progress', 1),
  ]);
  if (!profile) return undefined;
  const { name, level, presence, secondsToLevel, penalties } = profile;

  const atThisLevel = ledger.filter(({ wallMs }) => wallMs >= (levelUp?.wallMs ?? 0));
  const causes = totalByCause(atThisLevel);
  const net = causes.reduce((sum, { seconds }) => sum + seconds, 0);
  const [worst] = causes;
  const asked = levelSeconds(level, rules);

  const answer = [
    worst && worst.seconds > 0
      ? `The most was added by “${worst.label}”: ${signedDuration(worst.seconds)}.`
      : 'Nothing on record has lengthened it at this level.',
    `Level ${level} asks for ${duration(asked)}, and the clock shows ${duration(secondsToLevel)}.`,
  ];
  if (causes.length > 1) answer.push(`Penalties and luck at this level come to ${signedDuration(net)}.`);
  if (atThisLevel.length === LEDGER_LENGTH) {
    answer.push(
      `Only the last ${LEDGER_LENGTH} changes are kept, so there may have been more. The lifetime totals count every penalty.`,
    );
  } else if (secondsToLevel > asked + net) {
    const unexplained = duration(secondsToLevel - asked - net);
    answer.push(`At least ${unexplained} of it has no entry: it came with an import, or from earlier rules.`);
  }
  if (presence !== 'online') answer.push(STOPPED[presence]);
  else if (isPaused) answer.push('It is stopped, with every other, because an admin paused the realm.');
  else if (rate === 0) answer.push('It is stopped, with every other, because the bot is not in the channel.');

  const lifetime = PENALTIES.map((kind) => ({ label: causeText.en(kind), seconds: penalties[kind] }));
  const tables = [
    { title: 'At this level', rows: causes },
    { title: 'Penalties over a lifetime', rows: lifetime.filter(({ seconds }) => seconds > 0) },
  ];
  return {
    question: `Why is ${name}’s clock this long?`,
    answer,
    tables: tables.filter(({ rows }) => rows.length > 0),
  };
}
