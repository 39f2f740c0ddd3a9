import { expect, test } from 'vitest';
import { realmSettings } from '../../../../src/games/idlerpg/settings/realm.ts';

const servers = ['irc://host'];

test('a realm’s bot has the game’s names by default', () => {
  expect(realmSettings.parse({ servers })).toMatchObject({
    nick: 'IdleRPG',
    username: 'idlerpg',
    realname: 'IdleRPG on Troupe',
    channel: '#idlerpg',
  });
});

test.each([{ nick: 'two words' }, { rules: { mapWidth: 1_000_000 } }, { sped: 2 }])(
  '%j is refused',
  (table) => {
    expect(realmSettings.safeParse({ servers, ...table }).success).toBe(false);
  },
);
