/** A step of the build, run from the project's root: leaves the bundles where `assets.ts` looks for them. */
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bundleAssets } from './bundle.ts';

const target = join(import.meta.dirname, '../../../assets');
await mkdir(target, { recursive: true });
for (const [name, bytes] of await bundleAssets('src')) await writeFile(join(target, name), bytes);
