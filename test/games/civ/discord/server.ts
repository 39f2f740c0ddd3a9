import { GUILD } from '../../../../machines/civ/guild/types.ts';
import { eventually } from './bot.ts';
import { WORDS } from './words.ts';

const NAMES = ['Vega', 'Orion', 'Kai', 'Lyra', 'Nova', 'Rigel', 'Atlas'];

export const LOBBY = 'steam://joinlobby/8930/109775241234567890/76561198000000001';

/** What the bot answered to a press or a command. */
export async function answerTo(interaction, match) {
  return (await (await interaction).answer(match)).text;
}

export function labelsOf(message) {
  return message.buttons.map(({ label, emoji }) => label || emoji);
}

/** Presses a question's red button. */
export function confirm(member, question) {
  return member.press(question, question.buttons.find(({ style }) => style === 4).label);
}

export function isGreyedOut({ buttons, selects }) {
  return buttons.length > 0 && [...buttons, ...selects].every(({ disabled }) => disabled);
}

/** A new server that an administrator has set up, with its panel posted and its members about. */
export async function openServer(bot, language = 'en', setup = {}) {
  const server = new Server(bot, language);
  await server.setUp({ language, 'moderator-role': server.moderators, ...setup });
  await server.moderator.run(server.lobby, 'panel');
  server.panel = await server.lobby.waitFor('Civilization V');
  return server;
}

export class Server {
  panel;

  constructor(bot, language = 'en') {
    this.bot = bot;
    this.words = WORDS[language];
    const locale = this.words.discordLocale;
    this.guild = bot.discord.createGuild({ locale });
    [this.lobby, this.games, this.history] = ['lobby', 'games', 'history'].map((name) =>
      this.guild.createChannel(name),
    );
    this.moderators = this.guild.createRole('Moderators', { mentionable: true });
    this.moderator = this.guild.join('Moderator', { locale, roles: [this.moderators] });
    this.stranger = this.guild.join('Stranger', { locale });
    this.players = NAMES.map((name) => this.guild.join(name, { locale }));
  }

  async setUp(options = {}) {
    const channels = { gathering: this.games, history: this.history };
    return (await this.guild.owner.run(this.lobby, 'setup', { ...channels, ...options })).reply;
  }

  read(reader) {
    return this.bot.read(this.guild, reader);
  }

  settled() {
    return this.bot.settled(this.guild);
  }

  /** Creates a gathering, without waiting for its card. */
  async create(creator, mode = 'FFA') {
    const { reply } = await creator.press(this.panel, mode);
    await answerTo(creator.press(reply, 'Patch'), '<#');
  }

  async gather(count, mode = 'FFA') {
    const [creator, ...others] = this.players.slice(0, count);
    const earlier = this.games.messages.map(({ id }) => id);
    await this.create(creator, mode);
    const card = await this.games.waitFor(
      ({ id, text }) => !earlier.includes(id) && text.includes(this.words.gathering),
    );
    await Promise.all(others.map((player) => player.press(card, this.words.seat)));
    return card.until(`${count}/`);
  }

  async gatherReady(count, mode = 'FFA') {
    const card = await this.gather(count, mode);
    await Promise.all(this.players.slice(0, count).map((player) => player.press(card, this.words.ready)));
    return card.until(() => !card.button(this.words.startDraft).disabled);
  }

  async start(count = 3, { mode = 'FFA', draft = true } = {}) {
    const number = (await this.read((view) => view.lastNumber)) + 1;
    const card = await this.gatherReady(count, mode);
    await this.players[0].press(card, draft ? this.words.startDraft : this.words.startOpen);
    return this.game(number);
  }

  async game(number) {
    const thread = await this.history.waitForThread(new RegExp(`^${number} — `));
    const card = await thread.waitFor(this.words.ongoing);
    await this.settled();
    return { thread, card };
  }

  /** Each player takes the first of their three nations. */
  async pickAll(card) {
    const { options } = card.selects[0];
    for (const player of this.players) {
      const own = options.find(({ value }) => value.startsWith(`${player.id}:`));
      if (own) await player.choose(card, own.value);
    }
    await eventually(() =>
      card.embeds[0].fields.every(({ inline, value }) => !inline || value.startsWith('**')),
    ).toBe(true);
  }

  finish(thread, winner = this.players[0], by = winner) {
    return by.run(thread, this.words.finishCommand, { winner, victory: 'science', turns: 210 });
  }

  async startSeason(options = {}) {
    const { reply } = await this.moderator.run(this.lobby, 'season start', options);
    await answerTo(confirm(this.moderator, reply), '🎉');
  }

  /** Finished games as `[winner, ...losers]`, in which each player is always the same nation. */
  async importGames(results, { season = 1 } = {}) {
    const first = (await this.read((view) => view.lastNumber)) + 1;
    const nations = ['america', 'arabia', 'assyria', 'austria', 'aztecs', 'babylon', 'zulus'];
    const games = results.map((seated, index) => ({
      number: first + index,
      season,
      mode: seated.length === 2 ? 'Duel' : 'FFA',
      type: 'Patch',
      status: 'finished',
      startedMs: Date.UTC(2025, 0, first + index, 18),
      endedMs: Date.UTC(2025, 0, first + index, 22),
      seats: seated.map((player) => ({
        id: player.id,
        name: player.name,
        nation: nations.at(this.players.indexOf(player)),
        bans: [],
      })),
      result: { winnerIds: [seated[0].id], victory: 'science', turns: 180 },
    }));
    const members = [...new Set(results.flat())].map(({ id, name }) => ({ id, name, seasons: [season] }));
    for (const event of [
      { type: 'beginImport', lastNumber: games.at(-1).number, season },
      { type: 'importMembers', members },
      { type: 'importGames', games, overwrite: false },
    ]) {
      await this.bot.world(this.guild).submit({ to: GUILD, event }, { cause: 'test' });
    }
  }
}
