/** A small community with a little of everything that a backup has to hold. */
import { GUILD } from '../../../machines/civ/guild/types.ts';
import { civ } from '../../../machines/civ/index.ts';
import { idlerpg } from '../../../machines/idlerpg/index.ts';
import { playerAt, REALM } from '../../../machines/idlerpg/protocol.ts';
import { DEFAULT_SETTINGS } from '../../../machines/idlerpg/settings.ts';
import { attachSave } from '../../../src/games/civ/saves/attach.ts';
import type { App } from '../../../src/platform/app.ts';
import { seat, syntheticSave } from '../../games/civ/saves/synthetic.ts';
import { admin, orion, record, SETTINGS, trio, vega, zoria } from '../../machines/civ/cast.ts';
import { gearOf, importOf } from '../../machines/idlerpg/realm.ts';

export const GUILD_ID = '900000000000000001';

export function worldsOf({ runtime }: App) {
  const realm = runtime.world(idlerpg, 'main');
  const league = runtime.world(civ, GUILD_ID);
  const sender = (world: typeof realm | typeof league) => async (to: string, event: object) =>
    (await world.submit({ to, event } as never, { cause: 'test' })).facts;
  return { realm, league, toRealm: sender(realm), toLeague: sender(league) };
}

export async function found(app: App) {
  const { toRealm, toLeague } = worldsOf(app);
  await toRealm(REALM, { type: 'connected', settings: DEFAULT_SETTINGS });
  await toRealm(
    REALM,
    importOf({ Ann: { wait: 100, gear: gearOf(4) }, Bob: { class: 'Кобзар' }, Cal: { online: false } }),
  );
  await toRealm(playerAt(1), { type: 'spoke', length: 10 });
  await toRealm('map/main', { type: 'dropped', by: 2, item: { slot: 'ring', level: 9 } });

  await toLeague(GUILD, { type: 'setup', by: admin, settings: SETTINGS });
  await toLeague(GUILD, { type: 'beginImport', lastNumber: 1, season: 1 });
  await toLeague(GUILD, { type: 'importGames', games: [record(1, trio)], overwrite: false });
  for (const gameId of ['played', 'waiting', 'discarded']) {
    await toLeague(GUILD, { type: 'createGame', by: orion, gameId, mode: 'FFA', gameType: 'Patch' });
  }
  await toLeague('game/discarded', { type: 'discard', by: orion });
  for (const by of [vega, zoria]) await toLeague('game/played', { type: 'toggleSeat', by });
  for (const by of trio) await toLeague('game/played', { type: 'toggleReady', by });
  await toLeague('game/played', { type: 'start', by: orion, withDraft: false });
  const file = syntheticSave({
    turn: 99,
    seats: [seat('rome', 'Orion'), seat('poland', 'Vega'), seat('japan', 'Зоря')],
  });
  await attachSave(app, {
    guildId: GUILD_ID,
    gameId: 'played',
    by: vega,
    fileName: 'a.Civ5Save',
    file,
    cause: 'test',
  });
}
