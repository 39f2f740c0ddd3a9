/** The fields of a world's `meta` that are JSON. */
import * as z from 'zod';
import { Problem } from '../problem.ts';
import type { Meta } from '../store/store.ts';

export const META_SHAPES = {
  versions: z.object({ game: z.string(), layout: z.int(), kinds: z.record(z.string(), z.int()) }),
  clock: z.object({ readingMs: z.number(), atMs: z.number(), rate: z.number() }),
  census: z.record(z.string(), z.record(z.string(), z.number())),
};

export type MetaField = keyof typeof META_SHAPES;

export function isSound(field: MetaField, text: string): boolean {
  return parsed(field, text) !== undefined;
}

export function decodeMeta<Field extends MetaField>(
  worldId: string,
  field: Field,
  text: string | null | undefined,
): Meta[Field] {
  if (!text) return undefined;
  const value = parsed(field, text);
  if (value) return value as Meta[Field];
  throw new Problem(
    `The "${field}" of ${worldId} cannot be read. Run "troupe repair ${worldId} meta --set-aside", which works it out anew.`,
  );
}

function parsed(field: MetaField, text: string): object | undefined {
  try {
    return META_SHAPES[field].parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
