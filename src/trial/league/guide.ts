import { hasEnoughPlayers, seatOf } from '../../../machines/civ/game/queries.ts';
import type { Vote } from '../../../machines/civ/game/tally.ts';
import type { Game, Seat } from '../../../machines/civ/game/types.ts';
import type { Person } from '../../../machines/civ/rules/authority.ts';
import { MODE_LIMITS } from '../../../machines/civ/rules/modes.ts';
import type { LeagueView } from '../../../machines/civ/view/types.ts';
import { controlId, listId } from '../../games/civ/discord/controls.ts';
import { gatheringWords } from '../../games/civ/locales/game.ts';
import { voteWords } from '../../games/civ/locales/votes.ts';
import { paths } from '../../games/civ/site/paths.ts';
import type { Locale } from '../../platform/wording/index.ts';
import { guideWords } from '../locales/guide.ts';
import type { Hint } from '../screen.ts';
import { channelsOf } from './server.ts';
import type { Viewpoint } from './viewpoint.ts';

const STEPS = ['create', 'join', 'ready', 'start', 'pick', 'finish', 'rated'] as const;

type Advice = Omit<Hint, 'step' | 'steps'> & { at: (typeof STEPS)[number] };

/** The game that the newcomer has in hand: that of the open thread, else a gathering, else the latest. */
export function gameInHand(view: LeagueView, { channel }: Viewpoint): Game | undefined {
  const game =
    view.gameByThread(channel.id) ?? view.gatherings().at(-1) ?? view.gameByNumber(view.lastNumber);
  return game?.creatorId === null ? undefined : game;
}

/** Stays with the member being played for as long as they have something to do. */
function nextOf<Candidate extends Pick<Seat, 'id'>>(
  candidates: Candidate[],
  { member }: Viewpoint,
): Candidate | undefined {
  return candidates.find(({ id }) => id === member.id) ?? candidates[0];
}

function adviseGathering(game: Game, view: LeagueView, viewpoint: Viewpoint, locale: Locale): Advice {
  const words = guideWords[locale];
  const labels = gatheringWords[view.settings?.language ?? locale];
  const channelId = view.settings?.gatheringChannelId;
  const outsider = nextOf(
    viewpoint.guild.members.filter(({ id }) => !seatOf(game, id)),
    viewpoint,
  );
  const unready = nextOf(
    game.seats.filter(({ ready }) => !ready),
    viewpoint,
  );

  if (outsider && !hasEnoughPlayers(game)) {
    const count = MODE_LIMITS[game.mode].minPlayers - game.seats.length;
    const text = words('join', { count, name: outsider.name, button: labels('seat') });
    return { at: 'join', text, channelId, memberId: outsider.id, customId: controlId('seat', game.id) };
  }
  if (unready) {
    const text = words('ready', { name: unready.name, button: labels('ready'), bans: labels('bans') });
    return { at: 'ready', text, channelId, memberId: unready.id, customId: controlId('ready', game.id) };
  }
  return {
    at: 'start',
    text: words('start', { button: labels('startWithDraft') }),
    channelId,
    memberId: nextOf(game.seats, viewpoint)?.id,
    customId: controlId('start', game.id, 'draft'),
  };
}

function adviseVote(game: Game, vote: Vote, view: LeagueView, viewpoint: Viewpoint, locale: Locale): Advice {
  const { motion, agreedIds, number } = vote;
  const labels = voteWords[view.settings?.language ?? locale];
  const isOffer = motion.type === 'invitation';
  const asked: Person[] = isOffer ? [motion.substitute] : game.seats;
  const voter = nextOf(
    asked.filter(({ id }) => !agreedIds.includes(id)),
    viewpoint,
  );
  const text = guideWords[locale]('vote', {
    name: voter?.name ?? '',
    yes: labels(isOffer ? 'accept' : 'agree'),
    no: labels(isOffer ? 'decline' : 'object'),
  });
  return { at: 'finish', text, memberId: voter?.id, customId: controlId('agree', game.id, number) };
}

function advise(view: LeagueView, viewpoint: Viewpoint, locale: Locale): Advice {
  const words = guideWords[locale];
  const game = gameInHand(view, viewpoint);
  if (game?.status === 'gathering') return adviseGathering(game, view, viewpoint, locale);
  if (!game?.start || game.status === 'cancelled') {
    const { games } = channelsOf(viewpoint.guild);
    const typeButton = controlId('create', 'FFA', 'Patch');
    const isChoosingType = viewpoint.member.sees(games).some((message) => message.button(typeButton));
    const customId = isChoosingType ? typeButton : controlId('mode', 'FFA');
    return { at: 'create', text: words('create'), channelId: games.id, customId };
  }
  if (game.status === 'finished') {
    const link = { label: words('seeResult'), href: paths.game(viewpoint.guild.id, game.start.number) };
    return { at: 'rated', text: words(game.mode === 'FFA' ? 'rated' : 'unrated'), link };
  }
  const channelId = view.posts(game.id).messages.thread?.messageId;
  if (game.vote) return { ...adviseVote(game, game.vote, view, viewpoint, locale), channelId };
  const undecided = nextOf(
    game.seats.filter(({ nation }) => !nation),
    viewpoint,
  );
  if (!undecided) {
    const memberId = nextOf(game.seats, viewpoint)?.id;
    return { at: 'finish', text: words('finish'), channelId, memberId, command: 'game finish' };
  }
  const text = words('pick', { name: undecided.name });
  return { at: 'pick', text, channelId, memberId: undecided.id, customId: listId('draft', game.id) };
}

/** Follows the league's own state, so it is right whatever the newcomer has done out of turn. */
export function leagueHint(view: LeagueView, viewpoint: Viewpoint, locale: Locale): Hint {
  const { at, ...advice } = advise(view, viewpoint, locale);
  return { ...advice, step: STEPS.indexOf(at) + 1, steps: STEPS.length };
}
