import { GUILD } from '../../../machines/civ/guild/types.ts';
import { civ } from '../../../machines/civ/index.ts';
import type { App } from '../../../src/platform/app.ts';
import { callerOf, setUp } from '../../games/civ/site/history.ts';

export const GUILD_ID = '900000000000000001';
export const INTERACTION_TOKEN = 'aW50ZXJhY3Rpb246dG9rZW4';

/** Plays Discord's part in one league. */
export async function openLeague(app: App) {
  const world = app.runtime.world(civ, GUILD_ID);
  const press = (name: string, to: any, event: any) =>
    world.submit(
      { to, event: { ...event, by: callerOf({ id: `id-${name.replace(/\W/g, '')}`, name }) } },
      { cause: name },
    );
  await setUp(world);

  async function gather(gameId: string, creator: string, ...guests: string[]) {
    await press(creator, GUILD, { type: 'createGame', gameId, mode: 'FFA', gameType: 'Vanilla' });
    for (const guest of guests) await press(guest, `game/${gameId}`, { type: 'toggleSeat' });
  }

  async function start(gameId: string, creator: string, ...guests: string[]) {
    await gather(gameId, creator, ...guests);
    for (const player of [creator, ...guests]) await press(player, `game/${gameId}`, { type: 'toggleReady' });
    await press(creator, `game/${gameId}`, { type: 'start', withDraft: false });
  }

  /** The menu `bans` then holds INTERACTION_TOKEN. */
  async function openBanMenu() {
    await gather('open', 'Mira');
    await press('Mira', 'game/open', {
      type: 'openBans',
      menuId: 'bans',
      language: 'en',
      secret: INTERACTION_TOKEN,
    });
  }

  return { world, press, gather, start, openBanMenu };
}
