import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import type { Game } from '../../machines/civ/game/types.ts';
import { civ } from '../../machines/civ/index.ts';
import type { Posts } from '../../machines/civ/posts/types.ts';
import type { App } from '../../src/platform/app.ts';
import { answerTo, openServer, type Server } from '../games/civ/discord/server.ts';
import type { TestDiscord } from '../support/discord.ts';

const EVERYTHING = { offset: 0, limit: Infinity };

/** Two members who play duel after duel on a server of their own, and try again when nothing happens. */
export class Duellists {
  /** The numbers of the games that they saw as finished. */
  readonly told = new Set<number>();
  readonly #server: Server;
  readonly #league;

  static async open(discord: TestDiscord, observer: App) {
    const server = await openServer({ discord });
    return new Duellists(server, observer);
  }

  private constructor(server: Server, { runtime }: App) {
    this.#server = server;
    this.#league = runtime.world(civ, server.guild.id);
  }

  get guildId(): string {
    return this.#server.guild.id;
  }

  get progress() {
    return this.told.size;
  }

  /** A bot that is down answers nothing, and a player does not wait long. */
  async act() {
    await Promise.race([this.#nextMove().catch(() => {}), sleep(2000)]);
    await sleep(100);
    for (const { name, messages } of this.#server.history.threads) {
      if (messages.some(({ text }: any) => text.includes(this.#server.words.finished)))
        this.told.add(parseInt(name));
    }
  }

  async audit() {
    const { games: lobby, history } = this.#server;
    await expect.poll(() => this.#league.outbox.pending(), { timeout: 60_000 }).toEqual([]);
    const { games, gatherings } = await this.#league.read(({ view }) => ({
      games: view.games({}, EVERYTHING).games.toReversed(),
      gatherings: view.gatherings().length,
    }));
    const numbers = games.map(({ number }) => number);
    expect(numbers).toEqual(games.map((_, index) => index + 1));
    expect([...this.told].filter((number) => games[number - 1]?.status !== 'finished')).toEqual([]);

    const threads = history.threads.toSorted((a: any, b: any) => parseInt(a.name) - parseInt(b.name));
    const statesIn = ({ messages }: any) =>
      messages.flatMap(({ text }: any) => /🚦 [A-Z][a-z ]*[a-z]/.exec(text) ?? []);
    expect(threads.map(({ name }: any) => parseInt(name))).toEqual(numbers);
    expect(threads.map(statesIn)).toEqual(games.map(({ status }) => [this.#server.words[status]]));
    expect(statesIn(lobby)).toHaveLength(gatherings);
  }

  async #nextMove() {
    const game = await this.#league.read(({ view }) => {
      const [ongoing] = view.games({ status: 'ongoing' }, EVERYTHING).games;
      const found = ongoing ? view.game(ongoing.id) : view.gatherings()[0];
      return found && { ...found, posts: view.posts(found.id).messages };
    });
    if (!game) return this.#server.create(this.#server.players[0], 'Duel');
    return game.status === 'gathering' ? this.#gather(game) : this.#play(game);
  }

  async #gather({ seats, posts }: Game & { posts: Posts['messages'] }) {
    const { games, words, players } = this.#server;
    const card = games.messages.find(({ id }: any) => id === posts.gatheringCard?.messageId);
    const duellists = players.slice(0, 2);
    const absent = duellists.find(({ id }: any) => !seats.some((seat) => seat.id === id));
    const unready = duellists.find(({ id }: any) => seats.some((seat) => seat.id === id && !seat.ready));
    const [player, label] = absent
      ? [absent, words.seat]
      : [unready ?? players[0], unready ? words.ready : words.startDraft];
    if (card && !card.button(label).disabled) await player.press(card, label);
  }

  async #play({ seats, posts }: Game & { posts: Posts['messages'] }) {
    const { history, players } = this.#server;
    const thread = history.threads.find(({ id }: any) => id === posts.gameCard?.channelId);
    const card = thread?.messages.find(({ id }: any) => id === posts.gameCard?.messageId);
    const seat = seats.find(({ nation }) => nation === null);
    if (!card) return;
    if (!seat) return answerTo(this.#server.finish(thread), undefined);
    const player = players.find(({ id }: any) => id === seat.id);
    const [{ options, customId }] = card.selects;
    // A choice that died with the bot still shows in the list, and cannot be made again.
    const shown = player.chosenIn(card, customId);
    const own = options.find(({ value }: any) => value.startsWith(`${seat.id}:`) && !shown.includes(value));
    await player.choose(card, own.value);
  }
}
