/** REGISTER and LOGIN, which on IRC need the sender in the channel. */
import { playerAt } from '../../../../../machines/idlerpg/protocol.ts';
import type { Identity } from '../../../../../machines/idlerpg/rules/identity.ts';
import { isDesHash } from '../../access/crypt.ts';
import { TWO_WORDS, type Action } from '../../commands/command.ts';
import { checkPassword, register } from '../../commands/seats.ts';
import type { IrcRequest } from './request.ts';

async function registerMember(
  request: IrcRequest,
  name: string,
  password: string,
  className: string,
): Promise<void> {
  if (request.isMember) await register(request, name, className, password);
  else request.say(request.words('notInChannel', { channel: request.bot.settings.channel }));
}

async function login(request: IrcRequest, name: string, password: string): Promise<void> {
  const { place, doorway, settings } = request.bot;
  const ifMissing = request.unknownLogin;
  const match = await checkPassword(request, (view) => view.byName(name), password, ifMissing);
  if (!match) return;
  const { entry, secret } = match;
  request.recognise(request.player ?? entry);

  const takeSeat = async (identity: Identity): Promise<void> => {
    const facts = await request.submit((view) => {
      if (view.entry(entry.id)?.presence === 'deleted') return undefined;
      return { to: playerAt(entry.id), event: { type: 'login', place, identity, secret } };
    }, ifMissing);
    if (facts && isDesHash(secret)) request.say(request.words('oldPassword'));
  };
  if (request.isMember) return takeSeat(request.who);
  doorway.expect(request.who, (visitor) => request.attempt(() => takeSeat(visitor)));
  request.say(request.words('loginWaits', { channel: settings.channel, name }));
}

export const entryCommands = {
  register: { takes: /^([^ ]+) ([^ ]+) (.+)$/s, run: registerMember },
  login: { takes: TWO_WORDS, run: login },
} satisfies Record<string, Action<IrcRequest>>;
