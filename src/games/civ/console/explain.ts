import type { CivProtocol } from '../../../../machines/civ/protocol.ts';
import { splitAddress, type Address } from '../../../../machines/kit/protocol.ts';
import type { Explanation } from '../../../platform/console/answers.ts';
import type { World } from '../../../runtime/world.ts';
import { explainEnding } from './endings.ts';
import { explainRating } from './rating.ts';

export function explainInLeague(
  world: World<CivProtocol>,
  address: Address,
): Promise<Explanation | undefined> {
  const { kind, id } = splitAddress(address);
  return kind === 'member' ? explainRating(world, id) : explainEnding(world, address);
}
