/** Whatever has happened in a league, its export gives an empty one the same ratings and seasons. */
import { expect, test } from 'vitest';
import { Dice } from '../../../../machines/kit/dice.ts';
import { historySheet, toXlsx } from '../../../../src/games/civ/sheets/export.ts';
import { admin as by, DAY_MS, person } from '../../../machines/civ/cast.ts';
import { openLeague } from '../../../machines/civ/league.ts';
import { emptyLeague, exportOf, importInto } from './sheet.ts';

const NAMES = ['Orion', 'Orion', 'Зоря', '=1+1', 'Total', '-', '2', 'yes', 'a, "b"'];
const reason = 'A mistake';

/** Lives through each kind of event four times, in an order and with players chosen by the seed. */
async function livedInLeague(seed) {
  const league = await openLeague({}, seed);
  const dice = new Dice(seed);
  const people = NAMES.map((name, index) => person(index + 1, name));
  const season = async () => 1 + dice.below(await league.read((view) => view.season));
  const games = [await league.play(people.slice(0, 3))];
  let count = 0;

  await league.guild({ type: 'setOptions', by, changes: { substitutes: true } });
  await importInto(league, `player,player_id,rating\nVega,${people[8].id},1500\nNo id,,1250`);

  const happenings = {
    play: async () => void games.push(await league.play(dice.shuffle(people).slice(0, 4))),
    async replace() {
      const [substitute, ...seated] = dice.shuffle(people).slice(0, 4);
      const game = await league.start(seated);
      await game.send({ type: 'replace', by, playerId: seated[0].id, substitute });
      const answer = await game.send({ type: 'agree', by: substitute, vote: 1 });
      games.push(await league.finish(game, dice.pick([substitute, seated[1]])));
      return answer;
    },
    async record() {
      const seats = dice
        .shuffle(people)
        .slice(0, 3)
        .map(({ id, name }) => ({ id, name, nation: null }));
      const endedMs = (await league.read((view) => view.summary(1)!.startedMs)) - dice.below(2) * DAY_MS;
      const result = { winnerId: seats[0].id, victory: 'culture', turns: 99, endedMs, reason } as const;
      return league.guild({
        type: 'recordGame',
        by,
        gameId: `r${++count}`,
        gameType: 'Patch',
        seats,
        ...result,
      });
    },
    void: () => dice.pick(games).send({ type: 'void', by, reason }),
    reopen: () => dice.pick(games).send({ type: 'reopen', by, reason }),
    merge: () =>
      league.member(dice.pick(people), { type: 'merge', by, heir: person(100 + ++count), confirmed: true }),
    async erase() {
      const answer = await league.member(dice.pick(people), { type: 'erase', by: null });
      await league.sandbox.advance(31 * DAY_MS);
      return answer;
    },
    season: () => league.guild({ type: 'startSeason', by, name: dice.pick(NAMES) }),
    steep: async () =>
      league.guild({ type: 'configureSeason', by, season: await season(), steepLosses: true }),
  };
  const done = new Set();
  for (const name of dice.shuffle(Object.keys(happenings).flatMap((each) => [each, each, each, each])))
    if (((await happenings[name]()) ?? 'done') === 'done') done.add(name);
  expect(done).toEqual(new Set(Object.keys(happenings)));
  const names = await league.read((view) =>
    view
      .findMembers('', Infinity)
      .map(({ name }) => name)
      .join(),
  );
  expect(names).toMatch(/Player 1\d\d/);
  expect(names).toContain('👤');
  return league;
}

const ratingsOf = (league) =>
  league.read((view) => ({
    seasons: view.seasons.map(({ name, steepLosses }) => ({ name, steepLosses })),
    tables: ['all', ...view.seasons.map(({ number }) => number)].map((scope) =>
      Object.fromEntries(
        view.standings(scope).map(({ id, rating, games, wins }) => [id, { rating, games, wins }]),
      ),
    ),
  }));

test.each([1, 2, 3, 4])('an export imports into the same ratings and seasons, with seed %i', async (seed) => {
  const [league, copy] = [await livedInLeague(seed), await emptyLeague()];
  const sheet = seed % 2 ? await exportOf(league) : await toXlsx(await league.read(historySheet));
  await importInto(copy, sheet);
  expect(await ratingsOf(copy)).toEqual(await ratingsOf(league));
  expect(await importInto(league, sheet)).toMatchObject({ games: [], seasonDetails: [] });
});
