/** `/player`, and the buttons that answer its questions. */
import type { ChatInputCommandInteraction } from 'discord.js';
import { gamesOf } from '../../../../../machines/civ/member/merge.ts';
import type { Person } from '../../../../../machines/civ/rules/authority.ts';
import { DAY_MS } from '../../../../../machines/civ/rules/limits.ts';
import { button, textCard, type Card } from '../../../../platform/discord/card.ts';
import { unless } from '../../../../platform/discord/errors.ts';
import { plain } from '../../../../platform/discord/text.ts';
import { perHour, Throttle } from '../../../../platform/rate-limit.ts';
import { playerWords } from '../../locales/players.ts';
import { membersCalled } from '../../players/lookup.ts';
import { conductRecordOf } from '../../players/record.ts';
import { paths } from '../../site/paths.ts';
import { question } from '../cards/question.ts';
import { longDate, recordCard } from '../cards/record.ts';
import { boldName, lines } from '../cards/text.ts';
import { controlId } from '../controls.ts';
import { BadRequest, Refused } from '../gateway/errors.ts';
import type { Exchange } from '../gateway/exchange.ts';
import { displayName, personFrom } from '../people.ts';
import type { Presses } from '../presses/press.ts';
import type { Commands } from './command.ts';

const MAX_NAMESAKES_LISTED = 5;

/** Anyone may ask, and each erasure reads the whole league. */
const erasures = new Throttle(() => perHour(3));

export const playerCommands: Commands = {
  'player suspend': {
    replyStyle: 'private',
    async handle(exchange, interaction) {
      const player = await moderated(exchange, interaction, 'player');
      const [days, reason] = [
        interaction.options.getInteger('days', true),
        interaction.options.getString('reason', true),
      ];
      await exchange.askMember(player.id, { type: 'suspend', name: player.name, days, reason });
      const date = longDate(exchange.league.app.now() + days * DAY_MS);
      await exchange.tell(playerWords[exchange.locale]('suspended', { player: boldName(player), date }));
    },
  },

  'player pardon': {
    replyStyle: 'private',
    async handle(exchange, interaction) {
      const { league } = exchange;
      const player = await moderated(exchange, interaction, 'player');
      // Asking a member who does not exist would make one.
      if (!(await league.read((view) => view.suspension(player.id, league.app.now()))))
        throw new Refused({ reason: 'notSuspended' });
      await exchange.askMember(player.id, { type: 'pardon' });
      await exchange.tell(playerWords[exchange.locale]('pardoned', { player: boldName(player) }));
    },
  },

  'player record': {
    replyStyle: 'private',
    async handle(exchange, interaction) {
      const { league } = exchange;
      const player = await moderated(exchange, interaction, 'player');
      const record = await league.read((view) => conductRecordOf(view, player.id, league.app.now()));
      await exchange.show(recordCard(exchange.locale, player, record));
    },
  },

  'player merge': {
    replyStyle: 'private',
    async handle(exchange, interaction) {
      const say = playerWords[exchange.locale];
      const heir = await moderated(exchange, interaction, 'into');
      const player = await onePlayerCalled(exchange, interaction.options.getString('from', true), heir);
      await exchange.askMember(player.id, { type: 'merge', heir, confirmed: false });
      const text = await exchange.league.read((view) =>
        say('confirmMerge', {
          games: gamesOf(view, player.id).length,
          player: boldName(player),
          heir: boldName(view.shown(heir)),
        }),
      );
      await exchange.show(
        question(text, { id: controlId('merge', player.id, heir.id), label: say('yesMerge') }, say('no')),
      );
    },
  },

  'player erase': {
    replyStyle: 'private',
    async handle(exchange) {
      const { league, by } = exchange;
      const say = playerWords[exchange.locale];
      const dueMs = await league.read((view) => view.member(by.id)?.erasureDueMs);
      if (dueMs) return exchange.show(waitingCard(exchange, dueMs));
      const text = lines(
        say('confirmErasure'),
        say('whatIsKept', { url: `<${league.app.config.publicUrl}${paths.privacy}>` }),
      );
      await exchange.show(question(text, { id: controlId('erase'), label: say('yesErase') }, say('no')));
    },
  },
};

export const playerPresses: Presses<'merge' | 'erase' | 'keepData'> = {
  merge: {
    replyStyle: 'replacing',
    async handle(exchange, [playerId, heirId]) {
      const { league } = exchange;
      const [player, known] = await league.read((view) => [view.member(playerId), view.member(heirId)]);
      const heir = known ?? (await onServer(exchange, heirId));
      if (!player || !heir) throw new Refused({ reason: 'unknownPlayer' });
      await exchange.askMember(playerId, {
        type: 'merge',
        heir: { id: heirId, name: heir.name },
        confirmed: true,
      });
      await exchange.tell(playerWords[exchange.locale]('merged', { heir: boldName(heir) }));
    },
  },

  erase: {
    replyStyle: 'replacing',
    async handle(exchange) {
      const { league, by } = exchange;
      const say = playerWords[exchange.locale];
      if (erasures.attempt(`${league.guildId}/${by.id}`) > 0) throw new BadRequest(say('tooOften'));
      const facts = await exchange.askMember(by.id, { type: 'erase' });
      const wait = facts.find((fact) => fact.type === 'erasureWaits');
      await exchange.show(wait ? waitingCard(exchange, wait.untilMs) : textCard(say('erased')));
    },
  },

  keepData: {
    replyStyle: 'replacing',
    async handle(exchange) {
      const { league, by } = exchange;
      if (!(await league.read((view) => view.member(by.id)))) throw new Refused({ reason: 'noErasure' });
      await exchange.askMember(by.id, { type: 'cancelErasure' });
      await exchange.tell(playerWords[exchange.locale]('kept'));
    },
  },
};

/** The member that an option names. The guild is asked first, so that a stranger learns and stores nothing. */
async function moderated(
  exchange: Exchange,
  { options }: ChatInputCommandInteraction,
  option: string,
): Promise<Person> {
  await exchange.askGuild({ type: 'requestRecord' }, `${exchange.id}/record`);
  const user = options.getUser(option, true);
  if (user.bot) throw new Refused({ reason: 'botCannotPlay' });
  return personFrom(user, options.getMember(option));
}

/** An imported name is often the heir's own. */
async function onePlayerCalled(exchange: Exchange, text: string, heir: Person): Promise<Person> {
  const found = await exchange.league.read((view) =>
    membersCalled(view, text).map((each) => view.shown(each)),
  );
  const others = found.filter(({ id }) => id !== heir.id);
  const [player = found[0], namesake] = others;
  if (!player) throw new Refused({ reason: 'unknownPlayer' });
  if (!namesake) return player;
  const names = others.slice(0, MAX_NAMESAKES_LISTED).map(({ name }) => plain(name));
  throw new BadRequest(playerWords[exchange.locale]('ambiguous', { names: names.join(', ') }));
}

async function onServer({ league }: Exchange, id: string): Promise<Person | undefined> {
  const member = await unless(['memberGone'], league.api.member(league.guildId, id));
  return member && { id, name: displayName(member.user, member) };
}

function waitingCard({ locale }: Exchange, dueMs: number): Card {
  const say = playerWords[locale];
  return textCard(say('erasureWaits', { date: longDate(dueMs) }), [
    button(controlId('keepData'), say('keep')),
  ]);
}
