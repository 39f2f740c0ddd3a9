import { join, paths as sitePaths } from '../../platform/web/paths.ts';

export const paths = {
  ...sitePaths,
  ops: '/ops',
  opsSignIn: '/ops/sign-in',
  opsSignOut: '/ops/sign-out',
  machines: '/ops/machines',
  machine: (name: string): string => join('ops', 'machines', ...name.split('/')),
  world: (world: string): string => join('ops', 'worlds', world),
  /** `address` is `kind/id`. */
  actor: (world: string, address: string): string => join('ops', 'actors', world, ...address.split('/')),
  turn: (world: string, address: string, stepKey: string): string =>
    join('ops', 'actors', world, ...address.split('/'), 'turns', stepKey),
  whatIfAtStart: (name: string): string => join('ops', 'what-if', 'machines', ...name.split('/')),
  whatIf: (world: string, address: string): string =>
    join('ops', 'what-if', 'actors', world, ...address.split('/')),
  search: '/ops/search',
  deliveries: '/ops/deliveries',
  failures: '/ops/failures',
  queues: '/ops/queues',
};
