/** What `/sheet` does. The command line does the same through the same importer, with higher limits. */
import type { Attachment, ChatInputCommandInteraction } from 'discord.js';
import { textCard } from '../../../platform/discord/card.ts';
import { plain } from '../../../platform/discord/text.ts';
import type { Locale } from '../../../platform/wording/index.ts';
import { Problem } from '../../../runtime/problem.ts';
import { SHEET_COMMAND_WORDS } from '../locales/sheets/commands.ts';
import { sheetWords, type Say } from '../locales/sheets/index.ts';
import { historySheet, toCsv, toXlsx } from '../sheets/export.ts';
import { checkImport, describeImport, writeImport, type SheetFile } from '../sheets/import.ts';
import { DATE_ORDERS } from '../sheets/options.ts';
import { describeUndo, planUndo, writeUndo } from '../sheets/undo.ts';
import { question } from './cards/question.ts';
import { controlId } from './controls.ts';
import { BadRequest, Refused } from './gateway/errors.ts';
import type { Exchange } from './gateway/exchange.ts';
import { causeOf } from './people.ts';

/** Reading a sheet holds up every server's presses, which have three seconds to be acknowledged. */
const MAX_FILE_MIB = 1;
const MAX_FILE_BYTES = MAX_FILE_MIB * 2 ** 20;
const MAX_UNPACKED_MIB = 8;
/** Two rows, each with two times and an id. It spares drawing up an export that cannot fit. */
const LEAST_BYTES_PER_GAME = 160;
const DOWNLOAD_TIMEOUT_MS = 60_000;
const MAX_MESSAGE_LENGTH = 2000;

/** The servers with an import under way. Two at once could not be taken back apart. */
const importing = new Set<string>();

export async function importSheet(
  exchange: Exchange,
  options: ChatInputCommandInteraction['options'],
): Promise<void> {
  const { league, locale, by } = exchange;
  const say = sheetWords[locale];
  const isDryRun = options.getBoolean('dry-run') ?? false;
  const nicknames = options.getAttachment('players');
  await exchange.askGuild({ type: 'requestSheet' });

  await reportOn(exchange, async () => {
    const checked = await checkImport(
      league.world,
      await download(options.getAttachment('file', true), say),
      {
        players: nicknames ? await download(nicknames, say) : undefined,
        overwrite: options.getBoolean('overwrite') ?? false,
        sheet: options.getString('tab') ?? undefined,
        encoding: options.getString('encoding') ?? undefined,
        dateOrder: DATE_ORDERS.find((order) => order === options.getString('date-order')),
        language: locale,
        maxUnpackedMib: MAX_UNPACKED_MIB,
      },
    );
    if (!isDryRun) await writeImport(league.world, checked, { by, cause: causeOf(by) });
    return [
      ...describeImport(checked, isDryRun),
      ...checked.warnings.map((text) => say('warning', { text })),
    ];
  });
}

export async function exportSheet(exchange: Exchange, format: 'csv' | 'xlsx'): Promise<void> {
  const say = sheetWords[exchange.locale];
  await exchange.askGuild({ type: 'requestSheet' });
  const { total } = await exchange.league.read((view) => view.games());
  if (total * LEAST_BYTES_PER_GAME > MAX_FILE_BYTES) throw tooLarge(say, 'export');
  const sheet = await exchange.league.read(historySheet);
  const csv = Buffer.from(`\uFEFF${toCsv(sheet)}`);
  if (csv.length > MAX_FILE_BYTES) throw tooLarge(say, 'export');
  const data = format === 'csv' ? csv : await toXlsx(sheet);
  await exchange.show({ ...textCard(say('exported')), files: [{ name: `league.${format}`, data }] });
}

export async function askToUndo(exchange: Exchange): Promise<void> {
  const say = sheetWords[exchange.locale];
  await exchange.askGuild({ type: 'requestSheet' });
  const undo = await exchange.league.read(planUndo);
  if (!undo) throw new Refused({ reason: 'noImport' });
  const yes = { id: controlId('undoImport', undo.importNumber), label: say('confirmUndo') };
  await exchange.show(question(describeUndo(exchange.locale, undo).join('\n'), yes, say('keepImport')));
}

export async function undoImport(exchange: Exchange, importNumber: number): Promise<void> {
  const { league, locale, by } = exchange;
  await exchange.askGuild({ type: 'requestSheet' });
  await reportOn(exchange, async () => {
    const undo = await league.read(planUndo);
    const isDone =
      undo?.importNumber === importNumber &&
      (await writeUndo(league.world, undo, { by, cause: causeOf(by) }));
    if (!isDone) throw new Refused({ reason: 'noImport' });
    return league.read((view) => describeUndo(locale, undo, view));
  });
}

/** Shows what the work says, or what stopped it. A report too long for a message comes as a file. */
async function reportOn(exchange: Exchange, work: () => Promise<string[]>): Promise<void> {
  const { guildId } = exchange.league;
  if (importing.has(guildId)) throw new BadRequest(sheetWords[exchange.locale]('importUnderWay'));
  importing.add(guildId);
  const said = await work()
    .catch((error: unknown) => {
      if (error instanceof Problem) return error.message.split('\n');
      throw error;
    })
    .finally(() => importing.delete(guildId));

  const report = said.map((line) => withParameters(line, exchange.userLocale));
  const text = report.map(plain).join('\n');
  if (text.length <= MAX_MESSAGE_LENGTH) return exchange.tell(text);
  const files = [{ name: 'report.txt', data: Buffer.from(report.join('\n')) }];
  return exchange.show({ ...textCard(plain(report[0] ?? '').slice(0, MAX_MESSAGE_LENGTH)), files });
}

/** The importer's advice names the command line's options. */
function withParameters(line: string, locale: Locale): string {
  return line.replaceAll(/--(overwrite|date-order|encoding|sheet)\b/g, (_, option: string) => {
    const name = (option === 'sheet' ? 'tab' : option) as keyof typeof SHEET_COMMAND_WORDS;
    return `“${locale === 'uk' ? SHEET_COMMAND_WORDS[name][0] : name}”`;
  });
}

async function download({ name, size, url }: Attachment, say: Say): Promise<SheetFile> {
  if (size > MAX_FILE_BYTES) throw tooLarge(say, 'import');
  const bytes = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) })
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  if (!bytes) throw new BadRequest(say('unavailable'));
  return { name, bytes: Buffer.from(bytes) };
}

function tooLarge(say: Say, command: 'import' | 'export'): BadRequest {
  return new BadRequest(say('tooLargeForDiscord', { limit: MAX_FILE_MIB, command }));
}
