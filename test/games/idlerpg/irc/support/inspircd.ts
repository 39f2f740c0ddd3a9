import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startChild } from '../../../../../src/platform/setup/child.ts';
import { requireProgram } from '../../../../../src/platform/setup/install.ts';
import { freePort } from '../../../../../src/platform/setup/ports.ts';
import { INSPIRCD } from '../../../../../src/platform/setup/programs.ts';
import { scratchDir } from '../../../../support/scratch.ts';

const MODULES = [
  'cap',
  'ssl_gnutls',
  'uhnames',
  'ircv3',
  'ircv3_chghost',
  'chghost',
  'sanick',
  'spanningtree',
];

/** How fast a client of the TLS port may talk before it is thrown off: a burst, then so many a second. */
export const FLOOD_LIMIT = { burst: 20, perSecond: 10 };

export type TestInspircd = Awaited<ReturnType<typeof startInspircd>>;

/** A real InspIRCd: `port` for the tests' users, and `tlsPort`, with flood limits, for the bot. */
export async function startInspircd(name = 'a.insp.test', peer = { name: 'b.insp.test', linkPort: 1 }) {
  const dir = scratchDir();
  const [caFile, keyFile, config] = ['cert.pem', 'key.pem', 'inspircd.conf'].map((file) => join(dir, file));
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=test';
  const output = ['-addext', 'subjectAltName=IP:127.0.0.1', '-keyout', keyFile!, '-out', caFile!];
  execFileSync('openssl', [...request.split(' '), ...output], { stdio: 'ignore' });

  const [port, tlsPort, linkPort] = [await freePort(), await freePort(), await freePort()];
  const limits = 'localmax="100" globalmax="100" resolvehostnames="no" useident="no" recvq="8192"';
  writeFileSync(
    config!,
    `<server name="${name}" description="Test" network="Test">
    <path datadir="${dir}" logdir="${dir}" runtimedir="${dir}">
    <dns server="127.0.0.1">
    ${MODULES.map((module) => `<module name="${module}">`).join('\n')}
    <sslprofile name="tls" provider="gnutls" certfile="${caFile}" keyfile="${keyFile}" dhfile="" requestclientcert="no">
    <bind address="127.0.0.1" port="${tlsPort}" type="clients" sslprofile="tls">
    <bind address="127.0.0.1" port="${linkPort}" type="servers">
    <bind address="127.0.0.1" port="${port}" type="clients">
    <connect allow="*" port="${tlsPort}" ${limits} fakelag="no"
      threshold="${FLOOD_LIMIT.burst}" commandrate="${FLOOD_LIMIT.perSecond * 1000}">
    <connect allow="*" ${limits} threshold="1000" commandrate="1000000">
    <link name="${peer.name}" ipaddr="127.0.0.1" port="${peer.linkPort}" sendpass="link" recvpass="link">
    <class name="all" commands="*" privs="*" usermodes="*" chanmodes="*">
    <type name="Root" classes="all">
    <oper name="root" password="secret" host="*@*" type="Root">`,
  );
  const args = ['--runasroot', '--nofork', '--nopid', '--nolog', '--config', config!];
  const child = await startChild(await requireProgram(INSPIRCD), args, port);
  return { name, port, tlsPort, linkPort, caFile: caFile!, stop: () => child.kill('SIGKILL') };
}
