import { strToU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { describe, expect, it } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { historySheet, toXlsx } from '../../../../src/games/civ/sheets/export.ts';
import { MAX_UNPACKED_MIB } from '../../../../src/games/civ/sheets/workbook.ts';
import { emptyLeague, exportOf, file, fixture, importInto, roundTrip, SAMPLE } from './sheet.ts';

const SHEET_PART = 'xl/worksheets/sheet1.xml';
const WIDE = fixture('one-row-a-game.csv');

/** With dates and small numbers typed, as a spreadsheet stores them. */
const cellsOf = (csv: string) =>
  csv
    .trim()
    .split('\n')
    .map((line) =>
      line.split(',').map((text) => {
        if (/^2026.*Z$/.test(text)) return { value: new Date(text), format: 'dd/mm/yyyy hh:mm' };
        return /^\d{1,4}$/.test(text) ? Number(text) : text || null;
      }),
    );
const workbook = (tabs: Record<string, string>) =>
  writeXlsxFile(Object.entries(tabs).map(([sheet, csv]) => ({ sheet, data: cellsOf(csv) }))).toBuffer();

const GAMES = await workbook({ Games: SAMPLE });

function withXml(change: (xml: string) => string, bytes = GAMES) {
  const parts = unzipSync(bytes);
  parts[SHEET_PART] = strToU8(change(Buffer.from(parts[SHEET_PART]!).toString()));
  return Buffer.from(zipSync(parts));
}
const withCell = (address, cell, bytes?) =>
  withXml(
    (xml) => xml.replace(new RegExp(`<c r="${address}".*?</c>`), `<c r="${address}"${cell}</c>`),
    bytes,
  );

/** Rewrites what the archive's directory says that the sheet unpacks to. */
function claiming(size: number) {
  const bytes = withXml((xml) => xml);
  bytes.writeUInt32LE(size, bytes.lastIndexOf(SHEET_PART) - 22);
  return bytes;
}

describe('a workbook', () => {
  it('reads like its CSV', async () => expect(await roundTrip(GAMES)).toBe(await roundTrip(SAMPLE)));

  it("has its dates in the league's zone", async () =>
    expect(await roundTrip(GAMES, { timeZone: 'Europe/Kyiv' })).toContain(
      '2026-03-14T16:00:00Z,2026-03-14T20:10:00Z',
    ));

  it('gives the sheet that holds games, and another for nicknames', async () => {
    const players = fixture('players.csv');
    const bytes = await workbook({
      Notes: 'Hello',
      Table: 'player,rating\nVega,900',
      Games: `Our league\n\n${WIDE}`,
      Players: players,
    });
    const league = await emptyLeague();
    const { assumptions } = await importInto(league, bytes, { players: file(bytes) });
    expect(assumptions).toContain('The sheet "Games" is the one meant.');
    expect(await exportOf(league)).toBe(await roundTrip(WIDE, { players: file(players) }));
  });

  it('with games on several sheets asks which', async () => {
    const bytes = await workbook({ 2025: SAMPLE, 2026: WIDE });
    await expect(roundTrip(bytes)).rejects.toThrow('the sheets "2025", "2026" could each be meant');
    await expect(roundTrip(bytes, { sheet: '2027' })).rejects.toThrow(
      'no sheet "2027". It has "2025", "2026"',
    );
    expect(await roundTrip(bytes, { sheet: '2026' })).toBe(await roundTrip(WIDE));
  });

  it('names the cells that show an error', async () => {
    const { warnings } = await importInto(await emptyLeague(), withCell('I3', ' t="e"><v>#REF!</v>'));
    expect(warnings).toEqual(['league.csv: cells that show an error were read as empty: I3.']);
  });

  it.each<[RegExp, Buffer]>([
    [/line 3: a spreadsheet has rounded the player_id/, withCell('G3', '><v>123456789012345680</v>')],
    [/the workbook unpacks to over 128 MiB/, claiming(MAX_UNPACKED_MIB * 2 ** 20)],
    [/cannot be read as .xlsx \("too many bytes/, claiming(100)],
    [
      /a sheet reaches to "XFD900000"/,
      withXml((xml) => xml.replace('</sheetData>', '<row r="900000"><c r="XFD900000"><v>1</v></c></row>$&')),
    ],
    [/cannot be read as .xlsx/, GAMES.subarray(0, 900)],
    [/cannot be read as .xlsx/, Buffer.from(zipSync({ 'content.xml': strToU8('<office/>') }))],
    [/the old .xls kind/, Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ])('is refused: %s', async (message, bytes) => expect(roundTrip(bytes)).rejects.toThrow(message));
});

it('an exported workbook holds ids and names as text, and imports into the same league', async () => {
  const league = await emptyLeague();
  await importInto(league, SAMPLE.replaceAll('Kai', '=1+1'));
  const bytes = await toXlsx(await league.read(historySheet));
  const [{ data }] = await readXlsxFile(bytes);
  expect(data.at(-1).slice(6, 8)).toEqual(['100000000000000004', "'=1+1"]);
  expect(await roundTrip(bytes)).toBe(await exportOf(league));
});

describe('a workbook as a league keeps it', () => {
  function withParts(changes: Record<string, (xml: string) => string>) {
    const parts = unzipSync(GAMES);
    for (const [name, change] of Object.entries(changes))
      parts[name] = strToU8(change(Buffer.from(parts[name] ?? []).toString()));
    return Buffer.from(zipSync(parts));
  }
  const added = async (sheet) => (await importInto(await emptyLeague(), sheet)).added;

  it('may have a chart on a tab of its own', async () => {
    const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/chartsheet';
    const charted = withParts({
      'xl/workbook.xml': (xml) => xml.replace('</sheets>', '<sheet name="Chart" sheetId="9" r:id="c"/>$&'),
      'xl/_rels/workbook.xml.rels': (xml) =>
        xml.replace('</Relationships>', `<Relationship Id="c" Type="${type}" Target="chartsheets/1.xml"/>$&`),
      'xl/chartsheets/1.xml': () => '<chartsheet/>',
    });
    expect(await added(charted)).toBe(await added(GAMES));
  });

  it('may number its rows ahead of the games', async () => {
    const csv = 'Game,Date,Player 1,Player 2,Winner\n1,2026-03-14,Orion,Vega,Orion\n2\n3';
    expect(await added(await workbook({ Games: csv }))).toBe(1);
  });

  it('is refused rather than read four years early', async () => {
    const old = withParts({
      'xl/workbook.xml': (xml) => xml.replace('<sheets', '<workbookPr date1904="true"/>$&'),
    });
    await expect(added(old)).rejects.toThrow('its dates count from 1904');
  });
});
