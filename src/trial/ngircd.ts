import { chmod, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startChild, type Child } from '../platform/setup/child.ts';
import { requireProgram } from '../platform/setup/install.ts';
import { LOOPBACK } from '../platform/setup/ports.ts';
import { NGIRCD } from '../platform/setup/programs.ts';

export interface NgircdOptions {
  port: number;
  name: string;
  /** Appended to its configuration, where a repeated section overrides the first. */
  extraConfig?: string;
}

/** An IRC server on loopback with no limits to trip over. */
export async function runNgircd(options: NgircdOptions): Promise<Child> {
  const program = await requireProgram(NGIRCD);
  // Started by root, it becomes `nobody` and reads the file again, so the file lies where anyone can.
  const dir = await mkdtemp('/tmp/troupe-ngircd-');
  const file = join(dir, 'ngircd.conf');
  try {
    await writeFile(file, configuration(options));
    await Promise.all([chmod(dir, 0o755), chmod(file, 0o644)]);
    return await startChild(program, ['--nodaemon', '--config', file], options.port);
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}

function configuration({ port, name, extraConfig = '' }: NgircdOptions): string {
  return `[Global]
Name = ${name}
Info = Troupe
AdminInfo1 = Troupe
AdminInfo2 = This computer
AdminEMail = nobody@${name}
Listen = ${LOOPBACK}
Ports = ${port}
MotdPhrase = Welcome
[Limits]
MaxConnectionsIP = 0
MaxPenaltyTime = 0
MaxNickLength = 30
ConnectRetry = 5
[Options]
DNS = no
Ident = no
PAM = no
IncludeDir =
${extraConfig}
`;
}
