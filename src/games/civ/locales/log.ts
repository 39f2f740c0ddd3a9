import { defineCatalogue } from '../../../platform/wording/index.ts';

/** The lines of the log channel, by the type of their entry. */
export const logWords = defineCatalogue({
  en: {
    kicked: '👢 {by} kicked {player} from a gathering for {game}.',
    imported: '📥 {by} imported a sheet.',
    importUndone: '↩️ {by} took the last import back.',
    discarded: '🗑️ {by} discarded a gathering for {game}.',
    cancelled: '🛑 {by} cancelled game {number}.',
    replaced: '🔁 {by} had {substitute} take over from {player} in game {number}.',
    amended: '⚖️ {by} amended game {number}.',
    voided: '⚖️ {by} voided game {number}.',
    restored: '⚖️ {by} restored game {number}.',
    substituted: '⚖️ {by} confirmed that someone else played a slot of game {number}.',
    suspended: '⛔ {by} suspended {player} for {days, plural, one {# day} other {# days}}.',
    pardoned: '🕊️ {by} pardoned {player}.',
    seasonStarted: '🎉 {by} started season {season}.',
    seasonUndone: '↩️ {by} undid season {season}.',
    reason: 'Reason: {reason}',
  },
  uk: {
    kicked: '👢 {by} виганяє {player} зі збору {game}.',
    imported: '📥 {by} імпортує таблицю.',
    importUndone: '↩️ {by} скасовує останній імпорт.',
    discarded: '🗑️ {by} скасовує збір {game}.',
    cancelled: '🛑 {by} перериває гру №{number}.',
    replaced: '🔁 {by} проводить заміну у грі №{number}: {substitute} замість {player}.',
    amended: '⚖️ {by} виправляє гру №{number}.',
    voided: '⚖️ {by} анулює гру №{number}.',
    restored: '⚖️ {by} відновлює гру №{number}.',
    substituted: '⚖️ {by} підтверджує, що у грі №{number} за слот грав інший гравець.',
    suspended: '⛔ {by} відсторонює {player} на {days, plural, one {# день} few {# дні} other {# днів}}.',
    pardoned: '🕊️ {by} знімає відсторонення з {player}.',
    seasonStarted: '🎉 {by} починає сезон {season}.',
    seasonUndone: '↩️ {by} скасовує сезон {season}.',
    reason: 'Причина: {reason}',
  },
});
