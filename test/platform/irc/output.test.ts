import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { channelMessage, notice, spell } from '../../../src/platform/irc/output/lines.ts';
import { DEFAULT_PACE, isFlood, slower } from '../../../src/platform/irc/output/pace.ts';
import { Recipients } from '../../../src/platform/irc/output/recipients.ts';
import { MAX_LINES_PER_ASKER, MAX_NEWS, SendQueue } from '../../../src/platform/irc/output/send-queue.ts';
import { textOf } from '../../support/irc/wire.ts';

const [ann, hog] = [{ nick: 'ann' }, { nick: 'hog' }];

describe('the send queue', () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());

  /** A line a second, with its burst used up unless one is asked for. */
  function paced({ linesPerSecond = 1, burstLines = 0 } = {}) {
    const sent: string[] = [];
    const summarise = (skipped: number) => `skipped ${skipped}`;
    const write = (line: string) => void sent.push(line);
    const queue = new SendQueue({ linesPerSecond, burstLines: burstLines || 1, write, summarise });
    if (!burstLines) queue.protocol('PING');
    sent.length = 0;
    const after = (seconds: number) => {
      vi.advanceTimersByTime(seconds * 1000);
      return sent;
    };
    return { queue, after };
  }
  const times = (count: number, text: string) =>
    Array.from({ length: count }, (_, index) => `${text} ${index}`);

  test('sends a burst, and then keeps its pace', () => {
    const { queue, after } = paced({ linesPerSecond: 0.5, burstLines: 5 });
    queue.reply(ann, times(20, 'line'));
    expect(after(0)).toHaveLength(5);
    expect(after(10)).toHaveLength(10);
  });

  test('by default answers 30 askers within 35 s amid news and modes, in at most 25 lines in any 5 s', () => {
    const sent: { line: string; atMs: number }[] = [];
    const write = (line: string) => void sent.push({ line, atMs: performance.now() });
    const queue = new SendQueue({
      ...DEFAULT_PACE,
      write,
      nextModes: () => 'MODE',
      summarise: () => 'skipped',
    });
    // The burst is spent by then, which is the worst case.
    for (const line of times(20, 'news'.repeat(80))) queue.announce([line]);
    const askedMs = performance.now();
    for (const nick of times(30, 'asker')) queue.reply({ nick }, ['answer']);
    vi.advanceTimersByTime(120_000);

    const answers = sent.filter(({ line }) => line === 'answer');
    expect(answers).toHaveLength(30);
    expect(answers.at(-1)!.atMs - askedMs).toBeLessThanOrEqual(35_000);
    const within = (spanMs: number) =>
      Math.max(
        ...sent.map(
          (first) => sent.filter(({ atMs }) => atMs >= first.atMs && atMs <= first.atMs + spanMs).length,
        ),
      );
    expect(within(5000)).toBeLessThanOrEqual(25);
    // Stock InspIRCd takes ten lines at once, and then one a second.
    expect(within(100_000)).toBeLessThanOrEqual(110);
    // Endless modes leave the news one line in eleven.
    const news = sent.filter(({ line }) => line.startsWith('news'));
    expect(news).toHaveLength(Math.floor((sent.length - answers.length) / 11));
  });

  test('counts a long line as more than one', () => {
    const { queue, after } = paced();
    queue.reply(ann, times(10, 'ї'.repeat(239)));
    expect(after(9.5)).toHaveLength(5);
  });

  test('holds nothing back when pacing is off', () => {
    const { queue, after } = paced({ linesPerSecond: 0 });
    for (const line of times(500, 'news')) queue.announce([line]);
    expect(after(0)).toEqual(times(500, 'news'));
  });

  test('puts the protocol first, then each asker in turn, then the rest', () => {
    const { queue, after } = paced();
    queue.announce(['news']);
    queue.reply(hog, times(3, 'hog'));
    queue.reply(ann, ['ann']);
    queue.protocol('JOIN');
    queue.protocol('JOIN');
    expect(after(60)).toEqual(['JOIN', 'hog 0', 'ann', 'hog 1', 'hog 2', 'news']);
  });

  test('bounds what one asker is owed', () => {
    const { queue, after } = paced();
    for (const line of times(1000, 'hog')) queue.reply(hog, [line]);
    expect(after(2000)).toEqual(times(MAX_LINES_PER_ASKER, 'hog'));
  });

  test('follows a change of nick, and spends nothing on whoever has gone', () => {
    const { queue, after } = paced();
    const recipients = new Recipients();
    for (const nick of ['gone', 'unseen', 'ann']) {
      const to = recipients.find(nick);
      queue.reply(to, notice(to, `answer for ${nick}`));
      queue.aside(notice(to, `aside for ${nick}`));
    }
    recipients.forget('gone');
    recipients.rename('stranger', 'unseen');
    recipients.rename('ann', 'annie');
    recipients.rename('thief', 'ann');
    expect(after(2)).toEqual(['NOTICE annie :answer for ann', 'NOTICE annie :aside for ann']);
    expect(after(60)).toHaveLength(2);
  });

  test('lets no one player silence the channel, by asking or by making news', () => {
    const { queue, after } = paced();
    queue.announce(['levelled']);
    for (const line of times(100, 'aligned')) queue.announce([line], 'hog');
    queue.reply(hog, times(12, 'hog'));
    expect(after(60)).toEqual([
      ...times(10, 'hog'),
      'levelled',
      'hog 10',
      'hog 11',
      'aligned 99',
      'skipped 99',
    ]);
  });

  test('keeps the latest announcements, and accounts for every other', () => {
    const { queue, after } = paced();
    for (const line of times(100, 'news')) queue.announce([line]);
    const sent = after(600);
    expect(sent.filter((line) => line.startsWith('news'))).toEqual(times(100, 'news').slice(-MAX_NEWS));
    expect(sent.filter((line) => line.startsWith('skipped'))).toEqual([`skipped ${100 - MAX_NEWS}`]);
  });

  test('sums up now and then in a flood that never ends, while asides get their turn', () => {
    const { queue, after } = paced();
    for (let second = 0; second < 100; second++) {
      for (const line of times(3, 'news')) queue.announce([line]);
      queue.aside(['aside']);
      after(1);
    }
    expect(after(0).filter((line) => line.startsWith('skipped')).length).toBeGreaterThan(1);
    expect(after(0).filter((line) => line === 'aside').length).toBeGreaterThan(40);
  });
});

describe('after a flood', () => {
  test.each([
    [
      [0, 5],
      [1, 3],
    ],
    [
      [50, 100],
      [1, 5],
    ],
    [
      [1, 5],
      [0.5, 3],
    ],
    [
      [0.25, 1],
      [0.25, 1],
    ],
    [
      [0.1, 1],
      [0.1, 1],
    ],
  ])('a pace of %j becomes %j', ([linesPerSecond, burstLines], expected) => {
    expect(Object.values(slower({ linesPerSecond, burstLines }))).toEqual(expected);
  });

  test.each([
    ['Closing Link: bot.example (Excess Flood)', true],
    ['Closing link: (troupe@bot.example) [RecvQ exceeded]', true],
    ['Closing Link: bot.example (Ping timeout)', false],
  ])('whether "%s" tells of one: %s', (reason, expected) => {
    expect(isFlood(reason)).toBe(expected);
  });
});

describe('text on the wire', () => {
  const noticeToAnn = (text: string) => notice(ann, text).map((line) => spell(line)!);
  const awkward = fc.constantFrom(
    '\r\n',
    'QUIT :',
    '\x01',
    '\0',
    '\x03',
    '\u202E',
    ' ',
    'ї',
    '👋',
    'x'.repeat(90),
  );
  const texts = fc.string({
    unit: fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 3 })),
    size: 'large',
  });

  test('is whole characters, in lines that fit and hold no control code', () => {
    const visible = (text: string) => text.replace(/[\s\p{Cc}\p{Bidi_Control}]/gu, '');
    const property = fc.property(texts, (text) => {
      const lines = noticeToAnn(text);
      for (const line of lines) {
        expect(line).toMatch(/^NOTICE ann :[^\p{Cc}\p{Cs}\p{Bidi_Control}]+$/u);
        expect(Buffer.byteLength(line)).toBeLessThan(400);
      }
      expect(visible(lines.map(textOf).join(''))).toBe(visible(text));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test('breaks at the end of a sentence', () => {
    const sentence = `${'word '.repeat(50)}end.`;
    expect(noticeToAnn(`${sentence} ${sentence}`).map(textOf)).toEqual([sentence, sentence]);
  });

  test('cannot pass for a command to ChanServ', () => {
    expect(channelMessage('#c', '!kick is good')).toEqual(['PRIVMSG #c :» !kick is good']);
    expect(channelMessage('#c', 'Ann is good')).toEqual(['PRIVMSG #c :Ann is good']);
  });
});
