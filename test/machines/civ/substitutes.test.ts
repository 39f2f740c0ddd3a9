import { expect, test } from 'vitest';
import { gameRecordOf } from '../../../machines/civ/view/summary.ts';
import { admin, kai, moderator, orion, record, trio, vega, zoria } from './cast.ts';
import { openLeague } from './league.ts';

const everyone = [orion, vega, zoria, kai];

/** Vega, rated 1039, leaves to Kai, rated 980. The others stand at 980 and 1000. */
async function afterSubstitution(winner) {
  const league = await openLeague();
  await league.guild({ type: 'setOptions', by: admin, changes: { substitutes: true } });
  await league.importGames([record(1, [vega, orion, kai])]);
  const game = await league.start(trio);
  await game.send({ type: 'replace', by: moderator, playerId: vega.id, substitute: kai });
  await game.send({ type: 'agree', by: kai, vote: 1 });
  await league.finish(game, winner);
  return { league, game };
}

test('a lost seat is rated by its leaver’s rating, and a won one by its substitute’s', async () => {
  // Vega's base loss is 15 where Kai's would be 10, and a win of Kai's multiplies by 1.5 where Vega's would by 1.3.
  expect(await (await afterSubstitution(zoria)).league.ratings(everyone)).toEqual([967, 1019, 1033, 980]);
  expect(await (await afterSubstitution(kai)).league.ratings(everyone)).toEqual([965, 1039, 977, 1018]);
});

test('an amended winner moves the result between the two, and the quit stays', async () => {
  const { league, game } = await afterSubstitution(zoria);
  const games = () => league.read((view) => [vega, kai].map(({ id }) => view.playerStats(id, 1).games));
  expect(await games()).toEqual([2, 1]);

  await game.send({ type: 'amend', by: moderator, amendment: { winnerId: kai.id }, reason: 'A typo' });
  expect(await games()).toEqual([1, 2]);
  expect(await league.ratings(everyone)).toEqual([965, 1039, 977, 1018]);
  expect(await league.read((view) => [vega, kai].map(({ id }) => view.quits(id).length))).toEqual([1, 0]);
});

test('confirming that the leaver played after all takes the quit back', async () => {
  const { league, game } = await afterSubstitution(kai);
  const confirm = (player) =>
    game.send({ type: 'substitute', by: moderator, playerId: player.id, played: vega, reason: 'Came back' });
  expect([await confirm(orion), await confirm(kai)]).toEqual(['alreadyPlaying', 'done']);
  expect(await league.read((view) => [view.quits(vega.id), view.playerStats(vega.id, 1).wins])).toEqual([
    [],
    2,
  ]);
});

test.each([zoria, kai])('the records of a game won by $name import into the same ratings', async (winner) => {
  const { league } = await afterSubstitution(winner);
  const copy = await openLeague();
  await copy.importGames(
    await league.read((view) => [1, 2].map((number) => gameRecordOf(view.summary(number)!)!)),
  );
  expect(await copy.ratings(everyone)).toEqual(await league.ratings(everyone));
});
