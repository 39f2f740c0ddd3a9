/** What takes the place of a damaged field of a world's `meta`. The records have all that is needed. */
import { META_SHAPES, isSound, type MetaField } from '../../runtime/redis/stored-meta.ts';
import type { Meta } from '../../runtime/store/store.ts';
import { versionsOf } from '../../runtime/versions.ts';
import type { World } from '../../runtime/world.ts';
import type { App } from '../app.ts';

export const META_KEY = 'meta';

type Texts = Partial<Record<MetaField, string>>;

export async function damagedMeta(app: App, world: World): Promise<Texts> {
  const stored = Object.entries(await app.redis.hgetall(keyOf(app, world)));
  return Object.fromEntries(
    stored.filter(([field, text]) => field in META_SHAPES && !isSound(field as MetaField, text)),
  );
}

export async function replaceMeta(app: App, world: World, damaged: Texts): Promise<void> {
  const { nextDueMs = 0 } = await app.store.agenda(world.id, 0, 0);
  const fresh: Pick<Meta, MetaField> = {
    // Each record carries its own version. With none named here, the next commit is an upgrade, with its backup.
    versions: { ...versionsOf(world.definition), kinds: {} },
    // The next commit counts again.
    census: {},
    // A running clock was not far short of its next timer.
    clock: { readingMs: world.definition.clock === 'own' ? nextDueMs : 0, atMs: app.now(), rate: 0 },
  };
  const fields = Object.keys(damaged) as MetaField[];
  await app.redis.hset(
    keyOf(app, world),
    ...fields.flatMap((field) => [field, JSON.stringify(fresh[field])]),
  );
}

function keyOf({ namespace }: App, { id }: World): string {
  return `${namespace}:{${id}}:meta`;
}
