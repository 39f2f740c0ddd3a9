import type { PlayedElsewhere } from '../../../../../machines/civ/game/types.ts';
import { GAME_TYPES, MODE_LIMITS } from '../../../../../machines/civ/rules/modes.ts';
import { isVictory } from '../../../../../machines/civ/rules/result.ts';
import type { Locale } from '../../../../platform/wording/index.ts';
import { replyWords } from '../../locales/replies.ts';
import { nationNamed } from '../../locales/spellings.ts';
import { readTypedTime } from '../../sheets/typed-time.ts';
import type { Form } from '../game/form.ts';
import type { League } from '../league.ts';
import { personCalled } from '../people.ts';
import { failureOf, whole, type Failure } from '../requests.ts';

/** The fields of each seat, the winner's first. They are named as the options of `/game record` are. */
export const SEAT_FIELDS = Array.from({ length: MODE_LIMITS.FFA.maxPlayers }, (_, index) =>
  index === 0
    ? { player: 'winner', nation: 'winner-nation' }
    : { player: `player-${index + 1}`, nation: `nation-${index + 1}` },
);

export async function readReport(
  league: League,
  locale: Locale,
  form: Form,
): Promise<PlayedElsewhere | Failure> {
  const { field } = form;
  const gameType = GAME_TYPES.find((type) => type === field('type'));
  const victory = field('victory');
  const endedMs = await readTypedTime(field('date'), league.settings.timeZone);
  if (!gameType) return failureOf(locale, { reason: 'notPlayable' });
  if (!isVictory(victory)) return failureOf(locale, { reason: 'badVictory' });
  if (endedMs === undefined) return failureOf(locale, { reason: 'badDate' });

  const seats = await readSeats(league, locale, form);
  if ('status' in seats) return seats;
  const winnerId = field('winner') && (seats[0]?.id ?? '');
  return {
    gameType,
    seats,
    winnerId,
    victory,
    turns: whole(field('turns')),
    endedMs,
    reason: field('reason'),
  };
}

async function readSeats(
  league: League,
  locale: Locale,
  { field }: Form,
): Promise<PlayedElsewhere['seats'] | Failure> {
  const seats: PlayedElsewhere['seats'] = [];
  for (const names of SEAT_FIELDS) {
    const [player, nationName] = [field(names.player), field(names.nation)];
    if (!player && !nationName) continue;
    if (!player)
      return {
        status: 422,
        reason: 'nationWithoutPlayer',
        message: replyWords[locale]('nationWithoutPlayer'),
      };
    const nation = nationName ? nationNamed(nationName) : null;
    if (nation === undefined) return failureOf(locale, { reason: 'unknownNation' });
    const person = await personCalled(league, locale, player);
    if ('status' in person) return person;
    seats.push({ ...person, nation });
  }
  return seats;
}
