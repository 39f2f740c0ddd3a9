/** Saves in a game whose seats have changed since: by a redraft, a substitute or a moderator. */
import { beforeEach, expect, it } from 'vitest';
import { admin, kai, moderator, orion, trio, vega, zoria } from './cast.ts';
import { openLeague } from './league.ts';

const FIRST = { Orion: 'korea', Vega: 'spain', Зоря: 'inca' };
const SECOND = { Orion: 'rome', Vega: 'siam', Зоря: 'japan' };

let league;
let game;

beforeEach(async () => {
  league = await openLeague({ site: true });
  await league.guild({ type: 'setOptions', by: admin, changes: { redrafts: true, substitutes: true } });
  game = await league.start(trio, true);
});

function attach(id, turn, played: Record<string, string>) {
  const seats = Object.entries(played).map(([nickname, nation], seat) => ({
    seat,
    civ: `CIVILIZATION_${nation.toUpperCase()}`,
    nickname,
    steamId: null,
  }));
  const save = { id, fileName: 'a.Civ5Save', sizeBytes: 1, turn, seats };
  return game.send({ type: 'attachSave', by: moderator, save });
}

const nations = async () =>
  Object.fromEntries((await game.state()).seats.map(({ name, nation }) => [name, nation]));
const correct = (correction) => game.send({ by: moderator, reason: 'Checked', ...correction });

async function redraft() {
  for (const by of [orion, vega, zoria]) await game.send({ type: 'requestRedraft', by });
}

async function amendVega() {
  await league.finish(game, vega);
  expect(await correct({ type: 'amend', amendment: { nations: { [vega.id]: 'zulus' } } })).toBe('done');
}

it('a save from before a redraft yields to any later one, and never comes back', async () => {
  await attach('old', 30, FIRST);
  await redraft();
  await league.pickAll(game);
  const picks = await nations();
  await attach('new', 5, SECOND);
  expect(await nations()).toEqual(SECOND);
  await game.send({ type: 'removeSave', by: moderator, saveId: 'new' });
  expect(await nations()).toEqual(picks);
});

it("a leaver's name in a save stands for the substitute's seat", async () => {
  await game.send({ type: 'replace', by: moderator, playerId: vega.id, substitute: kai });
  await game.send({ type: 'agree', by: kai, vote: 1 });
  await attach('save', 90, FIRST);
  expect(await nations()).toMatchObject({ Kai: 'spain' });
});

it('an amended nation outranks a save whoever turns out to have played it', async () => {
  await amendVega();
  await correct({ type: 'substitute', playerId: vega.id, played: kai });
  await attach('save', 90, { Kai: 'spain' });
  expect(await nations()).toMatchObject({ Kai: 'zulus' });
});

it('but not once the nations have been dealt again', async () => {
  await amendVega();
  await correct({ type: 'reopen' });
  await redraft();
  await attach('save', 90, FIRST);
  expect(await nations()).toEqual(FIRST);
});
