/** Takes the last import back, a chunk at a time. If that is interrupted, doing it again completes it. */
import { GUILD, type GuildEvent } from '../../../../machines/civ/guild/types.ts';
import type { LeagueView } from '../../../../machines/civ/view/types.ts';
import type { Address } from '../../../../machines/kit/protocol.ts';
import { formats } from '../../../platform/wording/formats.ts';
import type { Locale } from '../../../platform/wording/index.ts';
import { sheetWords } from '../locales/sheets/index.ts';
import { chunksOf, type League, type Writing } from './import.ts';

export interface Undo {
  importNumber: number;
  atMs: number;
  addresses: Address<'game' | 'member'>[];
  counts: Record<'removed' | 'restored' | 'corrected' | 'ratings', number>;
}

/** Undefined if there is no import to take back. */
export function planUndo(view: LeagueView): Undo | undefined {
  if (!view.lastImport) return undefined;
  const { number: importNumber, atMs } = view.lastImport;
  const games = view
    .games()
    .games.flatMap(({ id, endedMs }) => (endedMs === null ? [] : (view.game(id) ?? [])))
    .filter(({ imported }) => imported?.number === importNumber);
  const members = view.findMembers('', Infinity).filter(({ imported }) => imported?.number === importNumber);
  const restored = games.filter(({ imported }) => imported?.replaced).length;
  return {
    importNumber,
    atMs,
    addresses: [
      ...games.map(({ id }) => `game/${id}` as const),
      ...members.map(({ id }) => `member/${id}` as const),
    ],
    counts: {
      removed: games.length - restored,
      restored,
      corrected: games.filter(({ corrections }) => corrections.some((each) => each.atMs >= atMs)).length,
      ratings: members.filter(
        ({ opening, imported }) => JSON.stringify(opening) !== JSON.stringify(imported?.opening),
      ).length,
    },
  };
}

/** Returns false if another import, or another undoing, has come first. */
export async function writeUndo(
  league: League,
  { importNumber, addresses }: Undo,
  { by, cause = 'import', onProgress }: Writing = {},
): Promise<boolean> {
  const write = async (event: GuildEvent): Promise<boolean> => {
    const { facts } = await league.submit({ to: GUILD, event }, { cause });
    return !facts.some(({ type }) => type === 'refused');
  };
  let done = 0;
  for (const chunk of chunksOf(addresses)) {
    if (!(await write({ type: 'undoImported', importNumber, addresses: chunk }))) return false;
    done += chunk.length;
    onProgress?.(done);
  }
  return write({ type: 'endUndo', importNumber, by });
}

/** `after` is the league once it has been done. Without it, this says what would be. */
export function describeUndo(locale: Locale, { atMs, counts }: Undo, after?: LeagueView): string[] {
  const say = sheetWords[locale];
  return [
    say('undone', { ...counts, isDryRun: !after, date: formats[locale].dateTime(atMs) }),
    ...(counts.corrected > 0 ? [say('undoneCorrections', { count: counts.corrected })] : []),
    after
      ? say('afterwards', { isDryRun: false, season: after.season, number: after.lastNumber + 1 })
      : say('undoKeeps'),
  ];
}
