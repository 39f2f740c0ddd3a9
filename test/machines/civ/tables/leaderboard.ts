/** The leaderboard that stands in a channel: drawn every hour, and at once when much has changed. */
import { admin, HOUR_MS, MINUTE_MS, moderator, SETTINGS, stranger } from '../cast.ts';
import { leaderboardDrawn, ratingsChanged, refused, removed } from './expectations.ts';
import { guildTable } from './guild.ts';
import { guild, posted, setup } from './moves.ts';

const place = (by, channelId = 'top') => guild({ type: 'placeLeaderboard', by, channelId });
const remove = (by) => guild({ type: 'removeLeaderboard', by });
const hourly = { ...leaderboardDrawn, timers: { anHour: HOUR_MS } };

export const leaderboard = guildTable(
  [
    { from: 'newServer', on: place(admin), expect: refused('notSetUp') },
    { from: 'newServer', on: remove(admin), expect: refused('notSetUp') },
    { name: 'by a member', from: 'server', on: place(stranger), expect: refused('noAccess') },
    { name: 'by a member', from: 'placed', on: remove(stranger), expect: refused('noAccess') },
    {
      from: 'server',
      on: place(moderator),
      to: 'withLeaderboard',
      expect: { ...hourly, leaderboard: 'top' },
    },
    {
      name: 'it moves',
      from: 'placed',
      on: place(moderator, 'elsewhere'),
      afterMs: MINUTE_MS,
      expect: { ...hourly, leaderboard: 'elsewhere' },
    },
    {
      name: 'its message goes too',
      from: 'placed',
      on: remove(moderator),
      to: 'withoutLeaderboard',
      expect: {
        leaderboard: 'nowhere',
        sends: { to: 'posts/leaderboard', type: 'removeAll' },
        delivers: removed('leaderboard'),
      },
    },

    { from: 'placed', on: 'after anHour', expect: hourly },
    {
      name: 'the hour runs on',
      from: 'placed',
      on: 'ratingsChanged',
      afterMs: MINUTE_MS,
      expect: { ...leaderboardDrawn, sends: ratingsChanged(0) },
    },
    { from: 'server', on: 'ratingsChanged', expect: { sends: ratingsChanged(0) } },
    {
      from: 'placed',
      on: setup({ language: 'en' }),
      expect: { ...leaderboardDrawn, settings: { ...SETTINGS, language: 'en' } },
    },
    {
      from: 'placed',
      on: { type: 'startSeason', by: admin },
      expect: { ...leaderboardDrawn, season: 2, tells: 'seasonStarted' },
    },
    {
      from: 'placed',
      on: { type: 'configureSeason', by: admin, season: 1, steepLosses: true },
      expect: { ...leaderboardDrawn, steepSeasons: [1], sends: ratingsChanged(0) },
    },
  ],
  { placed: ['server', place(admin), posted('leaderboard', 'leaderboard')] },
);
