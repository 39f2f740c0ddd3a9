import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, expect, test } from 'vitest';

function sourcesIn(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.tsx?$/.test(name),
  );
  return names.map((name) => ({
    path: `${folder}/${name}`,
    text: readFileSync(`${folder}/${name}`, 'utf8'),
  }));
}

/** Each as `file -> what it imports`, which is a package or a path from the project's root. */
function importsIn(folder: string) {
  return sourcesIn(folder).flatMap(({ path, text }) =>
    [...text.matchAll(/(?: from |^import |\bimport\()'([^']+)'/gm)].map(([, target]) => {
      const resolved = target!.startsWith('.') ? posix.join(posix.dirname(path), target!) : target;
      return `${path} -> ${resolved}`;
    }),
  );
}

describe('imports run one way', () => {
  test.each([
    ['machines', /-> (machines\/|xstate$|pure-rand\/)/],
    ['machines/idlerpg', /-> (?!machines\/civ)/],
    ['machines/civ', /-> (?!machines\/idlerpg)/],
    ['src/runtime', /-> (src\/runtime\/|machines\/kit\/|node:|xstate|ioredis|msgpackr|bullmq|pino)/],
    ['workers', /-> (workers\/|src\/runtime\/|machines\/kit\/|node:|bullmq)/],
  ])('from %s', (folder, allowed) => {
    const imports = importsIn(folder);
    expect(imports.length).toBeGreaterThan(10);
    expect(imports.filter((line) => !allowed.test(line))).toEqual([]);
  });
});

test('machines have no clock, chance or timers of their own', () => {
  const impurity =
    /Date\.now|new Date\(\)|Math\.random|performance\.|process\.|setTimeout|setInterval|fetch\(/;
  expect(sourcesIn('machines').flatMap(({ path, text }) => (impurity.test(text) ? path : []))).toEqual([]);
});
