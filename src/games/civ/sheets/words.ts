/** What moderators call things, in English and in Ukrainian. */
import type { GameRecord } from '../../../../machines/civ/game/types.ts';
import type { GameType, Mode } from '../../../../machines/civ/rules/modes.ts';
import type { RecordedVictory } from '../../../../machines/civ/rules/result.ts';
import { vocabulary } from '../locales/spellings.ts';

const COLUMN_WORDS = {
  game: 'game no, game number, game id, гра, номер гри, № гри',
  season: 'сезон',
  mode: 'game mode, режим, режим гри',
  type: 'game type, тип, тип гри',
  date: 'played, played on, date played, game date, дата, дата гри',
  clock: 'time, час',
  started: 'start, started at, start time, start date, початок, старт, розпочато',
  finished: 'finish, finished at, end, ended, end time, end date, кінець, завершення, завершено',
  player_id: 'discord id, user id, id гравця',
  player: 'name, nick, nickname, player name, гравець, нік, нікнейм, імʼя',
  nation: 'civ, civilization, civilisation, нація, цивілізація',
  winner: 'won, переможець, переміг',
  winner_name: 'winners, won by, переможці, імʼя переможця',
  result: 'outcome, win, w/l, win/loss, результат, підсумок',
  place: 'placement, місце',
  victory: 'victory type, перемога, тип перемоги',
  turns: 'turn, ходи, ходів, кількість ходів',
  status: 'state, статус, стан',
  bans: 'ban, бани',
  season_name: 'назва сезону',
  steep_losses: 'більші втрати',
  current_season: 'поточний сезон',
  rating: 'рейтинг',
  rank: 'ранг',
  games: 'ігор, ігри',
  wins: 'перемог, перемоги',
};

export type Column = keyof typeof COLUMN_WORDS;

export const columnNamed = vocabulary<Column>(COLUMN_WORDS);

/** Headings of a sheet with a row for each game. */
export const sideNamed = vocabulary({
  players: 'participants, гравці, учасники',
  loser: 'lost, переможений, програв',
  losers: 'переможені, програли',
  loser_nation: 'loser civ, loser civilization, нація переможеного',
  loser_id: 'id переможеного',
  winner_nation: 'winner civ, winner civilization, winning civ, нація переможця',
  winner_id: 'id переможця',
});

/** What is left of a heading such as P1, Player 2 Civ or 3rd, without its number. */
export const seatWordNamed = vocabulary({
  player: 'p, seat, учасник',
  nation: 'p civ, player civ, player nation, player civilization, нація гравця',
  player_id: 'id, p id',
  loser: 'переможений',
  ordinal:
    'st, nd, rd, th, st place, nd place, rd place, th place, місце, е місце, є місце, ше місце, ге місце, тє місце, те місце',
});

/** A heading that numbers games in one sheet, and only rows in another. */
export function isNumberSign(name: string): boolean {
  return /^(?:№|#|no\.?|номер)$/i.test(name);
}

/** Headings that mean a place in one sheet, and a seat or a rank in another. */
export const positionNamed = vocabulary({ position: 'pos, rank, позиція' });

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

const victoryKind = vocabulary<RecordedVictory>({
  domination: 'military, conquest, військова, домінування',
  science: 'scientific, наукова, наука',
  diplomacy: 'diplomatic, дипломатична, дипломатія',
  culture: 'cultural, tourism, туристична, туризм, культурна, культура',
  concession: 'conceded, cc, визнання переможця, визнання',
  time: 'score, points, за часом, часова, час, за очками, очки',
});

export function victoryNamed(text: string): RecordedVictory | undefined {
  return victoryKind(text.replace(/victory|перемога/i, ''));
}

export const statusNamed = vocabulary<GameRecord['status']>({
  finished: 'completed, завершена',
  cancelled: 'canceled, перервана, скасована',
  void: 'voided, анульована',
});

/** The status of an export's row that holds an opening rating instead of a seat. */
export const OPENING_STATUS = 'opening';

export const openingNamed = vocabulary({ [OPENING_STATUS]: 'opening rating, початковий рейтинг' });

/** And of one that tells of a season in which nothing was played. */
export const SEASON_STATUS = 'season';

export const answerNamed = vocabulary<'yes' | 'no'>({
  yes: 'y, true, 1, +, ✓, ✔, ✅, 🏆, x, х, *, w, win, won, winner, victory, так, перемога, переміг, виграв, істина, истина, переможець',
  no: 'n, false, 0, -, –, —, ❌, l, loss, lose, lost, loser, defeat, quit, ні, поразка, програв, хибність, ложь',
});

const MEDALS = ['🥇', '🥈', '🥉'];

/** Takes `2`, `2nd`, `#2`, `2-ге` and `🥈`. */
export function placeNamed(text: string): number | undefined {
  const [, digits] =
    /^[#№]?\s*(\d\d?)(?:[.,]0*|st|nd|rd|th|-?[шгт]?[еє])?(?:\s+(?:place|місце))?$/i.exec(text) ?? [];
  return Number(digits ?? MEDALS.indexOf(text) + 1) || undefined;
}

export const unplacedNamed = vocabulary({ none: '?, unknown, dnf, quit, left, невідомо, вийшов, лів' });

export const totalNamed = vocabulary({
  total: 'totals, grand total, sum, average, разом, усього, всього, итого, середнє',
});

const blankNamed = vocabulary({ none: '-, –, —, n/a, null, немає' });

/** A dash or the like, typed to say that there is nothing to say. */
export function isBlank(text: string): boolean {
  return text === '' || (text.length <= 5 && blankNamed(text) !== undefined);
}

export const UNKNOWN_NATION = 'unknown';

export const unknownNamed = vocabulary({ [UNKNOWN_NATION]: '?, невідомо, невідома' });
