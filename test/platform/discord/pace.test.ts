import { expect, test } from 'vitest';
import { PACE, PacedRest } from '../../../src/platform/discord/paced-rest.ts';

test('a backlog of requests all goes out, and none of it ahead of the pace', async () => {
  const sent: { number: number; afterMs: number }[] = [];
  const startMs = performance.now();
  const rest = new PacedRest({
    makeRequest: async (url) => {
      sent.push({ number: Number(url.split('/').at(-1)), afterMs: performance.now() - startMs });
      return Response.json({}) as never;
    },
  });
  const numbers = Array.from({ length: 3 * PACE.size }, (_, number) => number);
  await Promise.all(numbers.map((number) => rest.get(`/guilds/${number}`, { auth: false })));

  // One slot of grace, for timers that round.
  const earliestMs = (number: number) => (1000 * (number - PACE.size)) / PACE.perSecond;
  expect(sent.filter(({ number, afterMs }) => afterMs < earliestMs(number))).toEqual([]);
  expect(sent.map(({ number }) => number).toSorted((a, b) => a - b)).toEqual(numbers);
});
