/** A backup is gzipped JSON, one line after another, so that it is written and read as a stream. */
import * as z from 'zod';
import { META_SHAPES } from '../../runtime/redis/stored-meta.ts';
import { isWorldId } from '../../runtime/runtime.ts';
import { counted } from '../wording/counted.ts';

/**
 * The version of the lines. What they carry has its own, in each world's `versions`, by which an earlier release
 * refuses it. A backup made before an upgrade is for the earlier release, so raise this only with a way to write both.
 */
export const BACKUP_VERSION = 1;

export const headerSchema = z.object({
  type: z.literal('troupe-backup'),
  version: z.int(),
  createdAt: z.string(),
  /** Its place among the backups of one folder, which a wrong clock cannot disturb. */
  sequence: z.int().optional(),
});

/** Each line but `end` is about the `world` before it, and overrides what earlier lines said of the same key. */
export const lineSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('world'), id: z.string().refine(isWorldId), game: z.string() }),
  z.object({ type: z.literal('records'), records: z.array(z.tuple([z.string(), z.string().nullable()])) }),
  z.object({
    type: z.literal('lists'),
    /** Entries are oldest first. */
    lists: z.array(
      z.object({ name: z.string(), entries: z.array(z.string()), lifeMs: z.number().optional() }),
    ),
  }),
  z.object({ type: z.literal('outbox'), parcels: z.array(z.tuple([z.string(), z.string()])) }),
  z.object({
    type: z.literal('meta'),
    versions: META_SHAPES.versions,
    clock: META_SHAPES.clock.optional(),
    census: META_SHAPES.census.optional(),
  }),
  z.object({ type: z.literal('save'), base64: z.string() }),
  z.object({ type: z.literal('end') }),
]);

export type Header = z.infer<typeof headerSchema>;
export type Line = z.infer<typeof lineSchema>;
export type ListCopy = Extract<Line, { type: 'lists' }>['lists'][number];
export type Put = (line: Line) => Promise<void> | void;

export interface Tally {
  worlds: number;
  actors: number;
  saves: number;
}

export function describeTally({ worlds, actors, saves }: Tally): string {
  return `${counted(worlds, 'world')}, ${counted(actors, 'actor')} and ${counted(saves, 'save')}`;
}
