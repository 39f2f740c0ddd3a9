/** The last step of an erasure: the actors have replaced the member, and this does so wherever else they are. */
import { civ } from '../../../../machines/civ/index.ts';
import { gamesOf } from '../../../../machines/civ/member/merge.ts';
import type { CivDelivery } from '../../../../machines/civ/protocol.ts';
import {
  mentions,
  namesIn,
  withHeir,
  withoutSteamAccounts,
  type Erasure,
} from '../../../../machines/civ/rules/succession.ts';
import type { App } from '../../../platform/app.ts';
import { eraseFiles } from '../../../platform/erase.ts';
import { historyOf } from '../../../runtime/history.ts';
import { WorldEraser } from '../../../runtime/redis/erasure.ts';
import { forgetUploads } from '../saves/attach.ts';
import { Sessions } from '../site/login/sessions.ts';

export type ErasureDelivery = Extract<CivDelivery, { type: 'erasure' }>;

/** A history keeps only the beginning of a long value, as JSON in a string, whose fields cannot be told apart. */
const CLIPPED = /^[[{"].*…$/s;

export async function scrub(app: App, guildId: string, delivery: ErasureDelivery): Promise<void> {
  const { erasure, formerIds, saveIds } = delivery;
  const world = app.runtime.world(civ, guildId);
  await world.timekeeper.finishBroadcasts();
  for (const playerId of [erasure.playerId, ...formerIds])
    await scrubId(app, guildId, { ...erasure, playerId });
  await eraseFiles(app, world, (id) => saveIds.includes(id));
}

async function scrubId(app: App, guildId: string, { playerId, heir, traces }: Erasure): Promise<void> {
  const world = app.runtime.world(civ, guildId);
  const eraser = new WorldEraser(app, guildId);
  const names = [...new Set([...traces.names, ...(await namesInLists(eraser, playerId))])];
  const erasure = { playerId, heir, traces: { ...traces, names } };
  const ownHistories = await world.read(
    ({ view }) => new Set(gamesOf(view, heir.id).map(({ id }) => historyOf(`game/${id}`))),
  );
  for await (const { name, entries } of eraser.lists()) {
    const isOwn = ownHistories.has(name) || (name.startsWith('game/') && isNamedIn(entries, playerId));
    for (const entry of entries) {
      const fresh = scrubbed(entry, erasure, isOwn);
      if (fresh !== entry) await eraser.replaceEntry(name, entry, fresh);
    }
  }

  for (const { key, text } of await app.store.outbox(guildId)) {
    if (!key.startsWith('erasure/') && text.includes(playerId))
      await eraser.replaceDelivery(key, text, scrubbed(text, erasure));
  }
  await forgetUploads(app, guildId, playerId);
  await new Sessions(app).closeAll(playerId);
  await eraser.dropCommitsNaming(playerId);
}

/** The names that someone has acted under, which the actors may have long replaced. */
export async function namesInLists(eraser: WorldEraser, playerId: string): Promise<string[]> {
  const names = new Set<string>();
  for await (const { entries } of eraser.lists()) {
    for (const entry of entries.filter((text) => text.includes(playerId))) {
      for (const name of namesIn(JSON.parse(entry), playerId)) if (name) names.add(name);
    }
  }
  return [...names];
}

function isNamedIn(entries: string[], playerId: string): boolean {
  return entries.some((entry) => entry.includes(playerId));
}

/** Where nothing ties an entry to the member, only its cause is looked at: their name may be anyone's word. */
function scrubbed(text: string, erasure: Erasure, isOwnGame = false): string {
  const { traces, heir } = erasure;
  if (isOwnGame || mentions(text, erasure)) {
    const entry: unknown = JSON.parse(text, (_, value: unknown) =>
      typeof value === 'string' && CLIPPED.test(value) ? '…' : value,
    );
    return JSON.stringify(withHeir(isOwnGame ? withoutSteamAccounts(entry) : entry, erasure));
  }
  const causes = traces.names.flatMap((name) => ['discord', 'site'].map((edge) => [edge, name]));
  const field = (cause: string): string => `"cause":${JSON.stringify(cause)}`;
  return causes.reduce(
    (rest, [edge, name]) => rest.replace(field(`${edge}: ${name}`), field(`${edge}: ${heir.name}`)),
    text,
  );
}
