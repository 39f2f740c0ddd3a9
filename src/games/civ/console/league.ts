import type { CivProtocol } from '../../../../machines/civ/protocol.ts';
import type { WorldDescription } from '../../../platform/console/answers.ts';
import type { World } from '../../../runtime/world.ts';
import { vanishedGatherings } from './endings.ts';

export async function describeLeague(world: World<CivProtocol>): Promise<WorldDescription> {
  const { name, gatherings } = await world.read(({ view }) => ({
    name: view.settings?.name,
    gatherings: view.gatherings(),
  }));
  return {
    name,
    actors: gatherings.map(({ id, mode, seats }) => ({
      address: `game/${id}`,
      label: `${mode} gathering of ${seats[0]?.name}`,
    })),
    endings: {
      title: 'Gatherings that vanished',
      none: 'No gathering has vanished',
      rows: await vanishedGatherings(world),
    },
  };
}
