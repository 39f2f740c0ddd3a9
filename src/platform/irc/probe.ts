import type { Finding } from '../finding.ts';
import { formatServer, type IrcUrl } from './address.ts';
import { dial } from './dial.ts';
import type { IrcSettings } from './settings.ts';

const PROBE_TIMEOUT_MS = 15_000;

const FIXES: [symptom: RegExp, fix: string][] = [
  [/SASL/, 'Check sasl.account and sasl.password, and that the network offers SASL.'],
  [/password/i, 'Check server_password.'],
  [/certificate|ENOENT/i, 'Use the name on the certificate, or point tls.ca_file at its authority.'],
  [/SSL|TLS/, 'Check that the port speaks TLS, or use irc:// in place of ircs://.'],
];

/** Registers with each server and leaves again. It joins nothing, and keeps off a running bot's nick. */
export function probeIrc(settings: IrcSettings): Promise<Finding[]> {
  const nick = `probe${String(process.pid).slice(-4)}`;
  return Promise.all(settings.servers.map((server) => probe(server, { ...settings, nick })));
}

async function probe(server: IrcUrl, settings: IrcSettings): Promise<Finding> {
  let isOk = false;
  const { client, transport, ended } = dial(server, settings, {
    welcomed() {
      isOk = true;
      client.raw('QUIT');
      transport.close();
    },
  });
  const timer = setTimeout(() => transport.fail('the server sent no welcome'), PROBE_TIMEOUT_MS);
  const reason = await ended;
  clearTimeout(timer);
  if (isOk) return { isOk, detail: `${formatServer(server)} lets the bot in` };
  const fix = FIXES.find(([symptom]) => symptom.test(reason))?.[1];
  return {
    isOk,
    detail: `${formatServer(server)}: ${reason}`,
    fix: fix ?? 'Check the address and the port, and that the server is up.',
  };
}
