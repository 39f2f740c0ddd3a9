import { expect, vi, type TestContext } from 'vitest';
import type { z } from 'zod';
import { Network } from '../../../src/platform/irc/network.ts';
import { ircSettings } from '../../../src/platform/irc/settings.ts';
import { openLog } from '../../../src/platform/log.ts';
import { User } from './user.ts';
import { PATIENCE } from './wire.ts';

type Settings = Partial<z.input<typeof ircSettings>>;

let places = 0;

/** A channel and a nick of one test's own on a shared server, for a bot with no game behind it. */
export function placeOn({ onTestFinished }: TestContext, { port }: { port: number }) {
  const place = { port, channel: `#place${++places}`, bot: `Bot${places}` };
  const settingsWith = (settings: Settings = {}) =>
    ircSettings.parse({
      servers: [`irc://127.0.0.1:${port}`],
      channel: place.channel,
      nick: place.bot,
      linesPerSecond: 0,
      ...settings,
    });

  return {
    ...place,
    settingsWith,
    async connect(nick: string) {
      const user = await User.connect(nick, place);
      onTestFinished(() => void user.socket.destroy());
      return user;
    },
    /** Its log is told of no secret, so whatever the bot lets slip shows there. */
    async start(settings?: Settings) {
      const logged: string[] = [];
      const destination = { write: (line: string) => void logged.push(line) };
      const log = await openLog({ level: 'trace', format: 'json', destination });
      const network = new Network({ settings: settingsWith(settings), log });
      network.start({});
      onTestFinished(() => network.stop());
      const reports = (isOk: boolean, detail: RegExp) =>
        vi.waitFor(
          () => expect(network.condition).toEqual({ isOk, detail: expect.stringMatching(detail) }),
          PATIENCE,
        );
      const isIn = async () => {
        await reports(true, new RegExp(`^in ${place.channel} as ${place.bot} `));
        await vi.waitUntil(() => !network.connection!.channel.isCallingRoll, PATIENCE);
      };
      return { network, logged, reports, isIn };
    },
  };
}
