/** What is public about a realm. Each page shows one of these readings, and the API returns it as it is. */
import type { Profile } from '../../../../machines/idlerpg/character.ts';
import type {
  Fact,
  Finish,
  LedgerEntry,
  News,
  PastEvent,
  ProgressEntry,
} from '../../../../machines/idlerpg/facts.ts';
import { playerAt } from '../../../../machines/idlerpg/protocol.ts';
import { achievementsIn, type Achievement } from '../../../../machines/idlerpg/rules/achievements.ts';
import type { Rules } from '../../../../machines/idlerpg/rules/book.ts';
import { totalsOf, type ClockTotals } from '../../../../machines/idlerpg/rules/clock-totals.ts';
import type { Point } from '../../../../machines/idlerpg/rules/geography.ts';
import { levelSeconds } from '../../../../machines/idlerpg/rules/levels.ts';
import type { RealmView } from '../../../../machines/idlerpg/view/view.ts';
import type { Locale } from '../../../platform/wording/index.ts';
import type { FeedEntry } from '../../../runtime/history.ts';
import { describeFact } from '../locales/index.ts';
import type { Realm } from './realm.ts';

const PAGE_SIZE = 50;

interface RankingQuery {
  search?: string;
  page?: number;
  size?: number;
}

export interface Summary {
  id: string;
  characters: number;
  online: number;
  /** Seconds of the realm's clock to one real second; 0 while it is stopped. */
  clockRate: number;
  botNick: string;
  rules: Rules;
}

export interface Ranking extends Summary {
  total: number;
  page: number;
  pages: number;
  players: (Profile & { rank: number; levelSeconds: number })[];
}

export interface Sheet extends Profile {
  rank: number | undefined;
  /** The whole wait at this level, before penalties and luck. */
  levelSeconds: number;
  clock: ClockTotals;
  clockRate: number;
  position: Point;
  onQuest: boolean;
  achievements: Achievement[];
}

export interface Story {
  /** Newest first. */
  ledger: LedgerEntry[];
  /** Oldest first. */
  progress: ProgressEntry[];
  /** Under the bot that it was imported from, newest first. */
  past: PastEvent[];
  /** Its final places, newest first. */
  seasons: Finish[];
}

export type FeedItem = FeedEntry<News> & { text: string };

export interface Feed {
  page: number;
  pages: number;
  /** Newest first. */
  news: FeedItem[];
}

export function readSummary({ id, world, placeNames, configuredRules }: Realm): Promise<Summary> {
  const hasOpened = (view: RealmView): boolean =>
    Object.keys(placeNames).some((place) => view.connection(place) > 0);
  return world.read(({ view, rate }) => ({
    id,
    characters: view.size,
    online: view.online().length,
    clockRate: rate,
    botNick: view.settings.botNick,
    rules: configuredRules && !hasOpened(view) ? configuredRules : view.rules,
  }));
}

export async function readRanking(
  realm: Realm,
  { page = 1, size: limit = PAGE_SIZE, search }: RankingQuery,
): Promise<Ranking> {
  const offset = (page - 1) * limit;
  const [summary, { total, rows }] = await Promise.all([
    readSummary(realm),
    realm.world.read(({ view, nowMs }) =>
      view.ranking({ nowMs, offset, limit, search: search || undefined }),
    ),
  ]);
  const players = rows.map((row) => ({ ...row, levelSeconds: levelSeconds(row.level, summary.rules) }));
  return { ...summary, total, page, pages: Math.max(1, Math.ceil(total / limit)), players };
}

export function readSheet({ world }: Realm, name: string): Promise<Sheet | undefined> {
  return world.read(({ view, nowMs, rate }) => {
    const entry = view.byName(name);
    const profile = entry && view.profile(entry.id, nowMs);
    const character = entry && view.character(entry.id);
    if (!profile || !character) return undefined;
    return {
      ...profile,
      clock: totalsOf(character, view.rules, nowMs),
      rank: view.rankOf(profile.id, nowMs),
      levelSeconds: levelSeconds(profile.level, view.rules),
      clockRate: profile.online ? rate : 0,
      position: view.position(profile.id),
      onQuest: view.quest?.party.some(({ id }) => id === profile.id) ?? false,
      achievements: achievementsIn(character.achievements),
    };
  });
}

export async function readStory({ world }: Realm, { id }: Sheet): Promise<Story> {
  const [ledger, progress, [past = []], seasons] = await Promise.all([
    world.log(playerAt(id), 'ledger'),
    world.log(playerAt(id), 'progress'),
    world.log(playerAt(id), 'past'),
    world.log(playerAt(id), 'finishes'),
  ]);
  return { ledger, progress: progress.toReversed(), past, seasons };
}

/** Only news is ever announced. */
function inWords(locale: Locale, entries: FeedEntry<Fact>[]): FeedItem[] {
  return (entries as FeedEntry<News>[]).map((entry) => ({
    ...entry,
    text: describeFact(locale, entry.fact),
  }));
}

export async function readNews({ world }: Realm, locale: Locale, limit: number): Promise<FeedItem[]> {
  return inWords(locale, await world.feed(limit));
}

export async function readFeed({ world }: Realm, locale: Locale, page: number): Promise<Feed> {
  const entries = await world.feed();
  const news = inWords(locale, entries.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE));
  return { page, pages: Math.max(1, Math.ceil(entries.length / PAGE_SIZE)), news };
}
