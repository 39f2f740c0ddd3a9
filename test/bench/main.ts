/** `npm run bench` runs every benchmark, and `npm run bench -- floor realm-100` those that are named. */
import { cpus, totalmem } from 'node:os';
import makeScratchRoot from '../support/global-setup.ts';
import { crowd } from './crowd.ts';
import { floor } from './floor.ts';
import { homePage } from './home.ts';
import { presses, statistics } from './league.ts';
import { moving } from './moving.ts';
import { realm } from './realm.ts';
import { season } from './season.ts';
import { leaguePages, liveMap, realmPages } from './site.ts';
import { openStage, type Stage } from './stage.ts';
import { turns } from './turns.ts';
import { takeover, upheavals } from './upheavals.ts';
import { year } from './year.ts';

const BENCHMARKS: Record<string, [title: string, run: (stage: Stage) => Promise<void>]> = {
  floor: ['The floor', floor],
  turns: ['One turn, without Redis', turns],
  'realm-100': [
    '100 online',
    (stage) => realm(stage, 100, { messagesOfFloor: 0.7, memoryTimesFloor: 1.1, cpuPercent: 1 }),
  ],
  'realm-10000': ['10,000 online', (stage) => realm(stage, 10_000, { whoamiMs: 10 })],
  'realm-100000': [
    '100,000 online',
    (stage) =>
      realm(stage, 100_000, {
        messagesOfFloor: 0.5,
        memoryMiB: 200,
        peakMiB: 300,
        cpuPercent: 5,
        whoamiMs: 25,
      }),
  ],
  'crowd-ngircd': ['A crowd logs in at the default pace, on stock ngircd', (stage) => crowd(stage, 'ngircd')],
  'crowd-inspircd': ['The same on stock InspIRCd', (stage) => crowd(stage, 'inspircd')],
  upheavals: ['Level-ups and upheavals, 100,000 online', upheavals],
  'season-2000': ['The end of a season, 2,000 online', (stage) => season(stage, 2000)],
  'season-100000': ['The end of a season, 100,000 online', (stage) => season(stage, 100_000)],
  takeover: ['A takeover, 100,000 online', takeover],
  'realm-pages': ['Pages, 100,000 online', realmPages],
  map: ['The live map, 10,000 online', liveMap],
  presses: ['1,000 Discord servers, 200 presses a second', presses],
  statistics: ['The statistics card, 20,000 games', statistics],
  'league-pages': ['Pages, 20,000 games', leaguePages],
  home: ['The home page', homePage],
  moving: ['Imports and backups', moving],
  year: ['A simulated year of 100 characters', year],
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(1);
}

process.on('exit', makeScratchRoot());
console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`,
);
for (const name of names) {
  const [title, run] = BENCHMARKS[name]!;
  console.log(`\n${title} (${name})`);
  const stage = await openStage();
  await run(stage).finally(() => stage.close());
}
process.exit();
