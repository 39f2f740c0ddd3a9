/** The commands that go otherwise on Discord than on IRC. */
import { playerAt } from '../../../../../machines/idlerpg/protocol.ts';
import { HIDDEN_MESSAGE_LENGTH } from '../../../../../machines/idlerpg/rules/penalties.ts';
import type { Entry } from '../../../../../machines/idlerpg/view/view.ts';
import { button } from '../../../../platform/discord/card.ts';
import { accountCommands } from '../../commands/account.ts';
import { adminCommands } from '../../commands/admin.ts';
import {
  checkPassword,
  giveLinkCode,
  loginByAccount,
  redeemLinkCode,
  register,
} from '../../commands/seats.ts';
import { explainTopic, TOPICS } from '../../locales/index.ts';
import { sendErrand, type ConnectionOrder } from '../../places/errands.ts';
import { discordPlaces } from '../../settings/place.ts';
import { paths } from '../../site/paths.ts';
import { isPlayable } from '../channel.ts';
import { CONTROLS } from './controls.ts';
import type { DiscordRequest } from './request.ts';

function ownCharacter(request: DiscordRequest): Promise<Entry | undefined> {
  return request.venue.world.read(({ view }) => request.ownedIn(view));
}

/** A seat in a channel that the bot cannot hear would be suspended at once. */
function mayEnter(request: DiscordRequest): boolean {
  const isOpen = isPlayable(request.venue.channel);
  if (!isOpen) request.say(request.text('closed'));
  return isOpen;
}

/** IRC parts a command's words at spaces, so a password with one could never be typed there. */
function isTypable(request: DiscordRequest, password: string): boolean {
  const isOneWord = /^\S+$/.test(password);
  if (!isOneWord) request.say(request.text('badPassword'));
  return isOneWord;
}

export async function join(request: DiscordRequest, name: string, className: string): Promise<void> {
  if (!mayEnter(request)) return;
  const own = await ownCharacter(request);
  if (own && (name === own.name || !(name || className))) return loginByAccount(request);
  if (!name || !className) return request.say(request.text('joinNeedsBoth'));
  await register(request, name, className);
}

export async function login(request: DiscordRequest, name: string, password: string): Promise<void> {
  if (!mayEnter(request)) return;
  const ifMissing = request.words('refused.noSuchCharacter');
  const match = await checkPassword(request, (view) => view.byName(name), password, ifMissing);
  if (!match) return;
  const { entry, secret } = match;
  const event = { type: 'login', place: request.venue.place, identity: request.who, secret } as const;
  await request.submit(
    (view) => (view.entry(entry.id)?.presence === 'deleted' ? undefined : { to: playerAt(entry.id), event }),
    ifMissing,
  );
}

/** Without a code it gives one, where the realm has another channel to use it in. */
export async function link(request: DiscordRequest, code: string): Promise<void> {
  if (code) return mayEnter(request) ? redeemLinkCode(request, code) : undefined;
  if (request.player && discordPlaces(request.venue.realm).length > 1) return giveLinkCode(request);
  request.say(request.text('linkNeedsCode'));
}

export async function setPassword(request: DiscordRequest, password: string): Promise<void> {
  if (isTypable(request, password)) await accountCommands.newpass.run(request, '', password);
}

export async function resetPassword(request: DiscordRequest, name: string, password: string): Promise<void> {
  if (isTypable(request, password)) await adminCommands.chpass.run(request, name, password);
}

/** Only a character keeps a language. */
export async function chooseLanguage(request: DiscordRequest, locale: string): Promise<void> {
  if (request.player) await accountCommands.lang.run(request, locale);
  else request.say(request.words('notLoggedIn'));
}

/** A command is too easily picked from Discord's list by mistake, so this asks first. */
export async function offerErasure(request: DiscordRequest): Promise<void> {
  const own = await ownCharacter(request);
  if (!own) return request.say(request.text('noCharacter'));
  request.say(request.text('erase.question', { name: own.name, level: own.level }));
  request.buttons.push(
    button(`${CONTROLS.erase}:${own.name}`, request.text('erase.button'), { style: 'Danger' }),
  );
}

/** By now the asker may be playing another character than the one that the question named. */
export async function erase(request: DiscordRequest, name: string): Promise<void> {
  await request.submit(
    (view) => {
      const own = request.ownedIn(view);
      const event = { type: 'removeMe', place: request.venue.place, account: request.who.account } as const;
      return own?.name === name ? { to: playerAt(own.id), event } : undefined;
    },
    request.text('erase.stale', { name }),
  );
}

export async function help(request: DiscordRequest, word: string): Promise<void> {
  const { app, world, connection } = request.venue;
  const topic = TOPICS.find((name) => name === word);
  const url = app.config.publicUrl + paths.help(world.id);
  await request.consult(({ view, locale }) => {
    const { text } = request;
    const length = connection.hasIntent('MessageContent') ? 0 : HIDDEN_MESSAGE_LENGTH;
    const costs = text('help.costs', { length });
    if (topic) return [explainTopic(locale, topic, view.rules), ...(topic === 'penalties' ? [costs] : [])];
    return [text('help.intro'), costs, text('help.more', { url })];
  });
}

export async function passToHolder(request: DiscordRequest, order: ConnectionOrder): Promise<void> {
  const { app, world } = request.venue;
  request.say((await sendErrand(app, world.id, order, request.locale)) ?? request.text('noHolder'));
}
