/** A realm of players who never say a word, on the real runtime and a virtual clock. */
import { setImmediate } from 'node:timers/promises';
import { ALIGNMENTS, type Alignment } from '../../../../machines/idlerpg/character.ts';
import { idlerpg } from '../../../../machines/idlerpg/index.ts';
import { playerAt, REALM, type IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import { HOUR_SECONDS } from '../../../../machines/idlerpg/rules/book.ts';
import type { OnlineCounts } from '../../../../machines/idlerpg/rules/random-events.ts';
import { DEFAULT_SETTINGS } from '../../../../machines/idlerpg/settings.ts';
import { Sandbox } from '../../../runtime/sandbox.ts';
import type { World } from '../../../runtime/world.ts';
import { Tally } from './tally.ts';

/** The map ticks as in a realm this fast: once in ten minutes, playing all the seconds between. */
const PACE = 600;
const ORIGIN = { cause: 'simulation' };

export interface Scenario {
  players: number;
  days: number;
  seed: number;
}

export interface Run extends Scenario {
  crowd: OnlineCounts;
  tally: Tally;
  /** Everyone's level at the end, the lowest first. */
  levels: number[];
}

async function enrol(world: World<IdleRpg>, name: string, alignment: Alignment): Promise<void> {
  const identity = { nick: name, user: name, host: 'simulation' };
  await world.submit(
    { to: REALM, event: { type: 'register', name, class: 'Idler', identity, secret: '' } },
    ORIGIN,
  );
  await world.submit((view) => {
    const entry = view.byName(name);
    return entry && { to: playerAt(entry.id), event: { type: 'align', alignment } };
  }, ORIGIN);
}

/** A third of the players take each alignment. */
export async function play(scenario: Scenario, onProgress: (hours: number) => void = () => {}): Promise<Run> {
  const sandbox = await Sandbox.open(idlerpg, { seed: scenario.seed });
  const { world } = sandbox;
  await world.submit(
    { to: REALM, event: { type: 'connected', settings: { ...DEFAULT_SETTINGS, speed: PACE } } },
    ORIGIN,
  );
  for (let player = 0; player < scenario.players; player++) {
    await enrol(world, `player${player + 1}`, ALIGNMENTS[player % ALIGNMENTS.length] ?? 'neutral');
  }

  const tally = new Tally();
  for (let hour = 1; hour <= scenario.days * 24; hour++) {
    await sandbox.advance(HOUR_SECONDS * 1000);
    for (const fact of sandbox.facts.splice(0)) tally.add(fact);
    onProgress(hour);
    // A sandbox never waits, and a progress bar is drawn by a timer.
    await setImmediate();
  }

  return world.read(({ view }) => ({
    ...scenario,
    tally,
    crowd: { all: view.online().length, good: view.online('good').length, evil: view.online('evil').length },
    levels: Array.from(view.entries(), ({ level }) => level).sort((one, other) => one - other),
  }));
}
