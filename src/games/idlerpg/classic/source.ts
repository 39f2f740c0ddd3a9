/** Everything that there is to import, read and checked before anything is written. */
import { createHash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { ImportedQuest, ImportedItem } from '../../../../machines/idlerpg/events.ts';
import { Problem } from '../../../runtime/problem.ts';
import { realmSettings } from '../settings/realm.ts';
import { readCharacters, type Veteran } from './characters.ts';
import { emptyConf, readConf, type Conf, type FileKey, type RealmTable } from './conf.ts';
import { Findings, quote } from './findings.ts';
import { checkEncoding, type Reader } from './lines.ts';
import { readLitter, readQuest, readTexts } from './scenery.ts';

const USUAL_NAMES: Record<FileKey, string[]> = {
  dbfile: ['irpg.db'],
  itemdbfile: ['items.db', 'mapitems.db'],
  questfilename: ['questinfo.txt'],
  eventsfile: ['events.txt'],
};

export interface Source {
  veterans: Veteran[];
  litter: ImportedItem[];
  quest?: ImportedQuest;
  /** Absent if the bot's folder has neither settings nor wording. */
  realm?: RealmTable;
  unmatchedKeys: string[];
  remarks: string[];
}

type Contents = Omit<Source, 'remarks'>;

/** A folder that was copied from another machine may not be where its own settings say. */
function locate(folder: string, key: FileKey, { files }: Conf, { findings }: Reader): string | undefined {
  const named = files[key];
  const candidates = named
    ? [join(folder, basename(named)), resolve(folder, named)]
    : USUAL_NAMES[key].map((name) => join(folder, name));
  const found = candidates.find((path) => existsSync(path));
  if (named && !found) findings.remark('Files that the settings name are missing', quote(named));
  return found;
}

function checkRealm(realm: RealmTable): void {
  const servers = realm.servers.length > 0 ? realm.servers : ['irc://localhost'];
  const [issue] = realmSettings.safeParse({ ...realm, servers }).error?.issues ?? [];
  if (!issue) return;
  const file = issue.path[0] === 'texts' ? 'The events file' : '.irpg.conf';
  const setting = issue.path.map((step) => (typeof step === 'number' ? step + 1 : String(step))).join(' ');
  throw new Problem(
    `${file} gives a value for "${setting}" that Troupe cannot use: ${issue.message}. Nothing was imported.`,
  );
}

function readFolder(folder: string, reader: Reader, wallMs: number): Contents {
  const confPath = ['.irpg.conf', 'irpg.conf']
    .map((name) => join(folder, name))
    .find((path) => existsSync(path));
  const conf = confPath ? readConf(confPath, reader) : emptyConf();
  const [db, items, quest, events] = (['dbfile', 'itemdbfile', 'questfilename', 'eventsfile'] as const).map(
    (key) => locate(folder, key, conf, reader),
  );
  if (!db) throw new Problem(`${folder} has no ${basename(conf.files.dbfile ?? 'irpg.db')}.`);
  const texts = events && readTexts(events, reader);
  return {
    veterans: readCharacters(db, reader),
    litter: items ? readLitter(items, reader) : [],
    quest: quest ? readQuest(quest, reader, wallMs) : undefined,
    realm: confPath || texts ? { ...conf.realm, ...(texts && { texts }) } : undefined,
    unmatchedKeys: conf.unmatched,
  };
}

/** `path` is an `irpg.db` or the bot's folder. Every fault in it is named in one Problem. */
export function readSource(
  path: string,
  { wallMs, encoding }: { wallMs: number; encoding?: string },
): Source {
  if (encoding !== undefined) checkEncoding(encoding);
  const reader = { findings: new Findings(), encoding };
  const contents: Contents =
    existsSync(path) && statSync(path).isDirectory()
      ? readFolder(path, reader, wallMs)
      : { veterans: readCharacters(path, reader), litter: [], unmatchedKeys: [] };
  reader.findings.throwIfFaulty();
  if (contents.realm) checkRealm(contents.realm);
  return { ...contents, remarks: reader.findings.remarks() };
}

/** The same for the same ground and quest, whenever they are read. */
export function sceneryDigest({ litter, quest }: Source): string {
  return createHash('sha256')
    .update(JSON.stringify([litter, quest?.names, quest?.tale]))
    .digest('base64url');
}
