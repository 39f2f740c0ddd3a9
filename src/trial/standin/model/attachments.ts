import { refuse } from '../errors.ts';
import type { Upload } from '../forms/message.ts';
import type { Attachment } from './records.ts';
import { type State, trim } from './state.ts';

export const MAX_UPLOAD_BYTES = 10 * 1024 * 1024;
const MAX_FILES_KEPT = 32;
const LINK_LIFE_S = 24 * 60 * 60;

export function storeUpload(state: State, { name, data }: Upload): Attachment {
  if (data.length > MAX_UPLOAD_BYTES) refuse('uploadTooLarge');
  const id = state.snowflake();
  state.files.set(id, data);
  trim(state.files, MAX_FILES_KEPT);
  return { id, filename: name, size: data.length };
}

/** Each payload carries a fresh link, whose `ex` parameter is its expiry in hexadecimal seconds. */
export function attachmentPayload(
  state: State,
  attachment: Attachment,
): Attachment & { url: string; proxy_url: string } {
  const expiry = (Math.floor(state.now() / 1000) + LINK_LIFE_S).toString(16);
  const url = `${state.origin}/attachments/${attachment.id}/${encodeURIComponent(attachment.filename)}?ex=${expiry}`;
  return { ...attachment, url, proxy_url: url };
}

export function download(state: State, id: string, expiry = '0'): Uint8Array | undefined {
  return Number.parseInt(expiry, 16) * 1000 > state.now() ? state.files.get(id) : undefined;
}
