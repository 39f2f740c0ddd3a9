/** A real file system of a few megabytes, mounted where only its own process and those who ask for it see it. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { scratchDir } from '../support/scratch.ts';

const SIZE_BYTES = 8 * 2 ** 20;

const mountThen = (command: string, dir: string) => [
  '--map-root-user',
  '--mount',
  'sh',
  '-c',
  `mount -t tmpfs -o size=${SIZE_BYTES} tmpfs "$0" && ${command}`,
  dir,
];

export const canMount = () => spawnSync('unshare', mountThen('true', scratchDir())).status === 0;

export async function mountSmallDisk() {
  const mountPoint = scratchDir();
  const holder = spawn('unshare', mountThen('echo mounted && exec cat', mountPoint));
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, 'data');
  const dir = `/proc/${holder.pid}/root${mountPoint}`;
  return {
    dir,
    fill: () => expect(() => writeFileSync(`${dir}/filler`, Buffer.alloc(SIZE_BYTES + 1))).toThrow('ENOSPC'),
    makeRoom: () => rmSync(`${dir}/filler`),
  };
}
