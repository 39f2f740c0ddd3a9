import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** The licence of each package that a bundle takes a file from. One without a licence stops the build. */
export async function noticesFor(bundledFiles: string[]): Promise<string> {
  const folders = new Set(bundledFiles.flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []));
  const notices = await Promise.all([...folders].toSorted().map(noticeOf));
  return ['Troupe bundles code and fonts from these packages.\n', ...notices].join(`\n${'-'.repeat(80)}\n`);
}

async function noticeOf(folder: string): Promise<string> {
  const manifest = await readFile(join(folder, 'package.json'), 'utf8');
  const { name, version } = JSON.parse(manifest) as { name: string; version: string };
  const licence = (await readdir(folder)).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${name} is bundled, and has no licence file.`);
  return `${name} ${version}\n\n${await readFile(join(folder, licence), 'utf8')}`;
}
