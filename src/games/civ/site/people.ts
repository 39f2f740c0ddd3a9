/** Whom a moderator means by a name, an `@name`, a pasted mention or a Discord id. */
import { personOf, type Person } from '../../../../machines/civ/rules/authority.ts';
import type { Locale } from '../../../platform/wording/index.ts';
import { gameText } from '../locales/site/game.ts';
import { loginText } from '../locales/site/login.ts';
import { membersCalled, withoutMention } from '../players/lookup.ts';
import type { League } from './league.ts';
import { failureOf, type Failure } from './requests.ts';

/** `exceptId` is a player who cannot be meant, and so is no namesake. */
export async function personCalled(
  league: League,
  locale: Locale,
  typed: string,
  exceptId?: string,
): Promise<Person | Failure> {
  const players = await league.world.read(({ view }) =>
    membersCalled(view, typed).filter(({ id }) => id !== exceptId),
  );
  // They may never have signed up for a game, so whom the league lacks is put to Discord.
  const found =
    players.length > 0 ? players : await league.gate.memberships.called(league.id, withoutMention(typed));
  if (found === 'unknown')
    return { status: 503, reason: 'discordSilent', message: loginText[locale]('discordSilent') };

  const [person, namesake] = found;
  if (person && !namesake)
    return 'isBot' in person && person.isBot
      ? failureOf(locale, { reason: 'botCannotPlay' })
      : personOf(person);
  const reason = person ? 'ambiguousPerson' : 'unknownPerson';
  return { status: 422, reason, message: gameText[locale](reason, { name: typed }) };
}
