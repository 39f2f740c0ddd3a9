/** The commands by which players look after their own characters. */
import { ALIGNMENTS } from '../../../../../machines/idlerpg/character.ts';
import { playerAt, REALM } from '../../../../../machines/idlerpg/protocol.ts';
import { maskOf } from '../../../../../machines/idlerpg/rules/identity.ts';
import { originOf } from '../../../../platform/irc/origin.ts';
import { fallbackEncodingOf } from '../../../../platform/irc/settings.ts';
import { formatDuration, LOCALES } from '../../../../platform/wording/index.ts';
import { isDesHash } from '../../access/crypt.ts';
import { hashPassword, verifyPassword } from '../../access/passwords.ts';
import { alignmentName, causeName, formatChange, formatWait } from '../../locales/index.ts';
import { NOTHING, ONE_WORD, TWO_WORDS, type Action } from './command.ts';
import type { Request } from './request.ts';

const WHY_ENTRIES = 5;

async function register(request: Request, name: string, password: string, className: string): Promise<void> {
  const { bot, who: identity, words } = request;
  if (!request.isMember) return request.say(words('notInChannel', { channel: bot.settings.channel }));
  const origin = originOf(identity.host);
  const waitSeconds = bot.registrations.attempt(origin);
  if (waitSeconds)
    return request.say(words('tooManyRegistrations', { wait: formatWait(request.locale, waitSeconds) }));

  let facts;
  try {
    const secret = await hashPassword(password);
    const locale = bot.announcer.choices.get(request.recipient);
    facts = await request.submit({
      to: REALM,
      event: { type: 'register', name, class: className, identity, secret, locale },
    });
  } finally {
    if (!facts) bot.registrations.refund(origin);
  }
}

async function login(request: Request, name: string, password: string): Promise<void> {
  const { bot, who: identity, words } = request;
  if (!request.isMember) return request.say(words('notInChannel', { channel: bot.settings.channel }));
  const { entry, secret } = await bot.lease.world.read(({ view }) => {
    const named = view.byName(name);
    return { entry: named, secret: named && view.character(named.id)?.secret };
  });
  if (!entry) return request.say(words('refused.noSuchCharacter'));

  // The last player of a character has an allowance of their own, which a neighbour's guesses cannot use up.
  const isFamiliar = entry.identity && maskOf(entry.identity) === maskOf(identity);
  const origin = isFamiliar ? `${maskOf(identity)} ${entry.id}` : originOf(identity.host);
  const waitSeconds = bot.guesses.attempt(origin);
  if (waitSeconds)
    return request.say(words('tooManyGuesses', { wait: formatWait(request.locale, waitSeconds) }));
  if (!secret || !(await verifyPassword(password, secret, fallbackEncodingOf(bot.settings))))
    return request.say(words('refused.wrongPassword'));
  bot.guesses.refund(origin);

  request.recognise(request.player ?? entry);
  const letter = { to: playerAt(entry.id), event: { type: 'login', identity, secret } } as const;
  const facts = await request.submit(letter, words('refused.noSuchCharacter'));
  if (facts && isDesHash(secret)) request.say(request.words('oldPassword'));
}

async function newPassword(request: Request, password: string): Promise<void> {
  if (!request.player) return request.say(request.words('notLoggedIn'));
  await request.tell({ type: 'newPassword', secret: await hashPassword(password) });
}

async function why(request: Request): Promise<void> {
  const { bot, player, locale, words } = request;
  if (!player) return request.say(words('notLoggedIn'));
  const ledger = await bot.lease.world.log(playerAt(player.id), 'ledger', WHY_ENTRIES);
  const rows = ledger.map(({ wallMs, seconds, cause, other }) => {
    const agoSeconds = (bot.app.now() - wallMs) / 1000;
    return words('why.row', {
      isRecent: agoSeconds < 60,
      ago: formatDuration(locale, agoSeconds, { units: 1, accusative: true }),
      change: formatChange(locale, seconds),
      cause: causeName(locale, cause, other),
    });
  });
  request.say(rows.join(' ') || words('why.none'));
}

function telling(type: 'logout' | 'removeMe'): Action {
  return {
    takes: NOTHING,
    async run(request) {
      await request.tell({ type });
    },
  };
}

/** A command whose one argument is a keyword, in any letter case. */
function choosing<Choice extends string>(
  choices: readonly Choice[],
  run: (request: Request, choice: Choice) => Promise<void>,
): Action {
  return {
    takes: new RegExp(`^(${choices.join('|')})$`, 'i'),
    run: (request, word) => run(request, word.toLowerCase() as Choice),
  };
}

export const accountCommands = {
  register: { takes: /^([^ ]+) ([^ ]+) (.+)$/s, run: register },
  login: { takes: TWO_WORDS, run: login },
  logout: telling('logout'),
  align: choosing(ALIGNMENTS, async (request, alignment) => {
    if (!(await request.tell({ type: 'align', alignment }))) return;
    request.say(request.words('youAligned', { alignment: alignmentName(request.locale, alignment) }));
  }),
  class: {
    takes: /^(.+)$/s,
    async run(request, text) {
      if (await request.tell({ type: 'newClass', class: text }))
        request.say(request.words('classChanged', { class: text }));
    },
  },
  newpass: { takes: ONE_WORD, run: newPassword },
  removeme: telling('removeMe'),
  lang: choosing(LOCALES, async (request, locale) => {
    request.bot.announcer.choices.set(request.recipient, locale);
    if (request.player) await request.tell({ type: 'setLocale', locale });
    else request.say(request.words('localeChanged'));
  }),
  why: { takes: NOTHING, run: why },
} satisfies Record<string, Action>;
