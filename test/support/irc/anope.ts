import { join } from 'node:path';
import { scratchDir } from '../scratch.ts';

export const ANOPE = { commands: ['anope'], isServer: true, packages: { 'apt-get': 'anope' } };

/** Each is in Debian's stock configuration, which only root may read. There is no GHOST. */
const COMMANDS = {
  NickServ: ['register', 'identify', 'logout', 'recover', 'cert', 'group', 'status'],
  ChanServ: ['register'],
};

/** The arguments that link Anope to a server. */
export function anopeArguments(name: string, uplinkPort: number) {
  const dir = scratchDir();
  const services = Object.entries(COMMANDS).flatMap(([service, commands]) => [
    `service { nick = "${service}"; user = "services"; host = "${name}"; gecos = "Services" }`,
    ...commands.map(
      (command) => `module { name = "${service[0]!.toLowerCase()}s_${command}" }
      command { service = "${service}"; name = "${command.toUpperCase()}"; command = "${service.toLowerCase()}/${command}" }`,
    ),
  ]);
  const confDir = scratchDir({
    'services.conf': `uplink { host = "127.0.0.1"; port = ${uplinkPort}; password = "link" }
    serverinfo { name = "${name}"; description = "Services"; id = "00A"; pid = "${join(dir, 'pid')}"; motd = "none" }
    module { name = "inspircd3" }
    networkinfo { networkname = "Test"; nicklen = 31; userlen = 10; hostlen = 64; chanlen = 32; modelistsize = 100 }
    options {
      casemap = "rfc1459"; seed = 1; strictpasswords = yes; badpasslimit = 5; badpasstimeout = 1h
      updatetimeout = 5m; expiretimeout = 30m; readtimeout = 1s; warningtimeout = 4h; timeoutcheck = 1s; retrywait = 1s
    }
    module { name = "enc_sha256" }
    module { name = "m_sasl" }
    module {
      name = "nickserv"; client = "NickServ"; defaults = "killprotect ns_secure autoop"; regdelay = 0; modeonid = yes
      kill = 60s; enforceruser = "enforcer"; enforcerhost = "${name}"; releasetimeout = 1m; guestnickprefix = "Guest"
    }
    module { name = "ns_recover"; restoreonrecover = yes }
    module { name = "ns_register"; registration = "none" }
    module { name = "ns_cert"; max = 5 }
    module { name = "chanserv"; client = "ChanServ"; defaults = "keeptopic peace cs_secure" }
    module { name = "ns_set" }
    command { service = "NickServ"; name = "SET AUTOOP"; command = "nickserv/set/autoop" }
    module { name = "cs_mode" }
    command { service = "ChanServ"; name = "OP"; command = "chanserv/modes"; set = "OP" }
    privilege { name = "AUTOOP"; rank = 210; level = 5; flag = "O" }
    privilege { name = "OP"; rank = 160; level = 5; flag = "o" }
    privilege { name = "OPME"; rank = 150; level = 5; flag = "o" }
    ${services.join('\n')}
    `,
  });
  return [
    '--nofork',
    `--confdir=${confDir}`,
    `--dbdir=${dir}`,
    `--logdir=${dir}`,
    '--modulesdir=/usr/lib/anope',
  ];
}
