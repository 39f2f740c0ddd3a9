/** What moderators call things, in English and in Ukrainian. */
import type { GameRecord } from '../../machines/civ/game/types.ts';
import type { GameType, Mode } from '../../machines/civ/rules/modes.ts';
import { NATIONS, type NationId } from '../../machines/civ/rules/nations.ts';
import type { Victory } from '../../machines/civ/rules/result.ts';

/** Letter case, accents, spaces and punctuation make no difference. A word that is all symbols stays as it is. */
export function fold(text: string): string {
  const plain = text.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
  return plain.replaceAll(/[^\p{L}\p{N}]|ʼ/gu, '') || plain;
}

export type Vocabulary<Meaning> = (text: string) => Meaning | undefined;

/** Each meaning is also a word for itself. Its other words are separated by commas. */
function vocabulary<Meaning extends string>(
  words: Iterable<[Meaning, string]> | Record<Meaning, string>,
): Vocabulary<Meaning> {
  const entries = Symbol.iterator in words ? [...words] : (Object.entries(words) as [Meaning, string][]);
  const meanings = new Map(
    entries.flatMap(([meaning, others]) =>
      [meaning, ...others.split(', ')].filter(Boolean).map((word) => [fold(word), meaning]),
    ),
  );
  return (text) => meanings.get(fold(text));
}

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

export const victoryNamed = vocabulary<Victory>({
  domination: 'military, conquest, військова, домінування',
  science: 'scientific, наукова, наука',
  diplomacy: 'diplomatic, дипломатична, дипломатія',
  culture: 'cultural, tourism, туристична, туризм, культурна, культура',
  concession: 'conceded, cc, визнання переможця, визнання',
});

export const statusNamed = vocabulary<GameRecord['status']>({
  finished: 'completed, завершена',
  cancelled: 'canceled, перервана, скасована',
  void: 'voided, анульована',
});

export const answerNamed = vocabulary<'yes' | 'no'>({
  yes: 'y, true, 1, +, ✓, ✔, ✅, 🏆, win, won, winner, так, істина, истина, переможець',
  no: 'n, false, 0, -, –, —, ❌, loss, lost, ні, хибність, ложь',
});

const OTHER_NATION_NAMES: Partial<Record<NationId, string>> = {
  america: 'USA, США',
  aztecs: 'Aztec, The Aztecs',
  babylon: 'Вавілон',
  celts: 'The Celts',
  huns: 'The Huns, Гунни',
  inca: 'Incas, The Inca',
  iroquois: 'The Iroquois',
  maya: 'Mayans, The Maya, Майя',
  mongolia: 'Mongols, Монголи',
  netherlands: 'The Netherlands, Dutch, Голландія',
  ottomans: 'Ottoman, The Ottomans, Османська імперія',
  shoshone: 'The Shoshone',
  zulus: 'Zulu, The Zulus',
};

export const nationNamed = vocabulary(
  NATIONS.map(({ id, en, uk, key }): [NationId, string] => [
    id,
    `${en}, ${uk}, ${key}, ${OTHER_NATION_NAMES[id] ?? ''}`,
  ]),
);

const blankNamed = vocabulary({ none: '-, –, —, n/a, null, немає' });

/** A dash or the like, typed to say that there is nothing to say. */
export function isBlank(text: string): boolean {
  return text === '' || (text.length <= 5 && blankNamed(text) !== undefined);
}

export const UNKNOWN_NATION = 'unknown';

export const unknownNamed = vocabulary({ [UNKNOWN_NATION]: '?, невідомо, невідома' });
