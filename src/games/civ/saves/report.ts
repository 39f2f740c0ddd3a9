/** What `troupe save` does: reads a save from disk, and lays the reading out for a terminal. */
import { createReadStream } from 'node:fs';
import { alignColumns } from '../../../platform/terminal/columns.ts';
import { messageOf, Problem } from '../../../runtime/problem.ts';
import { gatherSave, readSave, type SaveReading } from './reader.ts';
import { UnreadableSave } from './unreadable.ts';

const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'That is a folder, not a file.',
  EACCES: 'Permission to read the file was denied.',
};

export async function readSaveFile(path: string): Promise<SaveReading> {
  try {
    return readSave(await gatherSave(createReadStream(path)));
  } catch (error) {
    if (error instanceof UnreadableSave) throw new Problem(`${path}: ${error.message}`);
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new Problem(`${path}: ${FILE_ERRORS[String(error.code)] ?? messageOf(error)}`);
  }
}

export function describeSave({ turn, mode, version, mods, seats, outcome }: SaveReading): string {
  const rows = seats.map(({ seat, civ, status, nickname = '', steamId = '' }) => [
    String(seat),
    civ,
    status,
    nickname,
    steamId,
  ]);
  return [
    `Turn ${turn} of a ${mode} game, version ${version}`,
    ...mods.map((mod) => `Mod: ${mod}`),
    ...(outcome
      ? [`Won by seat ${outcome.winners.join(', ')}: ${outcome.victory ?? 'unknown'} victory`]
      : []),
    '',
    ...alignColumns([['Seat', 'Nation', 'Status', 'Nickname', 'Steam id'], ...rows]),
  ].join('\n');
}
