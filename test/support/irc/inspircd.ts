import { join } from 'node:path';
import { startChild } from '../../../src/platform/setup/child.ts';
import { requireProgram } from '../../../src/platform/setup/install.ts';
import { freePort } from '../../../src/platform/setup/ports.ts';
import { INSPIRCD } from '../../../src/platform/setup/programs.ts';
import { scratchDir } from '../scratch.ts';
import { makeCertificate } from './certificate.ts';

const MODULES = 'cap ssl_gnutls uhnames ircv3 ircv3_chghost chghost sanick spanningtree'.split(' ');

/** How fast a client of the TLS port may talk before it is thrown off: a burst, then so many a second. */
export const FLOOD_LIMIT = { burst: 20, perSecond: 10 };

export type TestInspircd = Awaited<ReturnType<typeof startInspircd>>;

/**
 * A real InspIRCd with three ports for clients: `port` has no limits, `tlsPort` has FLOOD_LIMIT, and `stockPort`
 * has the limits that Debian ships. `OPER root secret` gives every right.
 */
export async function startInspircd({
  name = 'a.insp.test',
  peer = { name: 'b.insp.test', linkPort: 1 },
  modules = [] as string[],
  extraConfig = '',
} = {}) {
  const { certFile, keyFile } = makeCertificate();
  const [port, tlsPort, stockPort] = [await freePort(), await freePort(), await freePort()];
  const linkPort = await freePort();
  const limits = 'localmax="500" globalmax="500" resolvehostnames="no" useident="no" recvq="8192"';
  const dir = scratchDir({
    'inspircd.conf': `<server name="${name}" description="Test" network="Test">
    <path datadir="${scratchDir()}">
    <dns server="127.0.0.1">
    ${[...MODULES, ...modules].map((module) => `<module name="${module}">`).join('\n')}
    <sslprofile name="tls" provider="gnutls" certfile="${certFile}" keyfile="${keyFile}" dhfile="" hash="sha256">
    <bind address="127.0.0.1" port="${tlsPort}" type="clients" sslprofile="tls">
    <bind address="127.0.0.1" port="${linkPort}" type="servers">
    <bind address="127.0.0.1" port="${stockPort}" type="clients">
    <bind address="127.0.0.1" port="${port}" type="clients">
    <connect allow="*" port="${tlsPort}" ${limits} fakelag="no"
      threshold="${FLOOD_LIMIT.burst}" commandrate="${FLOOD_LIMIT.perSecond * 1000}">
    <connect allow="*" port="${stockPort}" ${limits} threshold="10">
    <connect allow="*" ${limits} threshold="1000" commandrate="1000000">
    <link name="${peer.name}" ipaddr="127.0.0.1" port="${peer.linkPort}" sendpass="link" recvpass="link">
    <class name="all" commands="*" privs="*" usermodes="*" chanmodes="*">
    <type name="Root" classes="all">
    <oper name="root" password="secret" host="*@*" type="Root">
    ${extraConfig}`,
  });
  const args = ['--runasroot', '--nofork', '--nopid', '--nolog', '--config', join(dir, 'inspircd.conf')];
  const child = await startChild(await requireProgram(INSPIRCD), args, port);
  return { name, port, tlsPort, stockPort, linkPort, caFile: certFile, stop: () => child.kill('SIGKILL') };
}
