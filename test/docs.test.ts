import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const pages = ['README.md', 'CONTRIBUTING.md', ...readdirSync('docs').map((name) => `docs/${name}`)];
const read = (path) => readFileSync(path, 'utf8');

/** As GitHub names them. */
const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test.each(pages.filter((page) => page.endsWith('.md')))(
  'every link and path in %s leads somewhere',
  (page) => {
    const links = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(
      ([, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      },
    );
    const paths = [...read(page).matchAll(/`((?:src|test|machines|workers|deploy)\/[a-z\d./-]*)`/g)].filter(
      ([, path]) => !existsSync(path),
    );
    expect([...links, ...paths].map(([text]) => text)).toEqual([]);
  },
);
