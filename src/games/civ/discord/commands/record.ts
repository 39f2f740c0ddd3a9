import type { ChatInputCommandInteraction } from 'discord.js';
import type { PlayedElsewhere } from '../../../../../machines/civ/game/types.ts';
import { GAME_TYPES } from '../../../../../machines/civ/rules/modes.ts';
import { readTypedTime } from '../../sheets/typed-time.ts';
import { BadRequest, Refused } from '../gateway/errors.ts';
import type { Exchange } from '../gateway/exchange.ts';
import { personFrom } from '../people.ts';
import type { Commands } from './command.ts';
import { nationFrom, victoryFrom } from './game.ts';

/** The winner is player 1. */
export const LOSER_NUMBERS = [2, 3, 4, 5, 6];

export const recordCommands: Commands = {
  'game record': {
    replyStyle: 'private',
    async handle(exchange, { options }) {
      const gameType = GAME_TYPES.find((type) => type === options.getString('type'));
      if (!gameType) throw new Refused({ reason: 'notPlayable' });
      const timeZone = await exchange.league.read((view) => view.timeZone);
      const endedMs = await readTypedTime(options.getString('date')?.trim() ?? '', timeZone);
      if (endedMs === undefined) throw new Refused({ reason: 'badDate' });

      const facts = await exchange.askGuild({
        type: 'recordGame',
        gameId: exchange.id,
        gameType,
        seats: seatsFrom(options, exchange),
        winnerId: options.getUser('winner', true).id,
        victory: victoryFrom(options.getString('victory', true)),
        turns: options.getInteger('turns', true),
        endedMs,
        reason: options.getString('reason') ?? '',
      });
      const recorded = facts.find((fact) => fact.type === 'gameRecorded');
      if (recorded) await exchange.tell(exchange.words('recorded', recorded));
    },
  },
};

function seatsFrom(
  options: ChatInputCommandInteraction['options'],
  { words }: Exchange,
): PlayedElsewhere['seats'] {
  const losers = LOSER_NUMBERS.map((number) => [`player-${number}`, `nation-${number}`] as const);
  return [['winner', 'winner-nation'] as const, ...losers].flatMap(([playerOption, nationOption]) => {
    const [user, nation] = [options.getUser(playerOption), options.getString(nationOption)];
    if (!user && nation !== null) throw new BadRequest(words('nationWithoutPlayer'));
    if (!user) return [];
    if (user.bot) throw new Refused({ reason: 'botCannotPlay' });
    return {
      ...personFrom(user, options.getMember(playerOption)),
      nation: nation === null ? null : nationFrom(nation),
    };
  });
}
