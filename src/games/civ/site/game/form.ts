import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { MAX_SAVE_BYTES, OVERSIZED } from '../../saves/fault.ts';
import { gatherSave } from '../../saves/reader.ts';
import { UnreadableSave } from '../../saves/unreadable.ts';

/** A form's other fields, and the lines between them. */
const WRAPPING_BYTES = 16 * 1024;

/** What was sent, from a page's form or as JSON. */
export interface Form {
  /** Trimmed, and empty if the field is missing. */
  field: (name: string) => string;
  file?: File | undefined;
}

export const EMPTY_FORM: Form = { field: () => '' };

/** Throws `UnreadableSave` for a body too large to hold a save. The site bounds other forms far lower. */
export async function readForm({ req }: Context): Promise<Form> {
  if (Number(req.header('Content-Length')) > MAX_SAVE_BYTES + WRAPPING_BYTES)
    throw new UnreadableSave(OVERSIZED);
  const bytes = req.raw.body ? await gatherSave(req.raw.body, WRAPPING_BYTES) : Buffer.alloc(0);
  const body = await decode(bytes, req.header('Content-Type') ?? '').catch(() => undefined);
  if (typeof body !== 'object' || body === null) throw new HTTPException(400);

  const values = new Map<string, unknown>(Object.entries(body));
  const file = values.get('save');
  return {
    field(name) {
      const value = values.get(name);
      return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
    },
    file: file instanceof File && file.name ? file : undefined,
  };
}

async function decode(bytes: Buffer<ArrayBuffer>, type: string): Promise<unknown> {
  if (bytes.length === 0) return {};
  const content = new Response(bytes, { headers: { 'Content-Type': type } });
  return type.startsWith('application/json') ? content.json() : Object.fromEntries(await content.formData());
}
