/** The one way that a save joins a game, from the site's form or from the game's thread. */
import { mayManage } from '../../../../machines/civ/game/queries.ts';
import type { SaveSeat, SaveUpload } from '../../../../machines/civ/game/types.ts';
import { civ } from '../../../../machines/civ/index.ts';
import type { CivFact, PlainReason } from '../../../../machines/civ/protocol.ts';
import type { Caller } from '../../../../machines/civ/rules/authority.ts';
import { isVictory } from '../../../../machines/civ/rules/result.ts';
import type { LeagueView } from '../../../../machines/civ/view/types.ts';
import type { App } from '../../../platform/app.ts';
import type { SaveFault } from './fault.ts';
import { readSave, type SaveReading } from './reader.ts';
import { digestOf, Shelf } from './shelf.ts';
import { UnreadableSave } from './unreadable.ts';

/** A save stays on the shelf for at least a day, so one person must not be able to fill it. */
export const MAX_SAVES_A_DAY = 20;

const DAY_SECONDS = 86_400;
const MAX_STEM_LENGTH = 80;

export interface Attachment {
  guildId: string;
  gameId: string;
  by: Caller;
  fileName: string;
  file: Buffer;
  cause: string;
  /** Makes a repeated delivery count once. */
  eventId?: string | undefined;
}

/** A request that the game turns down is answered among its `facts`, as any other is. */
export type AttachOutcome = { facts: CivFact[]; isHeaderOnly?: boolean } | { fault: SaveFault };

export async function attachSave(app: App, attachment: Attachment): Promise<AttachOutcome> {
  const { guildId, gameId, by, file, cause, eventId } = attachment;
  const world = app.runtime.world(civ, guildId);

  const reason = await world.read(({ view }) => obstacleTo(attachment, view));
  if (reason) return { facts: [{ type: 'refused', reason }] };

  const reading = tryToRead(file);
  if ('cause' in reading) return { fault: reading };
  if ((await countToday(app, attachment)) > MAX_SAVES_A_DAY) {
    return { fault: { cause: 'tooMany', limit: MAX_SAVES_A_DAY } };
  }
  // The file goes first: a game must never list a save that a crash has lost.
  const shelf = new Shelf(app.config.dataDir, guildId);
  if ((await shelf.keep(file)) === 'full') return { fault: { cause: 'shelfFull' } };

  const save = {
    id: digestOf(file),
    fileName: plainFileName(attachment.fileName),
    sizeBytes: file.length,
    turn: reading.turn,
    seats: seatsOfPeople(reading),
    ...suggestedResult(reading),
  };
  const letter = { to: `game/${gameId}`, event: { type: 'attachSave', by, save } } as const;
  const { facts } = await world.submit(letter, { cause, id: eventId });
  return { facts, isHeaderOnly: !reading.hasBody };
}

/** The game has the last word. Asking first keeps the files that it would refuse off the disk. */
function obstacleTo({ gameId, by }: Attachment, view: LeagueView): PlainReason | undefined {
  const game = view.game(gameId);
  if (!game) return 'gameGone';
  if (!mayManage(game, by, view.settings)) return 'noAccess';
  if (game.status === 'gathering') return 'notStarted';
  return game.status === 'cancelled' ? 'alreadyEnded' : undefined;
}

function tryToRead(file: Buffer): SaveReading | SaveFault {
  try {
    return readSave(file);
  } catch (error) {
    if (error instanceof UnreadableSave) return error.fault;
    throw error;
  }
}

function countKey(app: App, guildId: string, userId: string, daysAgo = 0): string {
  const day = Math.floor(app.now() / 1000 / DAY_SECONDS) - daysAgo;
  return `${app.namespace}:uploads:${guildId}:${userId}:${day}`;
}

/** Yesterday's count may not have expired yet. */
export async function forgetUploads(app: App, guildId: string, userId: string): Promise<void> {
  for (const daysAgo of [0, 1]) await app.redis.del(countKey(app, guildId, userId, daysAgo));
}

async function countToday(app: App, { guildId, by }: Attachment): Promise<number> {
  const key = countKey(app, guildId, by.id);
  await app.redis.set(key, 0, 'EX', DAY_SECONDS, 'NX');
  return app.redis.incr(key);
}

/** A player who left or was eliminated is no longer `human`, but their name stays on the seat. */
function seatsOfPeople({ seats }: SaveReading): SaveSeat[] {
  return seats
    .filter(({ status, nickname, steamId }) => status === 'human' || nickname || steamId)
    .map(({ seat, civ, nickname = null, steamId = null }) => ({ seat, civ, nickname, steamId }));
}

/** The league has no victory on time, so such a save suggests only the winner. */
function suggestedResult({ outcome }: SaveReading): Pick<SaveUpload, 'outcome'> {
  if (!outcome) return {};
  const { winners, victory = '' } = outcome;
  return { outcome: { winners, victory: isVictory(victory) ? victory : null } };
}

/** A name that is safe to offer for download: no folders, no disguises, and the game's own extension. */
function plainFileName(given: string): string {
  const letters = given.replace(/\.civ5save$/i, '').match(/[\p{L}\p{N} _()-]/gu) ?? [];
  return `${letters.slice(0, MAX_STEM_LENGTH).join('').trim() || 'save'}.Civ5Save`;
}
