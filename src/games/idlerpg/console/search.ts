import { playerAt, type IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import { MAX_MATCHES, type Find } from '../../../platform/console/answers.ts';
import type { World } from '../../../runtime/world.ts';

export function findCharacters(world: World<IdleRpg>, query: string): Promise<Find[]> {
  return world.read(({ view, nowMs }) => {
    const named = [view.byName(query), view.deleted(query)].flatMap((entry) => entry ?? []);
    const { rows } = view.ranking({ nowMs, search: query, limit: MAX_MATCHES });
    return [...named, ...rows.filter(({ name }) => name !== query)].map(({ id, name, level, presence }) => ({
      address: playerAt(id),
      label: name,
      note: `character of level ${level}, ${presence}`,
      isExact: name === query,
    }));
  });
}
