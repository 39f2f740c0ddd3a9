import type { JSX } from 'hono/jsx/jsx-runtime';
import { hasHeld } from '../../../../machines/civ/game/queries.ts';
import { Day } from '../../../platform/web/components.tsx';
import { useText } from '../../../platform/web/visit.ts';
import { gameWords } from '../locales/game.ts';
import { leagueText } from '../locales/site/league.ts';
import { Trophy, Place, RatingDelta, SeatNation, StatusBadge, VictoryName } from './labels.tsx';
import type { League } from './league.ts';
import { lineUp, type ListedGame, type ListedSeat } from './listing.ts';
import { paths } from './paths.ts';

/** A row for each game, with everyone who played it. */
export function GameList({ league, games }: { league: League; games: ListedGame[] }): JSX.Element {
  const text = useText(gameWords);
  return (
    <ol class="game-list">
      {games.map((game) => (
        <li>
          <div class="game-name">
            <a href={paths.game(league.id, game.number)}>№{game.number}</a>
            <span class="muted small">{lineUp(game)}</span>
          </div>
          <ul class="game-seats">
            {game.seats.map((seat) => (
              <li class={seat.won ? 'won' : undefined}>
                <span class="seat-name">
                  {seat.won && <Trophy />} <bdi>{seat.name}</bdi>
                </span>
                {seat.nation || seat.modNation ? <SeatNation game={game} seat={seat} /> : '—'}
              </li>
            ))}
          </ul>
          <div class="game-state">
            <StatusBadge game={game} />
            {game.result?.victory && (
              <span class="small">
                <VictoryName victory={game.result.victory} />
              </span>
            )}
            <span class="muted small">
              {game.result?.turns && `${text('turnCount', { turns: game.result.turns })} · `}
              <Day unixMs={game.startedMs} />
            </span>
          </div>
        </li>
      ))}
    </ol>
  );
}

/** A seat that they quit is theirs too, but not its win. */
function seatFrom({ seats }: ListedGame, playerId: string): ListedSeat | undefined {
  const seat = seats.find((each) => hasHeld(each, playerId));
  if (!seat || seat.id === playerId) return seat;
  return { ...seat, ...seat.leavers?.find(({ id }) => id === playerId), won: false };
}

/** A card for each game, from one player's side. */
export function GameCards(props: { league: League; games: ListedGame[]; playerId: string }): JSX.Element {
  const text = useText(leagueText);
  return (
    <ol class="game-cards">
      {props.games.map((game) => {
        const seat = seatFrom(game, props.playerId);
        return (
          <li class={seat?.won ? 'won' : undefined}>
            <div class="card-head">
              <a href={paths.game(props.league.id, game.number)}>
                {text('gameNumber', { number: game.number })}
              </a>
              <StatusBadge game={game} />
            </div>
            <span class="muted small">
              {lineUp(game)} · <Day unixMs={game.startedMs} />
            </span>
            {seat && (
              <div class="card-head">
                <SeatNation game={game} seat={seat} />
                <span>
                  {seat.won ? <Trophy /> : <Place place={seat.place} />} <RatingDelta rating={seat.rating} />
                </span>
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
