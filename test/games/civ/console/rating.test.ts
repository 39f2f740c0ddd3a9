import { expect, test } from 'vitest';
import { arithmeticOf } from '../../../../src/games/civ/console/arithmetic.ts';
import { explainRating } from '../../../../src/games/civ/console/rating.ts';
import { admin, kai, moderator, orion, record, trio, vega, zoria } from '../../../machines/civ/cast.ts';
import { openLeague, type TestLeague } from '../../../machines/civ/league.ts';

/** By the title of each sum, which must come to the rating that stands at its head. */
async function workings(league: TestLeague, { id }: { id: string }) {
  const explanation = (await explainRating(league.sandbox.world, id))!;
  const sums = explanation.workings!.map(({ title, lines }) => {
    const [now, ...parts] = lines.map(({ amount }) => Number(amount.replace('−', '-')));
    expect(
      parts.reduce((sum, part) => sum + part),
      title,
    ).toBe(now);
    return [title, lines.map(({ label, amount, details }) => [label, amount, ...details].join(' | '))];
  });
  return Object.fromEntries(sums) as Record<string, string[]>;
}

test('each game has its arithmetic', async () => {
  const league = await openLeague();
  await league.play(trio);
  await league.play([vega, orion, zoria]);
  await league.play([orion, vega]);
  expect(await workings(league, orion)).toEqual({
    'Season 1': [
      'Now | 1016',
      '№2 | −23 | 1039 → 1016. Lost at rank 2 to Vega (980, rank 1): 15 × 1.5 = 22.5, rounded to 23.',
      '№1 | +39 | 1000 → 1039. Won at rank 2: 15 × 1.3 from Зоря (1000, rank 2) + 15 × 1.3 from Vega (1000, rank 2) = 39.',
      'Start | 1000',
    ],
  });
});

test('a steep loss shows its third factor, and a rating its floor', () => {
  const seat = (name: string, before: number) => ({ id: name, name, before, after: 0 });
  const [winner, high, low] = [seat('Ann', 1000), seat('Bob', 1601), seat('Cy', 5)];
  expect(arithmeticOf(high, winner, [], true)).toContain('25 × 1.3 × 1.25125 = 40.665625, rounded to 41.');
  expect(arithmeticOf(low, winner, [], true)).toContain('10 × 1.3 = 13. A rating stops at 0.');
});

test('a correction is told with its game, also to one for whom it no longer counts', async () => {
  const league = await openLeague();
  const [amended, voided, replaced] = [
    await league.play(trio),
    await league.play(trio),
    await league.play(trio),
  ];
  await amended.send({ type: 'amend', by: moderator, amendment: { winnerId: vega.id }, reason: 'Misclick' });
  await voided.send({ type: 'void', by: moderator, reason: 'Desync' });
  await replaced.send({
    type: 'substitute',
    by: moderator,
    playerId: orion.id,
    played: kai,
    reason: 'Was ill',
  });
  expect((await workings(league, orion))['Season 1']).toEqual([
    'Now | 980',
    expect.stringMatching(
      /^№3 \| 0 \| .*counts for someone else.*Kai played in place of Orion. Reason: Was ill$/,
    ),
    expect.stringMatching(/^№2 \| 0 \| It is void.*Moderator.*Reason: Desync$/),
    expect.stringMatching(/^№1 \| −20 \| .*Lost at rank 2 to Vega.*Moderator.*Reason: Misclick$/),
    'Start | 1000',
  ]);
});

test('a long career adds up for the season and for all time, with its oldest games on one line', async () => {
  const league = await openLeague();
  await league.play(trio);
  const games = Array.from({ length: 110 }, (_, at) =>
    record(at + 2, at % 3 ? [vega, zoria, orion] : trio, { season: at < 108 ? 1 : 2 }),
  );
  for (let at = 0; at < games.length; at += 10) await league.importGames(games.slice(at, at + 10));
  const sums = await workings(league, orion);
  expect(sums['Season 2']).toHaveLength(4);
  expect(sums['All time']!.at(-2)).toMatch(/^Earlier rated games: 11 /);
});

test('an opening rating is where the sum starts', async () => {
  const league = await openLeague();
  const opening = { season: 1, rating: 1250, games: 9, wins: 4 };
  await league.guild({
    type: 'importMembers',
    members: [{ id: orion.id, name: orion.name, seasons: [1], opening }],
  });
  await league.play(trio);
  expect((await workings(league, orion))['Season 1']!.at(-1)).toBe('Imported opening rating | 1250');
});

test('a reopened game leaves the sum, and comes back with its new result', async () => {
  const league = await openLeague();
  const game = await league.play(trio);
  expect(await game.send({ type: 'reopen', by: moderator, reason: 'Too soon' })).toBe('done');
  expect((await workings(league, orion))['Season 1']).toEqual([
    'Now | 1000',
    expect.stringMatching(/^№1 \| 0 \| It is in play.*Moderator.*Reason: Too soon$/),
    'Start | 1000',
  ]);
  await game.send({ type: 'finish', by: vega, winnerId: vega.id, victory: 'science', turns: 200 });
  expect((await workings(league, orion))['Season 1']![1]).toMatch(/^№1 \| −20 .*to Vega.*Too soon$/);
});

test.each([
  { winner: kai, leaver: '0', substitute: '+39' },
  { winner: vega, leaver: '−20', substitute: '0' },
])(
  'a seat that changed hands is explained to both, when $winner.name wins',
  async ({ winner, ...amounts }) => {
    const league = await openLeague();
    await league.guild({ type: 'setOptions', by: admin, changes: { substitutes: true } });
    const game = await league.start(trio);
    expect(await game.send({ type: 'replace', by: moderator, playerId: orion.id, substitute: kai })).toBe(
      'done',
    );
    expect(await game.send({ type: 'agree', by: kai, vote: 1 })).toBe('done');
    await league.finish(game, winner);
    for (const [member, amount] of [
      [orion, amounts.leaver],
      [kai, amounts.substitute],
    ] as const) {
      const [, line] = (await workings(league, member))['Season 1']!;
      expect(line).toContain(`№1 | ${amount} | `);
      expect(line).toContain('Orion quit this seat, and Kai took it over.');
    }
  },
);
