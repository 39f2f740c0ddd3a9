/** `/season`, and the buttons that answer its questions. */
import { openingsOfSeason } from '../../../../../machines/civ/guild/seasons.ts';
import { STARTING_RATING as rating } from '../../../../../machines/civ/rules/rating.ts';
import { textCard } from '../../../../platform/discord/card.ts';
import { unless } from '../../../../platform/discord/errors.ts';
import { plain } from '../../../../platform/discord/text.ts';
import { seasonAt, seasonTitle, seasonWords, type NamedSeason } from '../../locales/seasons.ts';
import { question } from '../cards/question.ts';
import { lines } from '../cards/text.ts';
import { controlId } from '../controls.ts';
import type { Exchange } from '../gateway/exchange.ts';
import type { Presses } from '../presses/press.ts';
import type { Commands } from './command.ts';

export const seasonCommands: Commands = {
  'season start': {
    replyStyle: 'private',
    async handle(exchange, { options }) {
      const name = options.getString('name')?.trim() ?? '';
      await exchange.askGuild({ type: 'proposeSeason', name });
      const { season, games } = await exchange.league.read((view) => ({
        season: seasonAt(view.seasons, view.season),
        games: view.games({ status: 'ongoing' }).total,
      }));
      const say = seasonWords[exchange.locale];
      const [current, next] = [
        titleOf(exchange, season),
        titleOf(exchange, { number: season.number + 1, name }),
      ];
      const text = lines(say('confirmStart', { current, next, rating }), say('inPlay', { games }));
      const yes = { id: controlId('startSeason', season.number, name), label: say('yesStart') };
      await exchange.show(question(text, yes, say('no')));
    },
  },

  'season undo': {
    replyStyle: 'private',
    handle: (exchange, { channelId }) => undoSeason(exchange, channelId),
  },

  'season rename': {
    replyStyle: 'private',
    async handle(exchange, { options }) {
      const season = options.getInteger('season') ?? (await exchange.league.read((view) => view.season));
      await exchange.askGuild({ type: 'nameSeason', season, name: options.getString('name') ?? '' });
      await exchange.tell(seasonWords[exchange.locale]('named', { season: await titleAt(exchange, season) }));
    },
  },

  'season steep-losses': {
    replyStyle: 'private',
    async handle(exchange, { options }) {
      const steepLosses = options.getBoolean('enabled', true);
      const season = options.getInteger('season') ?? (await exchange.league.read((view) => view.season));
      await exchange.askGuild({ type: 'configureSeason', season, steepLosses });
      await exchange.tell(exchange.words(steepLosses ? 'steepOn' : 'steepOff', { season }));
    },
  },
};

export const seasonPresses: Presses<'startSeason' | 'undoSeason'> = {
  startSeason: {
    replyStyle: 'replacing',
    async handle(exchange, [askedIn, ...nameBetweenColons], { channelId }) {
      await exchange.askGuild({ type: 'startSeason', askedIn, name: nameBetweenColons.join(':') });
      const season = await titleAt(exchange, askedIn + 1);
      await announce(
        exchange,
        channelId,
        `🎉 ${seasonWords[exchange.locale]('started', { season, rating })}`,
      );
    },
  },

  undoSeason: {
    replyStyle: 'replacing',
    handle: (exchange, [askedIn], { channelId }) => undoSeason(exchange, channelId, askedIn),
  },
};

async function undoSeason(exchange: Exchange, channelId: string | null, askedIn?: number): Promise<void> {
  const say = seasonWords[exchange.locale];
  const facts = await exchange.askGuild({ type: 'undoSeason', askedIn });
  const { number, games, openings } = await exchange.league.read((view) => ({
    number: view.season,
    games: view.games({ season: view.season }).total,
    openings: openingsOfSeason(view),
  }));
  const current = await titleAt(exchange, number);
  if (facts.some(({ type }) => type === 'seasonUndone'))
    return announce(exchange, channelId, `↩️ ${say('undone', { number: number + 1, season: current })}`);

  const text = lines(
    openings > 0 && say('dropsOpenings', { openings, current }),
    games > 0 && say('confirmUndo', { games, current, previous: await titleAt(exchange, number - 1) }),
  );
  await exchange.show(
    question(text, { id: controlId('undoSeason', number), label: say('yesUndo') }, say('no')),
  );
}

/** The question was private, and the news is everyone's. */
async function announce(exchange: Exchange, channelId: string | null, text: string): Promise<void> {
  await exchange.tell(text);
  if (channelId)
    await unless(['forbidden', 'autoMod'], exchange.league.api.send(channelId, textCard(text), exchange.id));
}

function titleOf({ locale }: Exchange, season: NamedSeason): string {
  return plain(seasonTitle(locale, season));
}

async function titleAt(exchange: Exchange, number: number): Promise<string> {
  return titleOf(exchange, await exchange.league.read((view) => seasonAt(view.seasons, number)));
}
