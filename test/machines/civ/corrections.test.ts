import fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import type { Amendment, GameEvent, GameRecord } from '../../../machines/civ/game/types.ts';
import type { Caller } from '../../../machines/civ/rules/authority.ts';
import { VICTORIES } from '../../../machines/civ/rules/result.ts';
import { kai, moderator, orion, person, record, trio, vega, zoria } from './cast.ts';
import { openLeague, type TestLeague } from './league.ts';

const signed = { by: moderator, reason: 'Typed wrong' };

describe('a finished game', () => {
  let league: TestLeague;
  let game: ReturnType<TestLeague['game']>;
  const amend = (amendment: Amendment) => game.send({ type: 'amend', amendment, ...signed });
  const substitute = (player: Caller, played: Caller) =>
    game.send({ type: 'substitute', playerId: player.id, played, ...signed });

  beforeEach(async () => {
    league = await openLeague();
    game = await league.play(trio);
  });

  it.each([
    { type: 'amend', amendment: { turns: 1 } },
    { type: 'void' },
    { type: 'restore' },
    { type: 'substitute', playerId: vega.id, played: kai },
  ] as const)('takes $type from a moderator with a reason', async (change) => {
    expect(await game.send({ ...change, ...signed, by: orion })).toBe('noAccess');
    expect(await game.send({ ...change, ...signed, reason: ' ' })).toBe('badReason');
    expect(await game.send({ ...change, ...signed, reason: 'x'.repeat(501) })).toBe('badReason');
    expect(await (await league.start(trio)).send({ ...change, ...signed })).toBe('notFinished');
  });

  it('stays finished when amended, and its thread is told what changed, by whom and why', async () => {
    await amend({ winnerId: vega.id, victory: 'science', turns: 99 });
    const { notices } = await league.read((view) => view.posts(game.id));
    expect((await game.state()).status).toBe('finished');
    expect(notices.at(-1)).toMatchObject({ correction: { by: { id: moderator.id }, reason: 'Typed wrong' } });
    expect(notices.at(-1)).toHaveProperty('correction.amendment', { winnerId: vega.id, turns: 99 });
    expect(await league.ratings(trio)).toEqual([980, 1039, 980]);
  });

  it('refuses an amendment that makes no valid game, or no difference', async () => {
    const [orions, vegas] = [(await game.seat(orion)).nation!, (await game.seat(vega)).nation!];
    expect(await amend({ winnerId: kai.id })).toBe('winnerNotAPlayer');
    expect(await amend({ turns: 0 })).toBe('badTurns');
    expect(await amend({ nations: { [kai.id]: 'rome' } })).toBe('notAPlayer');
    expect(await amend({ nations: { [orion.id]: vegas } })).toBe('nationTaken');
    expect(await amend({ winnerId: orion.id, nations: { [orion.id]: orions } })).toBe('nothingToAmend');
    expect(await amend({ nations: { [orion.id]: vegas, [vega.id]: orions } })).toBe('done');
  });

  it('counts nowhere while it is void', async () => {
    const send = (type: 'void' | 'restore') => game.send({ type, ...signed });
    const counts = () =>
      league.read((view) => [
        view.playerStats(orion.id, 'all').games,
        view.leagueStats(1).games,
        view.standings(1).length,
      ]);
    expect(await counts()).toEqual([1, 1, 3]);
    expect([await send('restore'), await send('void'), await send('void')]).toEqual([
      'notVoid',
      'done',
      'alreadyVoid',
    ]);
    expect(await game.state()).toMatchObject({ status: 'finished', isVoid: true });
    expect(await counts()).toEqual([0, 0, 0]);
    await send('restore');
    expect(await counts()).toEqual([1, 1, 3]);
  });

  it('credits whoever really played a seat, and remembers who signed up', async () => {
    expect(await substitute(orion, vega)).toBe('alreadyPlaying');
    await substitute(orion, kai);
    expect(await league.ratings([kai, orion])).toEqual([1039, 1000]);
    const totals = await league.read((view) =>
      [kai, orion].map(({ id }) => view.games({ playerId: id }, { offset: 0, limit: 1 }).total),
    );
    expect(totals).toEqual([1, 0]);
    expect((await game.seat(kai)).signedUp).toEqual({ id: orion.id, name: 'Orion' });
    await substitute(kai, orion);
    expect((await game.seat(orion)).signedUp).toBeUndefined();
  });

  it('in Teams is amended a side at a time, with no thread to tell', async () => {
    const result = { winnerIds: [orion.id, vega.id], victory: 'concession' as const, turns: 80 };
    await league.importGames([record(7, [...trio, kai], { mode: 'Teams', result })]);
    await league.sandbox.deliveries();
    game = league.game('imported-7');
    await amend({ winnerId: kai.id });
    expect(await game.state()).toMatchObject({ result: { winnerIds: [zoria.id, kai.id] } });
    expect(await game.notices()).toEqual([]);
    expect(await game.send({ type: 'refresh', by: moderator })).toBe('noThread');
    expect(await league.sandbox.deliveries()).toEqual([]);
  });
});

describe('a corrected history', () => {
  const players = Array.from({ length: 7 }, (_, index) => person(index + 1));
  const outsider = person(50);
  const entry = fc.record({
    seated: fc.shuffledSubarray(players, { minLength: 2, maxLength: 6 }),
    season: fc.integer({ min: 1, max: 2 }),
    day: fc.integer({ min: 1, max: 9 }),
    victory: fc.constantFrom(...VICTORIES),
    mistake: fc.constantFrom('none', 'result', 'nation', 'player', 'voided', 'counted'),
  });
  type Entry = typeof entry extends fc.Arbitrary<infer T> ? T : never;

  /** A game as it should be, as it was first entered, and what a moderator does about it. */
  function versions({ seated, season, day, victory, mistake }: Entry, number: number) {
    const [winner, loser] = seated as [Caller, Caller];
    const { startedMs, endedMs } = record(day, seated);
    const result = { winnerIds: [winner.id], victory, turns: 90 };
    const right = record(number, seated, { season, startedMs, endedMs, result });
    const firstSeat = (change: object) => right.seats.with(0, { ...right.seats[0]!, ...change });
    const mistakes: Record<typeof mistake, [Partial<GameRecord>, GameEvent]> = {
      none: [{}, { type: 'redraw' }],
      result: [
        { result: { winnerIds: [loser.id], victory: 'culture', turns: 300 } },
        { type: 'amend', amendment: { winnerId: winner.id, victory, turns: 90 }, ...signed },
      ],
      nation: [
        { seats: firstSeat({ nation: 'zulus' }) },
        { type: 'amend', amendment: { nations: { [winner.id]: 'america' } }, ...signed },
      ],
      player: [
        { seats: firstSeat({ id: outsider.id }), result: { ...result, winnerIds: [outsider.id] } },
        { type: 'substitute', playerId: outsider.id, played: winner, ...signed },
      ],
      voided: [{ status: 'void' }, { type: 'restore', ...signed }],
      counted: [{}, { type: 'void', ...signed }],
    };
    const [wrong, correction] = mistakes[mistake];
    return { right: mistake === 'counted' ? [] : [right], wrong: { ...right, ...wrong }, correction };
  }

  async function leagueOf(games: GameRecord[]) {
    const league = await openLeague();
    const members = players.map(({ id, name }) => ({ id, name, seasons: [1, 2] }));
    await league.guild({ type: 'importMembers', members });
    await league.guild({ type: 'importGames', games, overwrite: false });
    return league;
  }

  const everything = (league: TestLeague, games: number) =>
    league.read((view) => ({
      changes: Array.from({ length: games }, (_, index) => view.ratingChanges(index + 1)),
      scopes: ([1, 2, 'all'] as const).map((scope) => ({
        standings: view.standings(scope),
        league: view.leagueStats(scope),
        players: [...players, outsider].map(({ id }) => [
          view.playerStats(id, scope),
          view.ratingHistory(id, scope),
        ]),
      })),
    }));

  it('equals the same history entered right', async () => {
    const property = fc.asyncProperty(
      fc.array(entry, { minLength: 1, maxLength: 20, size: 'max' }),
      async (entries) => {
        const games = entries.map((each, index) => versions(each, index + 1));
        const corrected = await leagueOf(games.map(({ wrong }) => wrong));
        for (const { wrong, correction } of games) {
          // Someone looks between corrections, so that they meet ratings that are already folded.
          if (wrong.number % 3 !== 0) await everything(corrected, games.length);
          expect(await corrected.game(`imported-${wrong.number}`).send(correction)).toBe('done');
        }
        const faultless = await leagueOf(games.flatMap(({ right }) => right));
        expect(await everything(corrected, games.length)).toEqual(await everything(faultless, games.length));
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 40 });
  });
});
