/** What moderators do to a league between an import and its repetition or undoing. */
import { beforeEach, describe, expect, it } from 'vitest';
import { planUndo, writeUndo } from '../../../../src/games/civ/sheets/undo.ts';
import { admin, kai, moderator, orion, SETTINGS, trio, vega, zoria } from '../../../machines/civ/cast.ts';
import { emptyLeague, exportOf, importInto } from './sheet.ts';

const HEADER = 'Date,Player 1,Player 2,Player 3,Winner\n';
const BY_NAMES = `${HEADER}2026-01-05,Ada,Bo,Cy,Ada\n`;
const BY_IDS = `${HEADER}2026-01-05,${orion.id},${vega.id},${zoria.id},${orion.id}\n`;
const STANDINGS = 'player,rating,games,wins\nAda,1450,10,5';
const OVERWRITING = `Game,Season,${HEADER}1,1,2026-01-05,Ada,Bo,Cy,Ada\n`;

let league;
beforeEach(async () => {
  league = await emptyLeague();
  await league.guild({ type: 'setup', by: admin, settings: SETTINGS });
});

const undo = async () => writeUndo(league.sandbox.world, await league.read(planUndo));
const ada = () => league.read((view) => view.findMembers('Ada', 1)[0]);
const merge = (member, heir) => league.member(member, { type: 'merge', by: admin, heir, confirmed: true });
const table = () =>
  league.read((view) => view.standings(view.season).map(({ name, rating }) => `${name} ${rating}`));

describe('the same sheet again', () => {
  it('follows a winner who was merged', async () => {
    await importInto(league, BY_NAMES);
    await merge(await ada(), orion);
    const grown = `${BY_NAMES}2026-01-06,Ada,Bo,Cy,Ada\n`;
    expect(await importInto(league, grown)).toMatchObject({ unchanged: 1, added: 1 });
    expect(await league.read((view) => view.summary(2).result.winnerIds)).toEqual([orion.id]);
  });

  it.each([
    ['was erased', (player) => league.member(player, { type: 'erase', by: null })],
    [
      'turned out to be someone else',
      ({ id }) =>
        league
          .game('imported-1')
          .send({ type: 'substitute', by: moderator, playerId: id, played: kai, reason: 'Typo' }),
    ],
  ])('does not double a game whose player %s', async (_, change) => {
    await importInto(league, BY_NAMES);
    await change(await ada());
    await expect(importInto(league, BY_NAMES)).rejects.toThrow('the server has game 1 with the same date');
    const sameDay = `${HEADER}2026-01-05,Dee,Eve,Cy,Dee\n`;
    expect(await importInto(league, sameDay)).toMatchObject({ added: 1 });
  });

  it('knows a cancelled game that had a substitute', async () => {
    await league.guild({ type: 'setOptions', by: admin, changes: { substitutes: true } });
    const game = await league.start(trio);
    await game.send({ type: 'replace', by: moderator, playerId: orion.id, substitute: kai });
    await game.send({ type: 'agree', by: kai, vote: 1 });
    await game.send({ type: 'cancel', by: admin, confirmed: true });
    expect(await importInto(league, await exportOf(league))).toMatchObject({ unchanged: 1 });
  });
});

describe('taking an import back', () => {
  it.each([
    ['removes the opening rating that it brought', [BY_IDS, STANDINGS], 1039],
    ["keeps an earlier import's opening rating", [STANDINGS, BY_IDS], 1450],
  ])('after a merge %s', async (_, sheets, rating) => {
    for (const sheet of sheets) await importInto(league, sheet);
    expect(await merge(await ada(), orion)).toBe('done');
    await undo();
    expect(await league.ratings([orion])).toEqual([rating]);
  });

  it('cannot give one player two seats', async () => {
    await league.play(trio);
    await importInto(league, OVERWRITING, { overwrite: true });
    expect(await merge(vega, orion)).toBe('playedTogether');
    await importInto(league, 'player,rating,games,wins\nDee,1450,10,5');
    expect(await merge(vega, orion)).toBe('done');
  });

  it('puts no game back into a season that was undone', async () => {
    await league.guild({ type: 'startSeason', by: admin });
    await league.play(trio);
    await importInto(league, OVERWRITING, { overwrite: true });
    await league.guild({ type: 'undoSeason', by: admin });
    await undo();
    expect(await league.read((view) => [view.season, view.summary(1).season])).toEqual([1, 1]);
  });

  it("keeps what was set for a season since, and drops the sheet's name for it", async () => {
    await importInto(league, `Season,${HEADER}Spring,2026-01-05,Ada,Bo,Cy,Ada`);
    await league.guild({ type: 'configureSeason', by: admin, season: 1, steepLosses: true });
    await undo();
    const [{ name, steepLosses }] = await league.read((view) => view.seasons);
    expect([name, steepLosses]).toEqual([undefined, true]);
  });
});

it('an undone season asks first, and leaves no opening rating for the next', async () => {
  await league.guild({ type: 'startSeason', by: admin });
  await importInto(league, STANDINGS);
  await importInto(league, STANDINGS.replace('1450', '1500'), { overwrite: true });
  await league.guild({ type: 'undoSeason', by: admin });
  expect(await table()).toEqual(['Ada 1500']);

  await league.guild({ type: 'undoSeason', by: admin, askedIn: 2 });
  await league.sandbox.advance(1000);
  await league.guild({ type: 'startSeason', by: admin });
  expect(await table()).toEqual([]);
  await undo();
  expect(await table()).toEqual([]);
});
