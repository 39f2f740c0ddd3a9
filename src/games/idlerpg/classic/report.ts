import type { ConfigPlan } from './config-file.ts';
import type { Plan } from './move.ts';
import type { Source } from './source.ts';

const DIFFERENCES = [
  'There is no hourly battle for level 45 and up.',
  'Penalties keep growing past level 60, up to the cap.',
  'The wait at each level is what the classic bot asked at the level before. Running clocks are kept as they are.',
  'An old password counts only its first 8 characters until its owner uses NEWPASS.',
  'An admin who resumed without a password has to LOGIN before giving commands.',
];

export interface Outcome {
  realmId: string;
  isDryRun: boolean;
  source: Source;
  plan: Plan;
  config?: ConfigPlan;
  /** Absent in a dry run, and if the realm has had them before. */
  scenery?: { quest: boolean };
}

function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

function describeCharacters({ plan, source, realmId, isDryRun }: Outcome): string[] {
  const online = plan.veterans.filter((veteran) => veteran.online).length;
  const admins = plan.veterans.filter(({ character }) => character.admin).length;
  const written = (plan.created + plan.replaced).toLocaleString('en');
  const lines = [
    `${isDryRun ? 'Would import' : 'Imported'} ${written} of ${count(source.veterans.length, 'character')} ` +
      `into realm ${realmId}: ${online.toLocaleString('en')} online, ${count(admins, 'admin')}.`,
  ];
  if (plan.replaced > 0)
    lines.push(`${isDryRun ? 'Would replace' : 'Replaced'} ${count(plan.replaced, 'character')}.`);
  if (plan.skipped > 0) {
    lines.push(
      `Already there and left alone: ${count(plan.skipped, 'character')}. --overwrite replaces them.`,
    );
  }
  return lines;
}

function describeScenery({ source: { litter, quest }, scenery, isDryRun }: Outcome): string[] {
  if (litter.length === 0 && !quest) return [];
  const items = count(litter.length, 'ground item');
  if (isDryRun) return [`Found ${items} and ${quest ? 'a' : 'no'} running quest.`];
  if (!scenery) return ['The ground items and the quest were imported before, and are left alone.'];
  const fate = scenery.quest
    ? 'The quest goes on.'
    : 'The quest is dropped: a member is not online, or another quest is running.';
  return [`Imported ${items}.`, ...(quest ? [fate] : [])];
}

function describeConfig({ config, source, isDryRun }: Outcome): string[] {
  if (!config) return [];
  const advice = config.isLive ? '' : ' Troupe does not read that file: copy what you want into troupe.toml.';
  const { unmatchedKeys } = source;
  return [
    `The realm's settings ${isDryRun ? 'would go' : 'are'} in ${config.path}.${advice}`,
    ...(unmatchedKeys.length > 0
      ? [`Keys of .irpg.conf with no counterpart: ${unmatchedKeys.join(', ')}.`]
      : []),
  ];
}

function section(title: string, points: string[]): string[] {
  return points.length > 0 ? ['', title, ...points.map((point) => `- ${point}`)] : [];
}

export function describeImport(outcome: Outcome): string {
  return [
    ...describeCharacters(outcome),
    ...describeScenery(outcome),
    ...describeConfig(outcome),
    ...section('Found in the files:', outcome.source.remarks),
    ...section('Rules that differ from the classic bot:', DIFFERENCES),
    ...(outcome.isDryRun ? ['', 'This was a dry run: nothing was written.'] : []),
    '',
  ].join('\n');
}
