/** The ways into a character. Each place offers those that suit it. */
import type { PlayerId } from '../../../../machines/idlerpg/character.ts';
import { playerAt, REALM } from '../../../../machines/idlerpg/protocol.ts';
import { maskOf } from '../../../../machines/idlerpg/rules/identity.ts';
import { LINK_CODE_MINUTES } from '../../../../machines/idlerpg/rules/seats.ts';
import type { Entry, RealmView } from '../../../../machines/idlerpg/view/view.ts';
import type { Guess } from '../access/limits.ts';
import { newLinkCode, readLinkCode } from '../access/link-codes.ts';
import { hashPassword, verifyPassword } from '../access/passwords.ts';
import { formatWait } from '../locales/index.ts';
import { discordPlaces } from '../settings/place.ts';
import type { Request } from './request.ts';

/** Without a password, the sender's account is the only way back to the character. */
export async function register(
  request: Request,
  name: string,
  className: string,
  password?: string,
): Promise<void> {
  const { venue, who: identity, origin, chosenLocale: locale } = request;
  const { place, limits } = venue;
  const waitSeconds = limits.registrations.attempt(origin);
  if (waitSeconds)
    return request.say(
      request.words('tooManyRegistrations', { wait: formatWait(request.locale, waitSeconds) }),
    );

  let facts;
  try {
    const secret = password === undefined ? undefined : await hashPassword(password);
    facts = await request.submit({
      to: REALM,
      event: { type: 'register', place, name, class: className, identity, secret, locale },
    });
  } finally {
    if (!facts) limits.registrations.refund(origin);
  }
}

/** Resolves with the hash that the password matches. If there is none, the sender has been told why. */
export async function checkPassword(
  request: Request,
  find: (view: RealmView) => Entry | undefined,
  password: string,
  ifMissing: string,
): Promise<{ entry: Entry; secret: string } | undefined> {
  const { venue, who } = request;
  const { entry, secret } = await venue.world.read(({ view }) => {
    const found = find(view);
    return { entry: found, secret: found && view.character(found.id)?.secret };
  });
  if (!entry) {
    request.say(ifMissing);
    return undefined;
  }

  // The last player of a character has an allowance of their own, which a neighbour's guesses cannot use up.
  const seat = entry.seats?.[venue.place];
  const origin = seat && maskOf(seat) === maskOf(who) ? `${maskOf(who)} ${entry.id}` : request.origin;
  const verdict = await venue.limits.guess(origin, async () => {
    if (secret && (await verifyPassword(password, secret, request.oldEncoding))) return 'right';
    await request.turnDown(request.words(secret || entry.npc ? 'refused.wrongPassword' : 'noPassword'));
    return failedGuess(request);
  });
  if ('waitSeconds' in verdict)
    request.say(request.words('tooManyGuesses', { wait: formatWait(request.locale, verdict.waitSeconds) }));
  else if (secret && verdict.isRight) return { entry, secret };
  return undefined;
}

/** Back to the character that the sender's account played last. */
export async function loginByAccount(request: Request): Promise<void> {
  await request.tell({ type: 'loginByAccount', identity: request.who }, (view) => request.ownedIn(view));
}

export async function giveLinkCode(request: Request): Promise<void> {
  const { venue, player, who, words } = request;
  if (!player) return request.say(words('notLoggedIn'));
  if (discordPlaces(venue.realm).length === 0) return request.say(words('link.nowhere'));
  const { text, secret } = newLinkCode(player.id);
  const facts = await request.tell({ type: 'newLinkCode', account: who.account, secret }, (view) =>
    stillPlaying(request, view, player.id),
  );
  if (facts)
    request.say(words('link.code', { minutes: LINK_CODE_MINUTES, command: `/idle link code:${text}` }));
}

export async function redeemLinkCode(request: Request, text: string): Promise<void> {
  const { venue, who: identity } = request;
  const badCode = request.words('refused.badCode');
  const code = readLinkCode(text);
  const verdict = await venue.limits.guess(request.origin, async () => {
    const facts = await request.submit((view) => {
      // A deleted character would not even refuse.
      if (!code || view.entry(code.id)?.presence === 'deleted' || view.entry(code.id)?.npc) return undefined;
      return {
        to: playerAt(code.id),
        event: { type: 'link', place: venue.place, identity, secret: code.secret },
      };
    }, badCode);
    return facts ? 'right' : failedGuess(request);
  });
  if ('waitSeconds' in verdict)
    request.say(request.words('link.tooMany', { wait: formatWait(request.locale, verdict.waitSeconds) }));
}

function failedGuess({ isRepeat }: Request): Guess {
  return isRepeat ? 'repeated' : 'wrong';
}

function stillPlaying(request: Request, view: RealmView, id: PlayerId): Entry | undefined {
  const player = request.playerIn(view);
  return player?.id === id ? player : undefined;
}
