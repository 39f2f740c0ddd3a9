import { ComponentType, TextInputStyle, type APIEmbedField } from 'discord.js';
import { lobbyLink, type Lobby } from '../../../../../machines/civ/rules/lobby.ts';
import { button, link, type Form, type Widget } from '../../../../platform/discord/card.ts';
import type { Locale } from '../../../../platform/wording/index.ts';
import { gameWords } from '../../locales/game.ts';
import { paths } from '../../site/paths.ts';
import { controlId } from '../controls.ts';
import type { CardData } from './card-data.ts';

export const LOBBY_INPUT = 'link';

const MAX_LINK_LENGTH = 200;

export function lobbyForm(locale: Locale, gameId: string): Form {
  const say = gameWords[locale];
  return {
    custom_id: controlId('lobby', gameId),
    title: say('steamLink'),
    components: [
      {
        type: ComponentType.Label,
        label: say('lobby'),
        description: say('lobbyHelp'),
        component: {
          type: ComponentType.TextInput,
          custom_id: LOBBY_INPUT,
          style: TextInputStyle.Short,
          placeholder: 'steam://joinlobby/8930/…',
          max_length: MAX_LINK_LENGTH,
        },
      },
    ],
  };
}

/** A form has to open even while Redis is away, so its button carries the server's language. */
export function lobbyFormButton({ game, locale }: CardData): Widget {
  return button(controlId('lobbyForm', game.id, locale), gameWords[locale]('steamLink'), { emoji: '🔗' });
}

export function lobbyField({ locale }: CardData, lobby: Lobby | null): APIEmbedField[] {
  return lobby ? [{ name: `🎮 ${gameWords[locale]('lobby')}`, value: `\`${lobbyLink(lobby)}\`` }] : [];
}

/** Discord opens no `steam://` address, so the button goes through the site's redirect. */
export function joinButton({ locale, siteUrl }: CardData, lobby: Lobby | null): Widget[] {
  if (!lobby || !siteUrl) return [];
  const url = siteUrl + paths.steamLobby(lobby.lobbyId, lobby.steamId ?? undefined);
  return [link(url, gameWords[locale]('joinLobby'), '🎮')];
}
