import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { access, constants, link, mkdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, Problem } from '../../runtime/problem.ts';
import { writeAtomically } from '../disk.ts';

export const OWNER_ONLY = 0o700;

export async function makeDataDir(dir: string): Promise<void> {
  try {
    await mkdir(dir, { recursive: true, mode: OWNER_ONLY });
    await access(dir, constants.W_OK);
  } catch (error) {
    throw new Problem(`TROUPE_DATA must be a folder that this user can write to: ${messageOf(error)}`);
  }
}

/** Made once and kept, so that a bookmark and a scraper outlast a restart. */
export async function keptOpsToken(dataDir: string): Promise<string> {
  await makeDataDir(dataDir);
  const file = join(dataDir, 'ops-token');
  if (!existsSync(file)) {
    const draft = `${file}.${randomBytes(6).toString('hex')}`;
    await writeAtomically(draft, `${randomBytes(24).toString('base64url')}\n`);
    // A link appears whole and only if the name is free, so processes that start together agree.
    await link(draft, file).catch(() => undefined);
    await rm(draft);
  }
  const token = (await readFile(file, 'utf8').catch(() => '')).trim();
  if (!token) throw new Problem(`Cannot keep a token in ${file}. Delete that file, or set OPS_TOKEN.`);
  return token;
}
