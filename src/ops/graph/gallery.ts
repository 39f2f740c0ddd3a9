import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { draw } from './index.ts';
/** The folder of graphs in the docs. */
import type { NamedMachine } from './machines.ts';

const INTRODUCTION = `# The machines

\`troupe graph --write docs/graphs\` draws these from the machines themselves. Timers are brown, guards blue and
actions grey. A rule that stays in its state is listed inside the box, and the first branch whose guard holds is
taken. A dashed arrow leads to the state that is entered first.
`;

async function galleryFiles(machines: NamedMachine[]): Promise<Map<string, string>> {
  const fileOf = (name: string): string => `${name.replace('/', '.')}.svg`;
  const sections = machines.map(({ name }) => `\n## ${name}\n\n![The ${name} machine](${fileOf(name)})\n`);
  const files = new Map([['README.md', INTRODUCTION + sections.join('')]]);
  for (const { name, machine } of machines) files.set(fileOf(name), `${await draw(machine, 'svg')}\n`);
  return files;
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
