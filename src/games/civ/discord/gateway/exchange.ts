import type { RepliableInteraction } from 'discord.js';
import type { GameEvent } from '../../../../../machines/civ/game/types.ts';
import { GUILD, type GuildEvent } from '../../../../../machines/civ/guild/types.ts';
import type { MemberEvent } from '../../../../../machines/civ/member/types.ts';
import type { MenuEvent, MenuOpening } from '../../../../../machines/civ/menu/types.ts';
import type { CivFact, CivProtocol } from '../../../../../machines/civ/protocol.ts';
import { hasLostRole } from '../../../../../machines/civ/roles/honours.ts';
import type { Caller } from '../../../../../machines/civ/rules/authority.ts';
import type { Letter } from '../../../../../machines/kit/protocol.ts';
import type { Card } from '../../../../platform/discord/card.ts';
import type { Route } from '../../../../platform/discord/game.ts';
import type { Reply } from '../../../../platform/discord/reply.ts';
import { localeOf } from '../../../../platform/discord/words.ts';
import type { Locale } from '../../../../platform/wording/index.ts';
import { replyWords } from '../../locales/replies.ts';
import type { CardData } from '../cards/card-data.ts';
import { menuCard } from '../cards/menu.ts';
import type { League } from '../league.ts';
import { callerFrom, causeOf } from '../people.ts';
import { Refused, DuplicateRequest } from './errors.ts';

export interface LeagueRoute extends Pick<Route, 'replyStyle' | 'form'> {
  run: (exchange: Exchange) => Promise<unknown>;
}

/** The events that a person can send, without what the exchange adds to them. */
type Request<Event, Added extends string = 'by'> = Event extends { by: Caller | null }
  ? Omit<Event, Added>
  : never;

/** One acknowledged interaction: what its caller asks of the actors, and what they are shown. */
export class Exchange {
  readonly league: League;
  readonly by: Caller;
  readonly id: string;
  /** The language of the caller's Discord. */
  readonly userLocale: Locale;
  readonly #reply: Reply;
  readonly #token: string;

  constructor(league: League, interaction: RepliableInteraction, reply: Reply) {
    this.league = league;
    this.by = callerFrom(interaction.user, interaction.member, interaction.memberPermissions);
    this.id = interaction.id;
    this.userLocale = localeOf(interaction.locale);
    this.#token = interaction.token;
    this.#reply = reply;
  }

  /** The server's language, once `begin` has learnt it. */
  get locale(): Locale {
    return this.#reply.locale;
  }

  /** The short replies, in the server's language. */
  get words(): (typeof replyWords)[Locale] {
    return replyWords[this.locale];
  }

  /** Learns the server's language, and notes a player who has changed their name, lost a role or come back. */
  async begin(): Promise<void> {
    const { id, name } = this.by;
    const { language, member, lacksRole } = await this.league.read((view) => ({
      language: view.settings?.language,
      member: view.member(id),
      lacksRole: hasLostRole(view, this.by),
    }));
    this.#reply.locale = language ?? this.userLocale;
    if (member && (member.name !== name || member.hasLeft))
      await this.league.report({ to: `member/${id}`, event: { type: 'seen', name } });
    if (lacksRole) await this.league.report({ to: `roles/${id}`, event: { type: 'lost' } });
  }

  askGuild(request: Request<GuildEvent>, eventId?: string): Promise<CivFact[]> {
    return this.#ask({ to: GUILD, event: { ...request, by: this.by } }, 'gameGone', eventId);
  }

  askGame(gameId: string, request: Request<GameEvent>): Promise<CivFact[]> {
    return this.#ask({ to: `game/${gameId}`, event: { ...request, by: this.by } }, 'gameGone');
  }

  askMember(memberId: string, request: Request<MemberEvent>): Promise<CivFact[]> {
    return this.#ask({ to: `member/${memberId}`, event: { ...request, by: this.by } }, 'gameGone');
  }

  askMenu(menuId: string, request: Request<MenuEvent, 'by' | 'secret'>): Promise<CivFact[]> {
    const event = { ...request, by: this.by, secret: this.#token };
    return this.#ask({ to: `menu/${menuId}`, event }, 'menuClosed');
  }

  /** What an actor needs to open a menu in this exchange's reply. */
  opening(language: Locale): MenuOpening {
    return { menuId: this.id, language, secret: this.#token };
  }

  async data(gameId: string): Promise<CardData> {
    const data = await this.league.cardData(gameId);
    if (!data) throw new Refused({ reason: 'gameGone' });
    return data;
  }

  show(card: Partial<Card>): Promise<void> {
    return this.#reply.show(card);
  }

  async showMenu(facts: CivFact[]): Promise<void> {
    const shown = facts.find((fact) => fact.type === 'menuShown');
    if (shown) await this.show(await this.league.read((view) => menuCard(shown.menu, view)));
  }

  dismiss(): Promise<void> {
    return this.#reply.dismiss();
  }

  tell(said: string | Card): Promise<void> {
    return this.#reply.tell(said);
  }

  async #ask(
    letter: Letter<CivProtocol>,
    ifMissing: 'gameGone' | 'menuClosed',
    id = this.id,
  ): Promise<CivFact[]> {
    const { status, facts } = await this.league.world.submit(letter, { cause: causeOf(this.by), id });
    if (status === 'duplicate') throw new DuplicateRequest();
    if (status === 'missing') throw new Refused({ reason: ifMissing });
    const refusal = facts.find((fact) => fact.type === 'refused');
    if (refusal) throw new Refused(refusal);
    return facts;
  }
}
