import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { startChild } from '../../../src/platform/setup/child.ts';
import { freePort, isListening, LOOPBACK } from '../../../src/platform/setup/ports.ts';

test('ngircd does not outlive a parent that dies by kill -9', async () => {
  const port = await freePort();
  const script = `
    const { runNgircd } = await import('./src/trial/ngircd.ts');
    await runNgircd({ port: ${port}, name: 'a.irc.test' });
    console.log('up');`;
  const parent = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', script]);
  await once(parent.stdout, 'data');
  expect(await isListening({ host: LOOPBACK, port })).toBe(true);

  parent.kill('SIGKILL');
  await expect.poll(() => isListening({ host: LOOPBACK, port }), { timeout: 20_000 }).toBe(false);
});

test('a server that will not start is reported with what it printed', async () => {
  const starting = startChild('/bin/sh', ['-c', 'echo bad config; exit 1'], await freePort());
  await expect(starting).rejects.toThrow(/did not start on port \d+:\nbad config/);
});
