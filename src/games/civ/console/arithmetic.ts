/** One game's part in one member's rating, in words. */
import { lossOf, rankOf, type Loss } from '../../../../machines/civ/rules/rating.ts';
import type { RatingChange } from '../../../../machines/civ/view/types.ts';

/** A loss is a whole number of 8,000ths, which six decimals show exactly. */
function figure(amount: number): string {
  return String(Number(amount.toFixed(6)));
}

function product({ base, multiplier, steepness }: Loss): string {
  return [base, multiplier, ...(steepness === 1 ? [] : [steepness])].map(figure).join(' × ');
}

function outcome(points: number): string {
  const exact = figure(points);
  return exact.includes('.') ? `${exact}, rounded to ${Math.round(Number(exact))}` : exact;
}

function ranked({ name, before }: RatingChange): string {
  return `${name} (${before}, rank ${rankOf(before)})`;
}

export function arithmeticOf(
  own: RatingChange,
  winner: RatingChange,
  seats: RatingChange[],
  steepLosses: boolean,
): string {
  const lossFor = ({ before }: RatingChange): Loss => lossOf(before, winner.before, steepLosses);
  if (own === winner) {
    const losers = seats.filter((seat) => seat !== winner);
    const terms = losers.map((loser) => `${product(lossFor(loser))} from ${ranked(loser)}`);
    const gain = losers.reduce((sum, loser) => sum + lossFor(loser).points, 0);
    return `Won at rank ${rankOf(own.before)}: ${terms.join(' + ')} = ${outcome(gain)}.`;
  }
  const loss = lossFor(own);
  const floor = loss.points > own.before ? ' A rating stops at 0.' : '';
  return `Lost at rank ${rankOf(own.before)} to ${ranked(winner)}: ${product(loss)} = ${outcome(loss.points)}.${floor}`;
}
