/** The IRC section of `troupe doctor`. It goes by a spare nick, so it can run beside the bot. */
import type { Finding } from '../finding.ts';
import { formatServer, type IrcUrl } from './address.ts';
import { dial } from './dial.ts';
import { rehearse, type Expectations } from './rehearsal.ts';
import type { IrcSettings } from './settings.ts';

const PROBE_TIMEOUT_MS = 15_000;

const FIXES: [symptom: RegExp, fix: string][] = [
  [/SASL/, 'Check the sasl settings, and that the network offers SASL.'],
  [/password/i, 'Check server_password.'],
  [/EADDRNOTAVAIL|\bbind\b/, 'Check that bind_address is an address of this computer.'],
  [/ENOENT|EACCES|PEM|DECODER|key values/, 'Check the files that the tls settings name.'],
  [/certificate/i, 'Use the name on the certificate, or point tls.ca_file at its authority.'],
  [/SSL|TLS/, 'Check that the port speaks TLS, or use irc:// in place of ircs://.'],
];

/** Registers with each server. On the first that lets it in, it then goes the whole way into the channel. */
export async function probeIrc(settings: IrcSettings, expectations: Expectations = {}): Promise<Finding[]> {
  const nick = `probe${String(process.pid).slice(-4)}`;
  const findings = await Promise.all(settings.servers.map((server) => knock(server, { ...settings, nick })));
  const open = settings.servers.find((_, index) => findings[index]?.isOk);
  return open ? [...findings, ...(await rehearse(open, settings, nick, expectations))] : findings;
}

async function knock(server: IrcUrl, settings: IrcSettings): Promise<Finding> {
  const address = formatServer(server);
  let finding: Finding | undefined;
  const { client, transport, ended } = dial(server, settings, {
    fellBack(reason) {
      finding = {
        isOk: true,
        detail: `${address}: ${reason}, so the bot turns to NickServ`,
        fix: fixFor(reason),
      };
    },
    welcomed() {
      finding ??= { isOk: true, detail: `${address} lets the bot in` };
      client.raw('QUIT');
      transport.close();
    },
  });
  const timer = setTimeout(() => transport.fail('the server sent no welcome'), PROBE_TIMEOUT_MS);
  const reason = await ended;
  clearTimeout(timer);
  return finding ?? { isOk: false, detail: `${address}: ${reason}`, fix: fixFor(reason) };
}

function fixFor(reason: string): string {
  const [, fix] = FIXES.find(([symptom]) => symptom.test(reason)) ?? [];
  return fix ?? 'Check the address and the port, and that the server is up.';
}
