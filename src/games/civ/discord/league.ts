import { civ } from '../../../../machines/civ/index.ts';
import type { CivProtocol } from '../../../../machines/civ/protocol.ts';
import type { LeagueView } from '../../../../machines/civ/view/types.ts';
import type { App } from '../../../platform/app.ts';
import type { DiscordApi } from '../../../platform/discord/api.ts';
import type { Receipt, Submission, World } from '../../../runtime/world.ts';
import { cardDataOf, type CardData } from './cards/card-data.ts';

/** One server: its world on one side and Discord on the other. Nothing reached from here is another server's. */
export class League {
  readonly app: App;
  readonly api: DiscordApi;
  readonly guildId: string;

  constructor(app: App, api: DiscordApi, guildId: string) {
    this.app = app;
    this.api = api;
    this.guildId = guildId;
  }

  get world(): World<CivProtocol> {
    return this.app.runtime.world(civ, this.guildId);
  }

  read<T>(reader: (view: LeagueView) => T): Promise<T> {
    return this.world.read(({ view }) => reader(view));
  }

  cardData(gameId: string): Promise<CardData | undefined> {
    return this.read((view) => cardDataOf(view, this.guildId, gameId, this.app.config.publicUrl));
  }

  /** Tells an actor of something that has happened on Discord. */
  report(news: Submission<CivProtocol>): Promise<Receipt<CivProtocol>> {
    return this.world.submit(news, { cause: 'discord' });
  }
}
