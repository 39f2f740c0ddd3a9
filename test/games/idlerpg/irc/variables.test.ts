import { join } from 'node:path';
import { expect, test } from 'vitest';
import { realms } from '../../../../src/games/idlerpg/settings/index.ts';
import { games } from '../../../../src/games/index.ts';
import { secretsOf } from '../../../../src/platform/config/config.ts';
import { loadConfig } from '../../../../src/platform/config/load.ts';
import { scratchDir } from '../../../support/scratch.ts';

const TOML = `[realms.main]
servers = ["ircs://a.example"]
nickserv = { password = "from-the-file", service = "AuthServ" }
tls = { key_file = "bot.key" }
[realms.other]
servers = ["ircs://b.example"]`;

function load(env: Record<string, string>, dotenv = '') {
  const cwd = scratchDir({ 'troupe.toml': TOML, '.env': dotenv });
  return { cwd, config: loadConfig(games, { env, cwd }) };
}

test('the connection’s variables fill in the realm main, and reach no other network', () => {
  const { cwd, config } = load(
    {
      IRC_USER_MODES: '+Bx',
      IRC_BIND_ADDRESS: '::1',
      IRC_SASL_MECHANISM: 'EXTERNAL',
      IRC_TLS_CERT_FILE: 'bot.pem',
      IRC_NICKSERV_PASSWORD: 'from-the-environment',
      IRC_ON_JOIN: 'PRIVMSG ChanServ :OP {channel}',
    },
    'IRC_ON_CONNECT="PRIVMSG Q :AUTH bot q;secret\\nMODE {nick} +x"',
  );
  const { main, other } = realms.of(config);
  expect(main.places.irc).toMatchObject({
    userModes: '+Bx',
    bindAddress: '::1',
    sasl: { mechanism: 'external' },
    tls: { certFile: join(cwd, 'bot.pem'), keyFile: join(cwd, 'bot.key') },
    nickserv: { password: 'from-the-environment', service: 'AuthServ' },
    onConnect: ['PRIVMSG Q :AUTH bot q;secret', 'MODE {nick} +x'],
    onJoin: ['PRIVMSG ChanServ :OP {channel}'],
  });
  expect(other).toEqual(realms.of(load({}).config).other);
  expect(secretsOf(config)).toEqual(['from-the-environment', 'q;secret']);
});

test.each([
  [
    { IRC_SASL_ACCOUNT: 'bot' },
    /^IRC_SASL_PASSWORD, which goes with IRC_SASL_ACCOUNT in the environment, is missing\.$/,
  ],
  [{ IRC_SASL_MECHANISM: 'scram' }, /^IRC_SASL_MECHANISM in the environment must be one of plain, external/],
  [{ IRC_ON_CONNECT: '/msg Q AUTH bot hush' }, /^IRC_ON_CONNECT in the environment must be a line(?!.*hush)/],
  [{ IRC_BIND_ADDRESS: 'vhost.example' }, /^IRC_BIND_ADDRESS in the environment must be an IP address/],
])('%j is refused by name', (env, message) => {
  expect(() => load(env)).toThrow(message);
});
