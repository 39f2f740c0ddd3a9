/** The folder of graphs in the docs. */
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { draw } from './index.ts';
import type { NamedMachine } from './machines.ts';

const INTRODUCTION = `# The machines

\`troupe graph --write docs/graphs\` draws these from the machines themselves, each with its legend. A rule reads
\`event if guard / actions\`. One that stays in its state is listed inside the box, and the first branch whose guard holds
is taken. Open a picture to read it at full size.
`;

async function galleryFiles(machines: NamedMachine[]): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  let index = INTRODUCTION;
  for (const { name, machine } of machines) {
    const stem = name.replace('/', '.');
    const [full, outline] = [`${stem}.svg`, `${stem}.outline.svg`];
    files.set(full, `${await draw(machine, 'svg', 'full')}\n`);
    files.set(outline, `${await draw(machine, 'svg', 'outline')}\n`);
    index += `\n## ${name}\n\n[Outline](${outline})\n\n[![The ${name} machine](${full})](${full})\n`;
  }
  return files.set('README.md', index);
}

export async function writeGallery(machines: NamedMachine[], folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const [name, text] of await galleryFiles(machines)) await writeFile(join(folder, name), text);
}

/** The files that are missing, differ from today's machines, or show a machine that is gone. */
export async function staleFiles(machines: NamedMachine[], folder: string): Promise<string[]> {
  const files = await galleryFiles(machines);
  const present = await readdir(folder).catch(() => []);
  const stale: string[] = [];
  for (const name of new Set([...files.keys(), ...present])) {
    const text = await readFile(join(folder, name), 'utf8').catch(() => undefined);
    if (text === undefined || text !== files.get(name)) stale.push(name);
  }
  return stale;
}
