import type { Locale } from '../../platform/wording/index.ts';
import { guideWords } from '../locales/guide.ts';
import type { Guest } from './guest.ts';

const MAX_LINE_LENGTH = 300;

const NAME = /^[#\w[\]\\^`{|}-]+$/;

/** Does with a typed line what an IRC client would. Returns the reason, if it cannot. */
export function enterLine(guest: Guest, target: string, line: string, locale: Locale): string | undefined {
  const words = guideWords[locale];
  if (line.length > MAX_LINE_LENGTH || /\p{Cc}/u.test(line))
    return words('badLine', { max: MAX_LINE_LENGTH });
  const [, verb = 'say', rest = line] = /^\/(\S*)\s*(.*)$/s.exec(line) ?? [];
  const [, name = '', text = ''] = /^(\S*)\s*(.*)$/s.exec(rest) ?? [];
  const command = verb.toLowerCase();

  const send = (kind: 'message' | 'action', to: string, said: string): string | undefined => {
    if (to.startsWith('#') && !(guest.isInChannel && to.toLowerCase() === guest.channel))
      return words('notInChannel', { channel: to, home: guest.channel });
    guest.send(kind, to, said);
    return undefined;
  };

  if (command === 'join') guest.join();
  else if (!guest.isConnected) return words('offline');
  else if (command === 'part') guest.part();
  else if (command === 'quit') guest.disconnect();
  else if (command === 'nick' && NAME.test(name)) guest.rename(name);
  else if (command === 'msg' && NAME.test(name) && text) return send('message', name, text);
  else if (command === 'me' && rest) return send('action', target, rest);
  else if (command === 'say' && rest.trim()) return send('message', target, rest);
  else return words('commands');
  return undefined;
}
