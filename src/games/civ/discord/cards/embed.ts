import type { APIEmbed } from 'discord.js';
import { textCard, type Card, type Widget } from '../../../../platform/discord/card.ts';

export const COLOURS = {
  gathering: 0xfee75c,
  ongoing: 0x57f287,
  finished: 0xd4af37,
  cancelled: 0xed4245,
  plain: 0x5865f2,
  warning: 0xe67e22,
};

export function embedCard(embed: APIEmbed, ...rows: Widget[][]): Card {
  return { ...textCard('', ...rows), embeds: [{ color: COLOURS.plain, ...embed }] };
}
