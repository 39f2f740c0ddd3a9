import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Guest, withoutPassword } from '../../src/trial/realm/guest.ts';
import { enterLine } from '../../src/trial/realm/typing.ts';
import { startNgircd } from '../support/ngircd.ts';

const patiently = (condition: () => unknown) => vi.waitUntil(condition, { timeout: 20_000, interval: 10 });

describe("the trial's IRC client", () => {
  it('does what its commands say, and sends nothing else', async () => {
    const ircd = await startNgircd();
    onTestFinished(() => ircd.stop());
    const [listener, guest] = [new Guest(ircd.url()), new Guest(ircd.url())];
    for (const each of [listener, guest]) {
      each.connect();
      await patiently(() => each.isInChannel);
    }
    const type = (line: string) => enterLine(guest, guest.channel, line, 'en');

    expect(type('hi\r\nQUIT')).toContain('one line');
    expect(type('x'.repeat(301))).toContain('300 characters');
    expect(type('/msg Guest')).toContain('/msg NICK TEXT');
    for (const line of ['привіт', '/me waves', '/MSG Guest psst', '/nick Ada', '/part']) {
      expect(type(line)).toBeUndefined();
    }
    await patiently(() => listener.lines.at(-1)?.text === 'PART');
    expect(listener.lines.slice(2)).toMatchObject([
      { kind: 'message', nick: 'Guest_', text: 'привіт', isPrivate: false },
      { kind: 'action', text: 'waves' },
      { kind: 'message', text: 'psst', isPrivate: true },
      { kind: 'event', text: 'NICK Ada' },
      { kind: 'event', nick: 'Ada' },
    ]);

    type('/quit');
    await patiently(() => !guest.isConnected);
    expect(type('anyone?')).toContain('/join');
    type('/join');
    await patiently(() => guest.isInChannel);
  });

  it.each([
    ['register Ada hunter2 Tall Poet', 'register Ada •••••• Tall Poet'],
    ['LOGIN Ada hunter2', 'LOGIN Ada ••••••'],
    ['NEWPASS hunter2', 'NEWPASS ••••••'],
    ['STATUS Ada', 'STATUS Ada'],
  ])('shows %s as %s', (typed, shown) => {
    expect(withoutPassword(typed)).toBe(shown);
  });
});
