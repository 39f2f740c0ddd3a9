import type { Address } from '../../../../machines/kit/protocol.ts';
import type { ExplainedEnding, Explanation } from '../../../platform/console/answers.ts';
import { personOf } from '../../../platform/console/wording.ts';
import type { World } from '../../../runtime/world.ts';
import { explainDissolution } from './gathering.ts';

/** Each costs a read of its history. Older ones are still found by address. */
const MAX_RECENT_ENDINGS = 50;

/** A gathering has no number yet, so an operator knows it by its time and its people. Newest first. */
export async function vanishedGatherings(
  world: Pick<World, 'ended' | 'history'>,
): Promise<ExplainedEnding[]> {
  const endings = (await world.ended(MAX_RECENT_ENDINGS)).filter(({ address }) =>
    address.startsWith('game/'),
  );
  const gatherings = endings.map(async ({ address, label = address, wallMs }) => {
    const history = await world.history(address);
    const [reason] = explainDissolution(history)?.answer ?? [];
    const people = [...new Set(history.toReversed().flatMap((entry) => personOf(entry) ?? []))];
    return reason ? [{ address, label, wallMs, reason, people }] : [];
  });
  return (await Promise.all(gatherings)).flat();
}

export async function explainEnding(
  world: Pick<World, 'inspect' | 'history'>,
  address: Address,
): Promise<Explanation | undefined> {
  const hasVanished = address.startsWith('game/') && !(await world.inspect(address));
  return hasVanished ? explainDissolution(await world.history(address)) : undefined;
}
