import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { HTTPException } from 'hono/http-exception';
import { getMimeType } from 'hono/utils/mime';
import type { Assets } from './bundle.ts';

const SOURCES = join(import.meta.dirname, '../..');
/** The build moves this code to `dist/src/cli`. */
const BUILT = join(import.meta.dirname, '../../assets');
const RUNS_FROM_SOURCE = import.meta.filename.endsWith('.ts');

async function loadAssets(): Promise<Assets> {
  if (RUNS_FROM_SOURCE) return (await import('./bundle.ts')).bundleAssets(SOURCES);
  const assets: Assets = new Map();
  for (const name of await readdir(BUILT)) assets.set(name, await readFile(join(BUILT, name)));
  return assets;
}

/** Serves the bundles from memory, so no part of a request ever names a file. */
export function assetRoutes(): Hono {
  let assets: Promise<Assets> | undefined;
  return new Hono().get('/assets/:name', etag(), async (c) => {
    const name = c.req.param('name');
    const bytes = (await (assets ??= loadAssets())).get(name);
    if (!bytes) throw new HTTPException(404);
    return c.body(new Uint8Array(bytes), 200, {
      'Content-Type': getMimeType(name) ?? 'application/octet-stream',
      'Cache-Control': name.endsWith('.woff2') ? 'max-age=604800' : 'no-cache',
    });
  });
}
