/** The fights that depend on where people stand. */
import { assertEvent } from 'xstate';
import { Dice } from '../../kit/dice.ts';
import { whoIs } from '../character.ts';
import { playerAt } from '../protocol.ts';
import { clash, strength, wageWar } from '../rules/battles.ts';
import { BOOK } from '../rules/book.ts';
import { quarterOf, randomPoint } from '../rules/geography.ts';
import { percentOf } from '../rules/growth.ts';
import type { Entry } from '../view/view.ts';
import { circleAround, pointOf } from './positions.ts';
import { act } from './types.ts';
import { WAR_OUTCOMES, markOutcome } from './war-outcomes.ts';

function teamStrength(team: Entry[]): number {
  return team.reduce((sum, member) => sum + strength(member), 0);
}

export const startFights = act(({ event, effects }) => {
  assertEvent(event, 'met');
  for (const [challenger, opponent] of event.pairs)
    effects.send(playerAt(challenger), { type: 'collided', with: opponent });
});

export const fightThreeOnThree = act(({ event: { view, seed, nowMs }, effects }) => {
  const { teamSize, percent } = BOOK.teamBattle;
  const dice = new Dice(seed);
  const circle = circleAround(randomPoint(view.rules, dice), 2 * teamSize, view.online(), view.positions());
  // The circle is cut at a random place, or the attackers would always be those to the north.
  const cut = dice.below(circle.length);
  const six = [...circle.slice(cut), ...circle.slice(0, cut)].flatMap((id) => view.entry(id) ?? []);
  const attackers = six.slice(0, teamSize);
  const defenders = six.slice(teamSize);

  const outcome = clash(teamStrength(attackers), teamStrength(defenders), dice);
  const shortest = Math.min(...attackers.map(({ id }) => view.secondsLeft(id, nowMs)));
  const seconds = percentOf(shortest, outcome.won ? -percent : percent);
  const teams = { attackers: attackers.map(whoIs), defenders: defenders.map(whoIs) };
  effects.announce({ type: 'teamBattle', ...teams, ...outcome, seconds });
  const cause = outcome.won ? 'teamBattleWon' : 'teamBattleLost';
  for (const { id } of attackers) effects.send(playerAt(id), { type: 'shifted', cause, seconds });
});

export const fightWar = act(({ event: { view, seed }, effects }) => {
  const quarters = wageWar(view.quarters(), new Dice(seed));
  const positions = view.positions();
  const outcomes = new Uint8Array(positions.length / 2);
  for (const id of view.online()) {
    const { x, y } = pointOf(positions, id);
    const quarter = quarterOf(x, y, view.rules);
    if (quarter) markOutcome(outcomes, id, quarters[quarter].outcome);
  }
  effects.keep(WAR_OUTCOMES, outcomes, { durable: true });
  effects.announce({ type: 'war', quarters });
  effects.broadcast('player', { type: 'war' });
});
