import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline/promises';
import { Problem } from '../../runtime/problem.ts';
import { findProgram, type PackageManager, type Program } from './programs.ts';

interface Manager {
  name: PackageManager;
  install: string[];
  /** Run first where a new machine has no package lists. */
  refresh?: string[];
}

const MANAGERS: Manager[] = [
  { name: 'apt-get', install: ['install', '-y', '--no-install-recommends'], refresh: ['update'] },
  { name: 'dnf', install: ['install', '-y'] },
  { name: 'pacman', install: ['-S', '--noconfirm'] },
  { name: 'zypper', install: ['install', '-y'] },
  { name: 'apk', install: ['add'] },
  { name: 'brew', install: ['install'] },
];

/** The program's path, once the machine's package manager has installed it if need be. */
export async function requireProgram(program: Program): Promise<string> {
  return findProgram(program) ?? install(program);
}

async function install(program: Program): Promise<string> {
  const wanted = program.commands.join(' or ');
  const manager = MANAGERS.find(({ name }) => findProgram({ commands: [name] }));
  const name = manager && program.packages[manager.name];
  if (!manager || !name) throw new Problem(`Troupe needs ${wanted}. Install it, then try again.`);

  // Homebrew refuses to run as root; the others insist on it.
  const sudo = manager.name === 'brew' || process.getuid?.() === 0 ? [] : ['sudo'];
  const command = [...sudo, manager.name, ...manager.install, name];
  const byHand = new Problem(`Troupe needs ${wanted}. Install it with: ${command.join(' ')}`);

  if (!process.stdin.isTTY) {
    if (sudo.length > 0 && spawnSync('sudo', ['-n', 'true']).status !== 0) throw byHand;
    process.stderr.write(`Troupe needs ${wanted}, and is installing it: ${command.join(' ')}\n`);
  } else if (!(await confirm(`Troupe needs ${wanted}. Run "${command.join(' ')}" now?`))) {
    throw byHand;
  }

  if (manager.refresh) run([...sudo, manager.name, ...manager.refresh]);
  run(command);
  const path = findProgram(program);
  if (!path) throw byHand;
  // Debian starts a server as it installs it, and an IRC server would be open to the whole network.
  if (manager.name === 'apt-get' && program.isServer && existsSync('/run/systemd/system')) {
    process.stderr.write(`Troupe runs its own ${name}, and is turning off the service that came with it.\n`);
    run([...sudo, 'systemctl', 'disable', '--now', name]);
  }
  return path;
}

function run([command = '', ...args]: string[]): void {
  spawnSync(command, args, {
    stdio: ['inherit', process.stderr.fd, 'inherit'],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

async function confirm(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-C and Ctrl-D close the terminal with no answer.
  const closed = new Promise<undefined>((resolve) => terminal.once('close', () => resolve(undefined)));
  const answer = await Promise.race([terminal.question(`${question} [Y/n] `), closed]).catch(() => undefined);
  terminal.close();
  if (answer === undefined) process.stderr.write('\n');
  return /^(y|yes|)$/i.test(answer?.trim() ?? 'no');
}
