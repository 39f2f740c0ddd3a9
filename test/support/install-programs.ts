/** Run before the suite, while there is still a terminal to ask on. */
import { messageOf } from '../../src/problem.ts';
import { requireProgram } from '../../src/setup/install.ts';
import { CHROMIUM, INSPIRCD, NGIRCD, REDIS } from '../../src/setup/programs.ts';

try {
  for (const program of [REDIS, NGIRCD, INSPIRCD]) await requireProgram(program);
  if (!process.env.CHROMIUM) await requireProgram(CHROMIUM);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
