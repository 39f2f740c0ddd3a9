import type { ActorState, Projection, WorldSource } from '../../kit/definition.ts';
import { tagReader } from '../../kit/tags.ts';
import type { Game, GameContext } from '../game/types.ts';
import { NEW_GUILD } from '../guild/machine.ts';
import type { GuildContext, LastImport, Options, Season, Settings } from '../guild/types.ts';
import type { Member, MemberContext, Suspension } from '../member/types.ts';
import { menuOf } from '../menu/machine.ts';
import type { Menu } from '../menu/types.ts';
import { LEADERBOARD, NO_POSTS, type Posts } from '../posts/types.ts';
import { rolesMachine } from '../roles/machine.ts';
import type { GivenRoles, RolesContext } from '../roles/types.ts';
import type { Person } from '../rules/authority.ts';
import { LEADERBOARD_LENGTH } from '../rules/limits.ts';
import { GameIndex } from './game-index.ts';
import { isRated } from './ladder-game.ts';
import { MemberIndex } from './member-index.ts';
import { playerStatsOf, ratingChangesOf, ratingHistoryOf, standingsOf } from './players.ts';
import { Results } from './results.ts';
import { gameOf, isCounted } from './summary.ts';
import type {
  GameFilter,
  GameSummary,
  LeagueStats,
  LeagueView,
  PlayerStats,
  RatingChange,
  RatingPoint,
  Scope,
  Standing,
} from './types.ts';

const rolesTagsOf = tagReader(rolesMachine);

export class LeagueProjection implements LeagueView, Projection<LeagueView> {
  readonly view: LeagueView = this;
  readonly givenRoles = new Map<string, GivenRoles>();
  readonly #source: WorldSource;
  readonly #games = new GameIndex();
  readonly #results = new Results();
  readonly #members = new MemberIndex();
  readonly #menus = new Map<string, Menu>();
  /** Every thread that a game has had, since a turn that replaced one may yet be taken back. */
  readonly #gameIdsByThread = new Map<string, string>();
  #guild = NEW_GUILD;

  constructor(source: WorldSource) {
    this.#source = source;
  }

  update(kind: string, id: string, state: ActorState | undefined): void {
    if (kind === 'game') this.#updateGame(id, state as ActorState<GameContext> | undefined);
    else if (kind === 'member') this.#updateMember(id, state as ActorState<MemberContext> | undefined);
    else if (kind === 'menu') this.#updateMenu(id, state as ActorState<Menu> | undefined);
    else if (kind === 'roles') this.#updateRoles(id, state as ActorState<RolesContext> | undefined);
    else if (kind === 'posts') this.#noteThread(id, state?.context as Posts | undefined);
    else if (kind === 'guild') this.#updateGuild(state as ActorState<GuildContext> | undefined);
  }

  /** The two periods of a statistics card. */
  prepare(): void {
    for (const scope of [this.season, 'all'] as const) this.#results.ladder(scope).careers();
  }

  #updateGame(id: string, state: ActorState<GameContext> | undefined): void {
    this.#noteThread(id, state?.context.postsFromV1);
    for (const number of this.#games.update(id, state && gameOf(state))) {
      this.#results.enter(number, this.#games.summary(number));
    }
  }

  #noteThread(gameId: string, posts: Posts | undefined): void {
    const thread = posts?.messages.thread;
    if (thread) this.#gameIdsByThread.set(thread.messageId, gameId);
  }

  #updateMember(id: string, state: ActorState<MemberContext> | undefined): void {
    this.#members.update(id, state);
    this.#results.setOpening(id, state?.context.opening ?? undefined);
  }

  #updateMenu(id: string, state: ActorState<Menu> | undefined): void {
    if (state) this.#menus.set(id, menuOf(state.context));
    else this.#menus.delete(id);
  }

  #updateRoles(id: string, state: ActorState<RolesContext> | undefined): void {
    if (state) this.givenRoles.set(id, { ...state.context, areHeld: rolesTagsOf(state.value).has('held') });
    else this.givenRoles.delete(id);
  }

  #updateGuild(state: ActorState<GuildContext> | undefined): void {
    this.#guild = state?.context ?? NEW_GUILD;
    this.#results.setSteepSeasons(
      this.seasons.filter(({ steepLosses }) => steepLosses).map(({ number }) => number),
    );
  }

  get settings(): Settings | undefined {
    return this.#guild.settings ?? undefined;
  }

  get options(): Options {
    return this.#guild.options;
  }

  get timeZone(): string {
    return this.settings?.timeZone ?? 'UTC';
  }

  get season(): number {
    return this.#guild.seasons.length;
  }

  get seasons(): readonly Season[] {
    return this.#guild.seasons;
  }

  get lastNumber(): number {
    // The guild's count is behind if its record was repaired.
    return Math.max(this.#guild.lastNumber, this.#games.highestNumber);
  }

  get lastImport(): LastImport | undefined {
    return this.#guild.lastImport?.isUndone ? undefined : this.#guild.lastImport;
  }

  get leaderboardChannelId(): string | undefined {
    return this.#guild.leaderboard?.channelId;
  }

  game(id: string | undefined): Game | undefined {
    const state = id === undefined ? undefined : this.#source.state(`game/${id}`);
    return state && gameOf(state as ActorState<GameContext>);
  }

  gameByNumber(number: number): Game | undefined {
    return this.game(this.summary(number)?.id);
  }

  gameByThread(threadId: string): Game | undefined {
    const id = this.#gameIdsByThread.get(threadId);
    return id && this.posts(id).messages.thread?.messageId === threadId ? this.game(id) : undefined;
  }

  posts(id: string): Posts {
    const own = this.#source.state(`posts/${id}`)?.context as Posts | undefined;
    return own ?? (id === LEADERBOARD ? this.#guild.leaderboard : this.game(id))?.postsFromV1 ?? NO_POSTS;
  }

  gatherings(): Game[] {
    return [...this.#games.gatheringIds].flatMap((id) => this.game(id) ?? []);
  }

  summary(number: number): GameSummary | undefined {
    return this.#games.summary(number);
  }

  games(
    filter: GameFilter = {},
    { offset = 0, limit = Infinity } = {},
  ): { total: number; games: GameSummary[] } {
    const found = this.#games.filter(filter);
    return { total: found.length, games: found.slice(offset, offset + limit) };
  }

  quits(playerId: string): GameSummary[] {
    return this.#games
      .filter({ playerId })
      .filter(({ seats }) => seats.some(({ leavers }) => leavers?.some(({ id }) => id === playerId)));
  }

  member(id: string): Member | undefined {
    return this.#members.get(id);
  }

  /** The term counts, not the state: the member's timer may be a moment late. */
  suspension(id: string, wallMs: number): Suspension | undefined {
    const suspension = this.#members.suspension(id);
    return suspension && wallMs < suspension.untilMs ? suspension : undefined;
  }

  shown<Named extends Person>(person: Named): Named {
    const { id, name } = this.member(person.id) ?? person;
    return { ...person, name: this.#members.distinctName({ id, name }) };
  }

  findMembers(text: string, limit: number): Member[] {
    const wanted = text.trim().toLowerCase();
    return this.#members
      .all()
      .filter(({ name }) => name.toLowerCase().includes(wanted))
      .toSorted((a, b) => a.name.localeCompare(b.name))
      .slice(0, limit);
  }

  menu(id: string): Menu | undefined {
    return this.#menus.get(id);
  }

  menusOf(ownerId: string): Menu[] {
    return [...this.#menus.values()].filter((menu) => menu.ownerId === ownerId);
  }

  standings(scope: Scope): Standing[] {
    return standingsOf(this.#results.ladder(scope), (id) => this.member(id)?.name ?? id);
  }

  leaderboard(scope: Scope, limit = LEADERBOARD_LENGTH): Standing[] {
    return this.standings(scope)
      .filter(({ id, games }) => games > 0 && !(scope === this.season && this.member(id)?.hasLeft))
      .slice(0, limit)
      .map((standing) => this.shown(standing));
  }

  ratingChanges(number: number, scope?: Scope): RatingChange[] {
    const game = this.summary(number);
    return isCounted(game) && isRated(game)
      ? ratingChangesOf(this.#results.ladder(scope ?? game.season), game)
      : [];
  }

  ratingHistory(playerId: string, scope: Scope): RatingPoint[] {
    return ratingHistoryOf(this.#results.ladder(scope), playerId);
  }

  playerStats(playerId: string, scope: Scope): PlayerStats {
    const enrolledIds = this.#members
      .all()
      .filter(({ seasons }) => (scope === 'all' ? seasons.length > 0 : seasons.includes(scope)))
      .map(({ id }) => id);
    const stats = playerStatsOf(this.#results.ladder(scope), playerId, enrolledIds);
    for (const kind of ['partner', 'nemesis', 'victim'] as const) stats[kind] &&= this.shown(stats[kind]);
    return stats;
  }

  leagueStats(scope: Scope): LeagueStats {
    return this.#results.totals(scope, this.timeZone).stats();
  }
}
