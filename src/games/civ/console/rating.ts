import { hasHeld } from '../../../../machines/civ/game/queries.ts';
import type { Correction } from '../../../../machines/civ/game/types.ts';
import type { CivProtocol } from '../../../../machines/civ/protocol.ts';
import { STARTING_RATING } from '../../../../machines/civ/rules/rating.ts';
import type { GameSummary, LeagueView, Scope } from '../../../../machines/civ/view/types.ts';
import type { Explanation, WorkingLine } from '../../../platform/console/answers.ts';
import { signed, timestamp } from '../../../platform/console/wording.ts';
import type { World } from '../../../runtime/world.ts';
import { correctionWords } from '../locales/corrections.ts';
import { arithmeticOf } from './arithmetic.ts';

/** Each costs a read of its game. Older ones are summed on one line. */
const MAX_GAMES_SHOWN = 100;

/** Adds a member's rating up game by game: for this season, and for all time where that is another sum. */
export function explainRating(world: World<CivProtocol>, memberId: string): Promise<Explanation | undefined> {
  return world.read(({ view }) => {
    const member = view.member(memberId);
    if (!member) return undefined;
    const games = ffaGamesOf(view, memberId);
    const ofSeason = games.filter(({ season }) => season === view.season);
    const [season, allTime] = [view.playerStats(memberId, view.season), view.playerStats(memberId, 'all')];

    const workings = [
      { title: `Season ${view.season}`, lines: linesOf(view, memberId, view.season, ofSeason) },
    ];
    if (games.length > ofSeason.length || allTime.rating !== season.rating)
      workings.push({ title: 'All time', lines: linesOf(view, memberId, 'all', games) });
    return {
      question: `Why is ${member.name}’s rating what it is?`,
      answer: [
        `It is ${season.rating} in season ${view.season}, and ${allTime.rating} over all time.`,
        'Only FFA games are rated, in order of finishing.',
        'A loser pays their rank’s base loss × the multiplier of the winner’s rank, and the winner gains all that is paid.',
        ...(view.seasons.some(({ steepLosses }) => steepLosses)
          ? ['A third factor is the steeper loss of a high rating, in the seasons that have it.']
          : []),
      ],
      tables: [],
      workings,
      figures: { rating: { season: season.rating, allTime: allTime.rating } },
    };
  });
}

/** Those that count for the member, and those that one might expect to. The last to finish comes first. */
function ffaGamesOf(view: LeagueView, memberId: string): GameSummary[] {
  const endOf = ({ endedMs }: GameSummary): number => endedMs ?? Number.MAX_SAFE_INTEGER;
  return view
    .games({ mode: 'FFA' })
    .games.filter(
      ({ seats, replacedIds }) =>
        seats.some((seat) => hasHeld(seat, memberId)) || replacedIds?.includes(memberId),
    )
    .sort((a, b) => endOf(b) - endOf(a) || b.number - a.number);
}

function linesOf(view: LeagueView, memberId: string, scope: Scope, games: GameSummary[]): WorkingLine[] {
  const history = view.ratingHistory(memberId, scope);
  const { rating } = view.playerStats(memberId, scope);
  const first = history[0] && view.ratingChanges(history[0].number, scope).find(({ id }) => id === memberId);
  const start = first?.before ?? rating;
  const older = new Set(games.slice(MAX_GAMES_SHOWN).map(({ number }) => number));
  const summed = history.filter(({ number }) => older.has(number));
  const lastSummed = summed.at(-1);

  return [
    { label: 'Now', amount: String(rating), details: [] },
    ...games.slice(0, MAX_GAMES_SHOWN).map((game) => lineOf(view, memberId, scope, game)),
    ...(lastSummed
      ? [
          {
            label: `Earlier rated games: ${summed.length}`,
            amount: signed(lastSummed.rating - start),
            details: [`${start} → ${lastSummed.rating}.`],
          },
        ]
      : []),
    {
      label: start === STARTING_RATING ? 'Start' : 'Imported opening rating',
      amount: String(start),
      details: [],
    },
  ];
}

function lineOf(view: LeagueView, memberId: string, scope: Scope, game: GameSummary): WorkingLine {
  const seats = view.ratingChanges(game.number, scope);
  const own = seats.find(({ id }) => id === memberId);
  const winner = seats.find(({ id }) => id === game.result?.winnerIds[0]);
  const isSteep = view.seasons.some(({ number, steepLosses }) => number === game.season && steepLosses);
  return {
    label: `№${game.number}`,
    address: `game/${game.id}`,
    amount: own ? signed(own.after - own.before) : '0',
    details: [
      own && winner
        ? `${own.before} → ${own.after}. ${arithmeticOf(own, winner, seats, isSteep)}`
        : whyUnrated(game),
      ...substitutionIn(game, memberId),
      ...(view.game(game.id)?.corrections ?? []).map(correctionText),
    ],
  };
}

function whyUnrated({ status, isVoid }: GameSummary): string {
  if (status === 'ongoing') return 'It is in play, so it has no result to rate.';
  if (status === 'cancelled') return 'It was cancelled.';
  return isVoid ? 'It is void, and counts for nobody.' : 'The result of their seat counts for someone else.';
}

function substitutionIn({ seats }: GameSummary, memberId: string): string[] {
  const seat = seats.find((each) => hasHeld(each, memberId));
  const [leaver] = seat?.leavers ?? [];
  if (!seat || !leaver) return [];
  return [
    `${leaver.name} quit this seat, and ${seat.name} took it over. A loss is ${leaver.name}’s, and a win ${seat.name}’s.`,
  ];
}

function correctionText(correction: Correction): string {
  const { atMs, reason } = correction;
  return `${timestamp(atMs)}: ${correctionWords('en', correction)}${reason && ` Reason: ${reason}`}`;
}
