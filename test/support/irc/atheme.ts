import { join } from 'node:path';
import { scratchDir } from '../scratch.ts';

export const ATHEME = {
  commands: ['atheme-services'],
  isServer: true,
  packages: { 'apt-get': 'atheme-services' },
};

/** As in the packaged example, there is GHOST and no REGAIN. Certificates are turned on besides. */
const MODULES = {
  protocol: ['inspircd'],
  backend: ['opensex'],
  crypto: ['posix'],
  nickserv: [
    'main',
    'register',
    'identify',
    'logout',
    'ghost',
    'group',
    'status',
    'cert',
    'set_core',
    'set_noop',
  ],
  chanserv: ['main', 'register', 'op'],
  saslserv: ['main', 'plain', 'external'],
};

/** The arguments that link Atheme to a server. */
export function athemeArguments(name: string, uplinkPort: number, uplinkName: string) {
  const modules = Object.entries(MODULES).flatMap(([folder, names]) =>
    names.map((module) => `loadmodule "modules/${folder}/${module}";`),
  );
  const service = (nick: string) =>
    `${nick.toLowerCase()} { nick = "${nick}"; user = "services"; host = "${name}"; real = "Services"; };`;
  const dir = scratchDir({
    'services.db': 'DBV 12\n',
    'atheme.conf': `${modules.join('\n')}
    serverinfo {
      name = "${name}"; desc = "Services"; numeric = "00A"; recontime = 1; netname = "Test";
      adminname = "Test"; adminemail = "test@${name}"; registeremail = "test@${name}";
      maxlogins = 5; maxusers = 500; auth = none; casemapping = rfc1459; loglevel = { error; info; };
    };
    uplink "${uplinkName}" { host = "127.0.0.1"; port = ${uplinkPort}; password = "link"; };
    ${['NickServ', 'ChanServ', 'SaslServ'].map(service).join('\n')}
    general { flood_msgs = 7; flood_time = 10; commit_interval = 5; };
    `,
  });
  return ['-n', '-c', join(dir, 'atheme.conf'), '-l', join(dir, 'log'), '-p', join(dir, 'pid'), '-D', dir];
}
