import { defineCatalogue } from '../../../../platform/wording/index.ts';

/** Why no lobby was found, and what to do about it. */
export const lobbyMissText = defineCatalogue({
  en: {
    noKey:
      'This site has no Steam API key, so it cannot look for lobbies. Post the lobby’s link in the game’s thread.',
    keyRefused:
      'Steam refused this site’s API key. Tell whoever runs the bot, and post the lobby’s link in the game’s thread.',
    unreachable:
      'Steam is not answering. Try again in a moment, or post the lobby’s link in the game’s thread.',
    noSteamIds:
      'No player’s Steam account is known. The host can add Steam under Connections in Discord, then log in here again.',
    privateProfiles:
      'The players’ Steam profiles are private. The host has to make their profile and its game details public.',
    notPlaying:
      'Steam shows none of the players in Civilization V. The host has to be in the game, with public game details.',
    noLobby:
      'Steam shows the game running, but no lobby to join. Wait for the host to open one, or post its link in the game’s thread.',
    severalLobbies:
      'The players are in different lobbies. Ask the host to post the right link in the game’s thread.',
  },
  uk: {
    noKey: 'Сайт не має ключа Steam API, тож шукати лобі не може. Надішліть посилання на лобі в тред гри.',
    keyRefused:
      'Steam не прийняв ключ API цього сайту. Повідомте того, хто запускає бота, а посилання на лобі надішліть у тред гри.',
    unreachable: 'Steam не відповідає. Спробуйте за мить або надішліть посилання на лобі в тред гри.',
    noSteamIds:
      'Сайт не знає Steam жодного з гравців. Хост може додати Steam в інтеграціях Discord і ще раз увійти на сайт.',
    privateProfiles:
      'Профілі гравців у Steam приховані. Хост має відкрити свій профіль і відомості про ігри.',
    notPlaying:
      'Steam не бачить у Civilization V жодного з гравців. Хост має бути в грі й відкрити відомості про ігри.',
    noLobby:
      'Steam бачить гру, але не бачить відкритого лобі. Дочекайтеся, поки хост його створить, або надішліть посилання в тред гри.',
    severalLobbies: 'Гравці сидять у різних лобі. Попросіть хоста надіслати потрібне посилання в тред гри.',
  },
});
