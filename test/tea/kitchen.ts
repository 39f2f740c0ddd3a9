/** What every edge of Tea does with its one world. */
import type { App } from '../../src/platform/app.ts';
import { definition } from './machine.ts';
import { settings } from './settings.ts';

const WORDS = { brewing: 'The kettle is on.', busy: 'One pot at a time.' };

const kitchen = (app: App) => app.runtime.world(definition, 'kitchen');

export async function brew(app: App, name: string, id?: string) {
  const event = { type: 'brew', forMs: settings.of(app.config).brewMs } as const;
  const { facts } = await kitchen(app).submit({ to: `player/${name}`, event }, { cause: name, id });
  return facts.map(({ type }) => WORDS[type]).join(' ');
}

export function cups(app: App) {
  return kitchen(app).read(({ view }) => [...view].map(([name, count]) => `${name}: ${count}`).toSorted());
}
