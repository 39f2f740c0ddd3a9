import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { noticesFor } from './notices.ts';

const ENTRY = /(^|\/)browser\/[^/]+\.(ts|css|svg)$/;

export type Assets = Map<string, Uint8Array>;

/** Each script, stylesheet and picture at the top of any `browser` folder becomes one asset, with all that it imports. */
export async function bundleAssets(folder: string): Promise<Assets> {
  const entries = (await readdir(folder, { recursive: true })).filter((path) => ENTRY.test(path));
  const { outputFiles, metafile } = await build({
    entryPoints: entries.map((name) => join(folder, name)),
    outdir: 'assets',
    entryNames: '[name]',
    assetNames: '[name]',
    loader: { '.svg': 'copy', '.woff2': 'file' },
    target: ['chrome123', 'firefox128', 'safari17.5'],
    format: 'esm',
    charset: 'utf8',
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  const assets: Assets = new Map(outputFiles.map((file) => [basename(file.path), file.contents]));
  return assets.set('notices.txt', Buffer.from(await noticesFor(Object.keys(metafile.inputs))));
}
