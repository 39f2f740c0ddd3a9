import { counted } from '../../../platform/wording/counted.ts';
import type { Bot } from './conf-rules.ts';
import { tomlOf, type ConfigPlan } from './config-file.ts';
import { quote } from './findings.ts';
import type { Plan } from './move.ts';
import type { Source } from './source.ts';

const FOR_ALL = ['Whoever resumed without a password needs it for NEWPASS, REMOVEME and admin commands.'];
const GROUND = 'Dropped items lie on the map, for anyone to find.';
const SHORT_PASSWORDS = 'An old password counts only its first 8 characters until its owner uses NEWPASS.';

/** What no setting makes the same. */
const DIFFERENCES: Record<Bot, string[]> = {
  classic: [GROUND, SHORT_PASSWORDS, ...FOR_ALL],
  classicWithWars: ['Penalties keep growing past level 60, up to the cap.', SHORT_PASSWORDS, ...FOR_ALL],
  dawdle: [
    GROUND,
    'There are no mounts.',
    'A dropped connection costs a quit, and a netsplit nothing.',
    'Quests are open from quest_min_level itself. A timed one takes 12 to 24 hours, and a journey is ten times slower.',
    ...FOR_ALL,
  ],
};

const NO_SETTINGS =
  "The realm's settings are unchanged. For the old bot's usual rules and replies, put this in troupe.toml:";

export interface Outcome {
  realmId: string;
  isDryRun: boolean;
  source: Source;
  plan: Plan;
  config?: ConfigPlan;
  /** How many characters have a past. */
  pasts: number;
  /** Absent in a dry run, and if the realm has had them before. */
  scenery?: { quest: boolean };
}

function describeCharacters({ plan, source, realmId, isDryRun, pasts }: Outcome): string[] {
  const online = plan.veterans.filter((veteran) => veteran.online).length;
  const admins = plan.veterans.filter(({ character }) => character.admin).length;
  const written = (plan.created + plan.replaced).toLocaleString('en');
  const lines = [
    `${isDryRun ? 'Would import' : 'Imported'} ${written} of ${counted(source.veterans.length, 'character')} ` +
      `into realm ${realmId}: ${online.toLocaleString('en')} online, ${counted(admins, 'admin')}.`,
  ];
  if (plan.replaced > 0)
    lines.push(`${isDryRun ? 'Would replace' : 'Replaced'} ${counted(plan.replaced, 'character')}.`);
  if (plan.skipped > 0) {
    lines.push(
      `Already there and left alone: ${counted(plan.skipped, 'character')}. --overwrite replaces them.`,
    );
  }
  if (pasts > 0) lines.push(`${isDryRun ? 'Found' : 'Imported'} the past of ${counted(pasts, 'character')}.`);
  return lines;
}

function describeQuest({ source: { quest, veterans }, scenery, isDryRun }: Outcome): string[] {
  if (!quest) return [];
  const party = `with its party of ${quest.names.length}`;
  if (scenery?.quest) return [`The quest goes on, ${party}.`];
  const absent = quest.names.filter(
    (name) => !veterans.some((each) => each.online && each.character.name === name),
  );
  if (absent.length > 0)
    return [
      `The quest ${isDryRun ? 'would be' : 'is'} dropped, ${party}. Not online: ${absent.map(quote).join(', ')}.`,
    ];
  if (isDryRun) return [`Found a running quest, ${party}.`];
  return [`The quest is dropped, ${party}: another is running, or a member is not online in this realm.`];
}

function describeScenery(outcome: Outcome): string[] {
  const { source, scenery, isDryRun } = outcome;
  if (source.litter.length === 0 && !source.quest) return [];
  if (!isDryRun && !scenery)
    return ['The ground items and the quest were imported before, and are left alone.'];
  const items = `${isDryRun ? 'Found' : 'Imported'} ${counted(source.litter.length, 'ground item')}.`;
  return [...(source.litter.length > 0 ? [items] : []), ...describeQuest(outcome)];
}

function describeConfig({ config, source, realmId, isDryRun }: Outcome): string[] {
  if (!config) return source.usualRealm ? [NO_SETTINGS, '', tomlOf(realmId, source.usualRealm)] : [];
  const advice = config.isLive ? '' : ' Troupe does not read that file: copy what you want into troupe.toml.';
  return [
    `The realm's settings, with the old bot's rules and replies, ${isDryRun ? 'would go' : 'are'} in ${config.path}.${advice}`,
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
    ...section('Left out:', outcome.source.omissions),
    ...section('Rules that differ from the old bot:', DIFFERENCES[outcome.source.bot]),
    ...(outcome.isDryRun ? ['', 'This was a dry run: nothing was written.'] : []),
    '',
  ].join('\n');
}
