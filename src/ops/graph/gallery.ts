/** The folder of graphs in the docs. */
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { draw, machines } from './index.ts';

const INTRODUCTION = `# The machines

\`troupe graph --write docs/graphs\` draws these from the machines themselves. Timers are brown, guards blue and
actions grey. A rule that stays in its state is listed inside the box, and the first branch whose guard holds is
taken. A dashed arrow leads to the state that is entered first.
`;

async function galleryFiles(): Promise<Map<string, string>> {
  const names = [...machines.keys()];
  const sections = names.map((name) => `\n## ${name}\n\n![The ${name} machine](${name}.svg)\n`);
  const files = new Map([['README.md', INTRODUCTION + sections.join('')]]);
  for (const name of names) files.set(`${name}.svg`, `${await draw(name, 'svg')}\n`);
  return files;
}

export async function writeGallery(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const [name, text] of await galleryFiles()) await writeFile(join(folder, name), text);
}

/** The files that are missing, differ from today's machines, or show a machine that is gone. */
export async function staleFiles(folder: string): Promise<string[]> {
  const files = await galleryFiles();
  const present = await readdir(folder).catch(() => []);
  const stale: string[] = [];
  for (const name of new Set([...files.keys(), ...present])) {
    const text = await readFile(join(folder, name), 'utf8').catch(() => undefined);
    if (text === undefined || text !== files.get(name)) stale.push(name);
  }
  return stale;
}
