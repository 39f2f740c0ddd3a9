import { requireProgram } from '../../src/platform/setup/install.ts';
import { CHROMIUM, INSPIRCD, NGIRCD, REDIS } from '../../src/platform/setup/programs.ts';
/** Run before the suite, while there is still a terminal to ask on. */
import { messageOf } from '../../src/runtime/problem.ts';
import { PROMTOOL } from '../deploy/prometheus.ts';
import { ANOPE } from './irc/anope.ts';
import { ATHEME } from './irc/atheme.ts';

try {
  for (const program of [REDIS, NGIRCD, INSPIRCD, ANOPE, ATHEME]) await requireProgram(program);
  if (!process.env.CHROMIUM) await requireProgram(CHROMIUM);
  if (process.env.CI) await requireProgram(PROMTOOL);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
