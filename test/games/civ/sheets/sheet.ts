import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { historySheet, ratingsSheet, toCsv } from '../../../../src/games/civ/sheets/export.ts';
import { checkImport, writeImport, type ImportOptions } from '../../../../src/games/civ/sheets/import.ts';
import { openLeague, type TestLeague } from '../../../machines/civ/league.ts';

export const SAMPLE_PATH = fileURLToPath(new URL('../../../fixtures/league.csv', import.meta.url));
export const SAMPLE = readFileSync(SAMPLE_PATH, 'utf8');

export const fixture = (name: string) =>
  readFileSync(new URL(`../../../fixtures/sheets/${name}`, import.meta.url), 'utf8');

export const file = (content: string | Buffer, name = 'league.csv') => ({
  name,
  bytes: Buffer.from(content),
});

/** A server that has not been set up, on a day after every game in these tests. */
export async function emptyLeague() {
  const league = await openLeague(null);
  await league.sandbox.advance(400 * 86_400_000);
  return league;
}

export async function importInto(league: TestLeague, content: string | Buffer, options?: ImportOptions) {
  const checked = await checkImport(league.sandbox.world, file(content), options);
  await writeImport(league.sandbox.world, checked);
  return { ...checked, ...checked.tallies.games };
}

export const exportOf = (league: TestLeague) => league.read((view) => toCsv(historySheet(view)));
export const ratingsOf = (league: TestLeague) => league.read((view) => toCsv(ratingsSheet(view)));

/** What a sheet comes out as, once it has gone into an empty league. */
export async function roundTrip(content: string | Buffer, options?: ImportOptions) {
  const league = await emptyLeague();
  await importInto(league, content, options);
  return exportOf(league);
}

/** The sample, with its cells changed. Row 0 is the header. */
export function edited(change: (cells: string[], row: number) => string[], separator = ',') {
  return SAMPLE.trimEnd()
    .split('\n')
    .map((line, row) => change(line.split(','), row).join(separator))
    .join('\n');
}

export function windows1251(text: string) {
  const alphabet = new TextDecoder('windows-1251').decode(
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
  );
  return Buffer.from(text.split('').map((letter) => alphabet.indexOf(letter)));
}
