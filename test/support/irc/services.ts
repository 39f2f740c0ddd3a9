import { vi } from 'vitest';
import { startChild } from '../../../src/platform/setup/child.ts';
import { requireProgram } from '../../../src/platform/setup/install.ts';
import { ANOPE, anopeArguments } from './anope.ts';
import { ATHEME, athemeArguments } from './atheme.ts';
import { startInspircd } from './inspircd.ts';
import { User } from './user.ts';
import { PATIENCE } from './wire.ts';

const NAME = 'services.insp.test';
const MODULES =
  'services_account hidechans deaf servprotect svshold sasl sslinfo ircv3_accounttag redirect muteban sakick';
const PACKAGES = {
  anope: { program: ANOPE, argumentsOf: anopeArguments },
  atheme: { program: ATHEME, argumentsOf: athemeArguments },
};

export const SERVICES = ['anope', 'atheme'] as const;
export type TestServices = Awaited<ReturnType<typeof startServices>>;

/** A real InspIRCd with real services linked to it: NickServ, ChanServ and SASL. See `User.registerAccount`. */
export async function startServices(name: (typeof SERVICES)[number]) {
  const { program, argumentsOf } = PACKAGES[name];
  const path = await requireProgram(program);
  const server = await startInspircd({
    peer: { name: NAME, linkPort: 1 },
    modules: MODULES.split(' '),
    extraConfig: `<uline server="${NAME}" silent="yes"> <sasl target="${NAME}" requiressl="no">`,
  });
  // Services listen on no port of their own.
  const child = await startChild(path, argumentsOf(NAME, server.linkPort, server.name), server.port);
  const stop = async () => {
    await Promise.all([child.kill('SIGKILL'), server.stop()]);
  };

  const place = { port: server.port, channel: '', bot: '' };
  try {
    const watcher = await User.connect('watcher', place);
    const isLinked = async () => /NickServ/.test(await watcher.exchange('ISON NickServ', / 303 /));
    await vi.waitUntil(isLinked, { ...PATIENCE, interval: 50 });
    await watcher.quit();
  } catch (cause) {
    await stop();
    throw new Error(`${name} did not link:\n${child.output()}`, { cause });
  }
  return {
    ...server,
    stop,
    /** Makes an account, with the tests' password, and leaves its nick free. */
    async createAccount(nick: string) {
      const owner = await User.connect(nick, place);
      await owner.registerAccount();
      await owner.quit();
    },
  };
}
