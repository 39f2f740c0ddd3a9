import { vi } from 'vitest';
import { freePort, LOOPBACK } from '../../src/platform/setup/ports.ts';
import { runNgircd } from '../../src/trial/ngircd.ts';

export type TestNgircd = Awaited<ReturnType<typeof startNgircd>>;

/** A real ngircd on a free port. */
export async function startNgircd({ name = 'a.irc.test', extraConfig = '' } = {}) {
  const port = await freePort();
  let child = await runNgircd({ port, name, extraConfig });

  return {
    name,
    host: LOOPBACK,
    port,
    url: (channel = 'idlerpg') => `irc://${LOOPBACK}:${port}/${channel}`,
    output: () => child.output(),
    stop: () => child.kill('SIGKILL'),
    /** Kills it if it still runs, and brings it back on the same port. */
    async restart() {
      await child.kill('SIGKILL');
      child = await runNgircd({ port, name, extraConfig });
    },
  };
}

/** Two linked servers. `far.stop()` splits the network, and `heal()` mends it. */
export async function startLinkedNgircds({ extraConfig = '' } = {}) {
  const peer = (name: string) =>
    `${extraConfig}\n[Server]\nName = ${name}\nMyPassword = link\nPeerPassword = link\n`;
  const near = await startNgircd({ name: 'a.irc.test', extraConfig: peer('b.irc.test') });
  const far = await startNgircd({
    name: 'b.irc.test',
    extraConfig: `${peer('a.irc.test')}Host = ${near.host}\nPort = ${near.port}`,
  });
  const linked = () =>
    vi.waitUntil(() => far.output().includes('Server "a.irc.test" registered'), { timeout: 30_000 });
  await linked();

  return {
    near,
    far,
    async heal() {
      await far.restart();
      await linked();
    },
    async stop() {
      await Promise.all([near.stop(), far.stop()]);
    },
  };
}
