/** What moderators call things, in English and in Ukrainian. */
import type { GameRecord } from '../../../../machines/civ/game/types.ts';
import type { GameType, Mode } from '../../../../machines/civ/rules/modes.ts';
import type { Victory } from '../../../../machines/civ/rules/result.ts';
import { vocabulary } from '../locales/spellings.ts';

const COLUMN_WORDS = {
  game: 'game no, game number, game id, гра, номер гри, № гри',
  season: 'сезон',
  mode: 'game mode, режим, режим гри',
  type: 'game type, тип, тип гри',
  started: 'start, started at, start time, start date, початок, старт, розпочато',
  finished: 'finish, finished at, end, ended, end time, end date, кінець, завершення, завершено',
  player_id: 'discord id, user id, id гравця',
  player: 'name, nick, nickname, player name, гравець, нік, нікнейм, імʼя',
  nation: 'civ, civilization, civilisation, нація, цивілізація',
  winner: 'won, переможець, переміг',
  victory: 'victory type, перемога, тип перемоги',
  turns: 'turn, ходи, ходів, кількість ходів',
  status: 'state, статус, стан',
  bans: 'ban, бани',
  rating: 'рейтинг',
  rank: 'ранг',
  games: 'ігор, ігри',
  wins: 'перемог, перемоги',
};

export type Column = keyof typeof COLUMN_WORDS;

export const columnNamed = vocabulary<Column>(COLUMN_WORDS);

/** A heading that numbers games in one sheet, and only rows in another. */
export function isNumberSign(name: string): boolean {
  return /^(?:№|#|no\.?|номер)$/i.test(name);
}

export const modeNamed = vocabulary<Mode>({
  FFA: 'free for all, ффа',
  Duel: '1v1, дуель',
  Teams: 'team, teamer, команди, командна',
});

export const typeNamed = vocabulary<GameType>({
  Vanilla: 'ваніла, ванілла',
  Patch: 'патч',
  KEK: 'kek mod, кек',
  LEK: 'lekmod, лек',
});

const victoryKind = vocabulary<Victory>({
  domination: 'military, conquest, військова, домінування',
  science: 'scientific, наукова, наука',
  diplomacy: 'diplomatic, дипломатична, дипломатія',
  culture: 'cultural, tourism, туристична, туризм, культурна, культура',
  concession: 'conceded, cc, визнання переможця, визнання',
});

export function victoryNamed(text: string): Victory | undefined {
  return victoryKind(text.replace(/victory|перемога/i, ''));
}

export const statusNamed = vocabulary<GameRecord['status']>({
  finished: 'completed, завершена',
  cancelled: 'canceled, перервана, скасована',
  void: 'voided, анульована',
});

export const answerNamed = vocabulary<'yes' | 'no'>({
  yes: 'y, true, 1, +, ✓, ✔, ✅, 🏆, win, won, winner, так, істина, истина, переможець',
  no: 'n, false, 0, -, –, —, ❌, loss, lost, ні, хибність, ложь',
});

const blankNamed = vocabulary({ none: '-, –, —, n/a, null, немає' });

/** A dash or the like, typed to say that there is nothing to say. */
export function isBlank(text: string): boolean {
  return text === '' || (text.length <= 5 && blankNamed(text) !== undefined);
}

export const UNKNOWN_NATION = 'unknown';

export const unknownNamed = vocabulary({ [UNKNOWN_NATION]: '?, невідомо, невідома' });
