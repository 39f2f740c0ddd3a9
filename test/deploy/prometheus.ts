import type { Program } from '../../src/platform/setup/programs.ts';

export const PROMTOOL: Program = {
  commands: ['promtool'],
  isServer: true,
  packages: { 'apt-get': 'prometheus', pacman: 'prometheus', apk: 'prometheus', brew: 'prometheus' },
};
