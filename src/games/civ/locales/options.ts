import type { Honour } from '../../../../machines/civ/guild/types.ts';
import { defineCatalogue, type Locale } from '../../../platform/wording/index.ts';
import type { Naming } from './commands.ts';

/** `/options`, its subcommands and their parameters, by their English names. */
export const OPTIONS_COMMAND_WORDS = {
  options: ['опції', 'Rules for a public server', 'Правила для публічного сервера'],
  show: ['показати', 'Show which options are on', 'Показати, які опції ввімкнено'],
  votes: [
    'голосування',
    'Put players’ results and cancellations to a vote',
    'Виносити результати й переривання ігор на голосування',
  ],
  substitutes: ['заміни', 'Allow substitutes in games in play', 'Дозволити заміни в іграх, що тривають'],
  redrafts: [
    'редрафт',
    'Deal again once every player asks',
    'Роздавати нації знову, коли просять усі гравці',
  ],
  'hosts-manage': [
    'керує-хост',
    'Let only a gathering’s host and moderators kick and discard',
    'Виганяти й скасовувати збір можуть лише його хост і модератори',
  ],
  enabled: ['увімкнено', 'On or off', 'Увімкнути чи вимкнути'],
  'ready-expires': [
    'час-готовності',
    'Choose how long a player stays ready',
    'Обрати, скільки триває готовність гравця',
  ],
  minutes: ['хвилини', 'Leave it out for readiness that never expires', 'Без параметра готовність не минає'],
  'standing-ban': [
    'постійний-бан',
    'Ban a nation from every game, or lift that ban',
    'Забанити націю в усіх іграх або зняти цей бан',
  ],
  nation: ['нація', 'Naming a banned one lifts its ban', 'Якщо націю вже забанено, бан буде знято'],
  role: [
    'роль',
    'Choose the role for a rank, or for last season’s champion',
    'Обрати роль за ранг або для чемпіона минулого сезону',
  ],
  for: ['за', 'What the role is given for', 'За що видавати роль'],
  log: ['журнал', 'Choose the log channel', 'Обрати канал журналу'],
  channel: ['канал', 'Leave it out to keep no log', 'Без параметра журнал вимкнено'],
} satisfies Record<string, Naming>;

/** The parameter `role` of `/options role`. */
export const ROLE_WORDS = {
  role: ['роль', 'Leave it out to give none', 'Без параметра роль не видається'],
} satisfies Record<string, Naming>;

export const optionWords = defineCatalogue({
  en: {
    title: 'Options for public servers',
    on: 'On',
    off: 'Off',
    votes: 'Votes',
    substitutes: 'Substitutes',
    redrafts: 'Redrafts',
    hostsManage: 'Hosts manage',
    readyExpires: 'Ready expires',
    afterMinutes: 'After {minutes, plural, one {# minute} other {# minutes}}',
    readyUntil: 'until {time}',
    standingBans: 'Standing bans',
    roles: 'Roles',
    rank: 'Rank {rank}',
    champion: 'Last season’s champion',
    logChannel: 'Log channel',
  },
  uk: {
    title: 'Опції для публічних серверів',
    on: 'Увімкнено',
    off: 'Вимкнено',
    votes: 'Голосування',
    substitutes: 'Заміни',
    redrafts: 'Редрафт',
    hostsManage: 'Керує хост',
    readyExpires: 'Готовність минає',
    afterMinutes: 'Через {minutes, plural, one {# хвилину} few {# хвилини} other {# хвилин}}',
    readyUntil: 'до {time}',
    standingBans: 'Постійні бани',
    roles: 'Ролі',
    rank: 'Ранг {rank}',
    champion: 'Чемпіон минулого сезону',
    logChannel: 'Канал журналу',
  },
});

export function honourLabel(locale: Locale, honour: Honour): string {
  const say = optionWords[locale];
  return honour === 'champion' ? say(honour) : say('rank', { rank: honour });
}
