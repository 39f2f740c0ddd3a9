import { realms } from '../games/idlerpg/settings/index.ts';
import { formatServer } from '../games/idlerpg/settings/realm.ts';
import type { Config } from '../platform/config/config.ts';
import type { Role } from './roles.ts';

interface Options {
  roles: Role[];
  /** A token that the operator chose is theirs to know, and stays out of the output. */
  showsToken: boolean;
}

/** Where to connect, for whoever has just run `troupe start`. */
export function banner(config: Config, { roles, showsToken }: Options): string {
  const { isTrial, publicUrl, opsToken, dataDir } = config;
  const rows: [label: string, value: string][] = [];
  if (roles.includes('web')) {
    rows.push(isTrial ? ['Play', `${publicUrl}/trial`] : ['Site', publicUrl]);
    rows.push(['Console', `${publicUrl}/ops${showsToken ? `?token=${opsToken}` : ''}`]);
  }
  if (roles.includes('irc')) {
    for (const { servers, channel } of Object.values(realms.of(config))) {
      rows.push(['IRC', `${formatServer(servers[0])}/${channel.replace(/^#(?!#)/, '')}`]);
    }
  }
  rows.push(['Data', dataDir]);

  return [
    '',
    isTrial
      ? 'Troupe is running a trial of both games, on this computer only.'
      : `Troupe is running: ${roles.join(', ')}.`,
    '',
    ...rows.map(([label, value]) => `  ${label.padEnd(9)}${value}`),
    '',
    `${isTrial ? 'Set IRC_URL or DISCORD_TOKEN to go live. ' : ''}Ctrl-C stops it.`,
    '',
  ].join('\n');
}
