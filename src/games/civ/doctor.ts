import type { Config } from '../../platform/config/config.ts';
import { isLinkable } from '../../platform/discord/links.ts';
import type { Finding } from '../../platform/finding.ts';

/** Whether players can get from Discord to the site, and log in there. */
export function checkLeague({ publicUrl, discord }: Config): Finding[] {
  return [
    isLinkable(publicUrl)
      ? { isOk: true, detail: `Cards may link to ${publicUrl}.` }
      : {
          isOk: true,
          detail: `Discord refuses a button that leads to ${publicUrl}, so cards have no links to the site or to lobbies.`,
          fix: 'Set PUBLIC_URL to an address whose host has a dot in it.',
        },
    discord?.clientSecret
      ? { isOk: true, detail: 'Members can log in to the site.' }
      : {
          isOk: true,
          detail: 'Nobody can log in to the site.',
          fix: "Set DISCORD_CLIENT_SECRET from the application's OAuth2 page.",
        },
  ];
}
