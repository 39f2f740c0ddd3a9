/** The small things that every page of a league names in the same way. */
import type { JSX } from 'hono/jsx/jsx-runtime';
import type { Person } from '../../../../machines/civ/rules/authority.ts';
import { nation, type NationId } from '../../../../machines/civ/rules/nations.ts';
import { rankIcon, type Rank } from '../../../../machines/civ/rules/rating.ts';
import type { RecordedVictory } from '../../../../machines/civ/rules/result.ts';
import { Badge, type Tone } from '../../../platform/web/components.tsx';
import { useLocale, useText } from '../../../platform/web/visit.ts';
import { gameWords } from '../locales/game.ts';
import { STATUS_NAMES, VICTORY_ICONS, VICTORY_NAMES } from '../locales/names.ts';
import { leagueText } from '../locales/site/league.ts';
import type { League } from './league.ts';
import type { ListedGame, ListedSeat, ListedStatus } from './listing.ts';
import { paths } from './paths.ts';

const STATUS_TONES: Record<ListedStatus, Tone> = {
  ongoing: 'good',
  noResult: 'plain',
  finished: 'gold',
  cancelled: 'bad',
};

export function useStatusName(status: ListedStatus): string {
  return status === 'noResult' ? useText(leagueText)(status) : useText(STATUS_NAMES[status]);
}

export function StatusBadge({ game }: { game: ListedGame }): JSX.Element {
  const text = useText(leagueText);
  return game.isVoid ? (
    <Badge tone="bad">{text('void')}</Badge>
  ) : (
    <Badge tone={STATUS_TONES[game.status]}>{useStatusName(game.status)}</Badge>
  );
}

export function PlayerLink({ league, player }: { league: Pick<League, 'id'>; player: Person }): JSX.Element {
  // <bdi> keeps a right-to-left name from reordering what stands beside it.
  return (
    <a class="player" href={paths.profile(league.id, player.id)}>
      <bdi>{player.name}</bdi>
    </a>
  );
}

function WithIcon({ icon, children }: { icon: string; children: string }): JSX.Element {
  return (
    <span class="with-icon">
      <span aria-hidden="true">{icon}</span> {children}
    </span>
  );
}

export function NationName({ id }: { id: NationId }): JSX.Element {
  return <WithIcon icon={nation(id).icon}>{nation(id)[useLocale()]}</WithIcon>;
}

export function SeatNation({ game, seat }: { game: ListedGame; seat: ListedSeat }): JSX.Element {
  if (seat.nation) return <NationName id={seat.nation} />;
  if (seat.modNation) return <WithIcon icon="🏳️">{seat.modNation}</WithIcon>;
  return <span class="muted">{useText(gameWords)(game.result ? 'unknownNation' : 'noNation')}</span>;
}

export function VictoryName({ victory }: { victory: RecordedVictory }): JSX.Element {
  return <WithIcon icon={VICTORY_ICONS[victory]}>{useText(VICTORY_NAMES[victory])}</WithIcon>;
}

export function Place({ place }: Pick<ListedSeat, 'place'>): JSX.Element {
  return place === null ? <></> : <span class="muted small">{useText(gameWords)('place', { place })}</span>;
}

export function Trophy(): JSX.Element {
  return (
    <span role="img" aria-label={useText(gameWords)('winner')}>
      🏆
    </span>
  );
}

export function RankStars({ rank }: { rank: Rank }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={useText(leagueText)('rankNumber', { rank })}>
      {rankIcon(rank)}
    </span>
  );
}

export function RatingDelta({ rating }: { rating: ListedSeat['rating'] }): JSX.Element {
  if (!rating) return <></>;
  const delta = rating.after - rating.before;
  const [tone, sign] = delta < 0 ? ['bad', '−'] : ['good', '+'];
  return <span class={`delta toned ${tone}`}>{`${sign}${Math.abs(delta)}`}</span>;
}
