/** Everything that there is to import, read and checked before anything is written. */
import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { ImportedQuest, ImportedItem } from '../../../../machines/idlerpg/events.ts';
import type { PastEvent } from '../../../../machines/idlerpg/facts.ts';
import type { Slot } from '../../../../machines/idlerpg/rules/items.ts';
import { Problem } from '../../../runtime/problem.ts';
import { realmSettings } from '../settings/realm.ts';
import { readCharacters, type Veteran } from './characters.ts';
import { ITEM_COLUMNS } from './columns.ts';
import { readConnection } from './conf-connection.ts';
import { readRules, type Bot } from './conf-rules.ts';
import { Conf, type RealmTable } from './conf.ts';
import { readStore } from './dawdle.ts';
import { Findings } from './findings.ts';
import { confIn, Folder } from './folder.ts';
import { checkEncoding, readLines, type Reader } from './lines.ts';
import { Pasts, readModifiers } from './past.ts';
import { readLitter, readQuest } from './scenery.ts';
import { isSqlite } from './sqlite.ts';
import { readTable } from './table.ts';
import { readTexts } from './texts.ts';
import { readSwitch, slotNamed } from './values.ts';

export interface Source {
  bot: Bot;
  veterans: Veteran[];
  /** Newest first, by the character's name. */
  pasts: Map<string, PastEvent[]>;
  litter: ImportedItem[];
  quest?: ImportedQuest;
  /** Absent if the characters' file was given alone. */
  realm?: RealmTable;
  /** Instead of that, what its bot played by with no settings. The file may be Troupe's own, so it is only advice. */
  usualRealm?: RealmTable;
  remarks: string[];
  omissions: string[];
}

type Contents = Omit<Source, 'remarks' | 'omissions'>;

/** What `item0` to `item9` stand for: the slots that the fork's `items.txt` names, or else the classic order. */
function numberedSlots(folder: Folder | undefined, reader: Reader): readonly Slot[] {
  const path = folder?.locate('itemsfile');
  if (!path) return ITEM_COLUMNS;
  reader.findings.leaveOut("The realm's own names and texts for items", basename(path));
  const named = new Map<number, Slot | undefined>();
  for (const { text } of readLines(path, reader)) {
    const [, number, quoted, bare] = /^\s*item(\d):.*?\bn=(?:"([^"]*)"|(\w+))/.exec(text) ?? [];
    if (number) named.set(Number(number), slotNamed(quoted ?? bare ?? ''));
  }
  const slots = ITEM_COLUMNS.flatMap((_, number) => named.get(number) ?? []);
  return new Set(slots).size === ITEM_COLUMNS.length ? slots : ITEM_COLUMNS;
}

/** The characters and what goes with them. An SQLite file holds the quest and the past too. */
function readGame(db: string, folder: Folder | undefined, reader: Reader, wallMs: number): Contents {
  const { findings } = reader;
  const store = isSqlite(db) ? readStore(db, reader, wallMs) : undefined;
  const entries =
    store?.entries ?? readTable(db, readLines(db, reader), findings, numberedSlots(folder, reader));
  const veterans = readCharacters(db, entries, findings);

  const pasts = new Pasts(veterans.map(({ character }) => character.name));
  store?.recall(pasts);
  const modifiers = pasts.isEmpty ? folder?.locate('modsfile') : undefined;
  if (modifiers) readModifiers(modifiers, reader, pasts);

  const ground = folder?.locate('itemdbfile');
  const quest = store ? undefined : folder?.locate('questfilename');
  const classic = ground || folder?.conf.has('itemdbfile') ? 'classicWithWars' : 'classic';
  return {
    bot: store ? 'dawdle' : classic,
    veterans,
    pasts: pasts.settle(findings),
    litter: ground ? readLitter(ground, reader) : [],
    quest: quest ? readQuest(quest, reader, wallMs) : store?.quest,
  };
}

function checkRealm(realm: RealmTable, confPath = ''): void {
  const servers = realm.servers.length > 0 ? realm.servers : ['irc://localhost'];
  const [issue] = realmSettings.safeParse({ ...realm, servers }).error?.issues ?? [];
  if (!issue) return;
  const file = issue.path[0] === 'texts' ? 'The events file' : basename(confPath);
  const setting = issue.path.map((step) => (typeof step === 'number' ? step + 1 : String(step))).join(' ');
  throw new Problem(
    `${file} gives a value for "${setting}" that Troupe cannot use: ${issue.message}. Nothing was imported.`,
  );
}

function readFolder(path: string, confPath: string | undefined, reader: Reader, wallMs: number): Contents {
  const folder = new Folder(path, confPath, reader);
  const { conf } = folder;
  const db = folder.locate('dbfile');
  if (!db) {
    reader.findings.throwIfFaulty();
    throw new Problem(`${path} has no ${basename(conf.text('dbfile') ?? 'irpg.db or dawdle.db')}.`);
  }
  const game = readGame(db, folder, reader, wallMs);
  // The file's own first bytes say which format it is in.
  const isDawdle = conf.text('store_format') !== undefined || basename(confPath ?? '') === 'dawdle.conf';
  const bot = isDawdle ? 'dawdle' : game.bot;
  const events = folder.locate('eventsfile');
  const realm: RealmTable = {
    ...readConnection(conf, reader.findings),
    voiceOnLogin: conf.get('voiceonlogin', (text, key) => readSwitch(key, text)),
    colour: conf.get('color', (text, key) => readSwitch(key, text)),
    replies: 'classic',
    rules: readRules(conf, bot),
    texts: events ? readTexts(events, reader) : undefined,
  };
  folder.reportUnread();
  reader.findings.throwIfFaulty();
  checkRealm(realm, confPath);
  return { ...game, bot, realm };
}

function readAlone(path: string, reader: Reader, wallMs: number): Contents {
  const game = readGame(path, undefined, reader, wallMs);
  const confPath = confIn(dirname(path));
  if (confPath)
    reader.findings.leaveOut("The bot's settings and other files (import the folder for them)", confPath);
  const rules = readRules(new Conf(undefined, reader), game.bot);
  return { ...game, usualRealm: { servers: [], replies: 'classic', rules } };
}

function readAny(path: string, reader: Reader, wallMs: number): Contents {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return readFolder(path, confIn(path), reader, wallMs);
  if (path.endsWith('.conf')) return readFolder(dirname(path), path, reader, wallMs);
  return readAlone(path, reader, wallMs);
}

/** `path` is the bot's folder, its settings, or its characters' file alone. Every fault is named in one Problem. */
export function readSource(
  path: string,
  { wallMs, encoding }: { wallMs: number; encoding?: string },
): Source {
  if (encoding !== undefined) checkEncoding(encoding);
  const reader = { findings: new Findings(), encoding };
  const contents = readAny(path, reader, wallMs);
  reader.findings.throwIfFaulty();
  return { ...contents, ...reader.findings.notes() };
}

/** The same for the same ground and quest, whenever they are read. */
export function sceneryDigest({ litter, quest }: Source): string {
  return createHash('sha256')
    .update(JSON.stringify([litter, quest?.names, quest?.tale]))
    .digest('base64url');
}
