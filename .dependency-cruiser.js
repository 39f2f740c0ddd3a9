/**
 * Imports run one way: cli → trial → games | ops → platform → workers → runtime → machines/kit.
 * dependency-cruiser parses with the API of TypeScript 6, which is why that is installed beside 7.
 */
const LAYERS = [
  ['src/cli'],
  ['src/trial'],
  ['src/games', 'src/ops'],
  ['src/platform'],
  ['workers'],
  ['src/runtime'],
  ['machines'],
];

const within = (folders) => `^(${folders.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

/** A folder imports neither from above nor from beside it. */
const oneWay = LAYERS.flatMap((layer, depth) =>
  layer.flatMap((folder) => {
    const barred = LAYERS.slice(0, depth + 1)
      .flat()
      .filter((other) => other !== folder);
    return barred.length > 0 ? forbid('one-way', { path: within([folder]) }, { path: within(barred) }) : [];
  }),
);

const GAME = '^(?:src/games|machines)/(?!kit/)([^/]+)/';

export default {
  forbidden: [
    ...oneWay,
    forbid(
      'shared-code-knows-no-game',
      { pathNot: [GAME, '^src/games/index\\.ts$', '^src/trial/'] },
      { path: GAME },
    ),
    forbid(
      'no-game-imports-another',
      { path: GAME },
      { path: [GAME, '^src/games/index\\.ts$'], pathNot: '^(src/games|machines)/$1/' },
    ),
    forbid(
      'machines-are-pure',
      { path: '^machines/' },
      { pathNot: '^machines/|^node_modules/(xstate|pure-rand)/' },
    ),
    forbid('no-circles', { pathNot: '^machines/' }, { circular: true }),
    forbid(
      'no-circles-but-of-types',
      { path: '^machines/' },
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
    forbid('no-unknown-imports', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
