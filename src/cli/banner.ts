import type { Config } from '../platform/config/config.ts';
import type { Game } from '../platform/game.ts';
import type { BannerRow } from '../platform/roles.ts';
import { configuredParts } from './roles.ts';

interface Options {
  games: Game[];
  roles: string[];
  /** A token that the operator chose is theirs to know, and stays out of the output. */
  showsToken: boolean;
}

/** Where to connect, for whoever has just run `troupe start`. */
export function banner(config: Config, { games, roles, showsToken }: Options): string {
  const { isTrial, publicUrl, opsToken, dataDir } = config;
  const rows: BannerRow[] = [];
  if (roles.includes('web')) {
    rows.push(isTrial ? ['Play', `${publicUrl}/trial`] : ['Site', publicUrl]);
    rows.push(['Console', `${publicUrl}/ops${showsToken ? `?token=${opsToken}` : ''}`]);
  }
  const parts = roles.flatMap((role) => configuredParts(role, games, config));
  rows.push(...parts.flatMap((part) => part.banner?.(config) ?? []));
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
