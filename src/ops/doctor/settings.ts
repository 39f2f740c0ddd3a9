import { existsSync, statSync } from 'node:fs';
import { access, constants, statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import { gamesOn, hasGame, UNUSED_TOKEN, type Config } from '../../platform/config/config.ts';
import type { Finding } from '../../platform/finding.ts';
import { messageOf } from '../../runtime/problem.ts';

const MIN_TOKEN_LENGTH = 16;
const MIN_FREE_MIB = 500;

/** Settings that are valid one by one, and may still not be what the operator meant. */
export async function checkSettings(config: Config): Promise<Finding[]> {
  const { discord, opsToken, host, publicUrl } = config;
  const games = gamesOn(config);
  const findings: Finding[] = [
    hasGame(config)
      ? { isOk: true, detail: `They are valid, and run ${new Intl.ListFormat('en-GB').format(games)}.` }
      : {
          isOk: !discord,
          detail: `No game is configured, so "troupe start" ${discord ? 'will not run' : 'runs the trial'}.`,
          fix: discord ? UNUSED_TOKEN : 'Set IRC_URL or DISCORD_TOKEN to go live.',
        },
    await checkFolder('TROUPE_DATA', config.dataDir),
  ];
  const warn = (detail: string, fix: string): unknown => findings.push({ isOk: true, detail, fix });

  if (!config.backups.dir.startsWith(`${config.dataDir}/`))
    findings.push(await checkFolder('BACKUP_DIR', config.backups.dir));
  if (config.backups.everyHours === 0) warn('Scheduled backups are off.', 'Set BACKUP_EVERY_HOURS to 24.');
  if (opsToken && opsToken.length < MIN_TOKEN_LENGTH) {
    warn(
      'OPS_TOKEN is short enough to guess.',
      `Use ${MIN_TOKEN_LENGTH} characters or more, or unset it to have one made.`,
    );
  }
  if (hasGame(config) && /^http:\/\/(localhost|127\.|\[::1])/.test(publicUrl)) {
    warn(
      `Players are sent to ${publicUrl}, which opens on this computer only.`,
      `Set PUBLIC_URL to the site's address${host === '127.0.0.1' ? ', with a proxy in front or HOST=0.0.0.0' : ''}.`,
    );
  }
  return findings;
}

/** A folder that is not there yet is judged by the one that it would be made in. */
async function checkFolder(setting: string, dir: string): Promise<Finding> {
  let nearest = dir;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    if (!statSync(nearest).isDirectory()) throw new Error(`${nearest} is a file`);
    await access(nearest, constants.W_OK);
  } catch (error) {
    const fix = `Set ${setting} to a folder that this user can write to.`;
    return { isOk: false, detail: `Cannot write to ${dir}: ${messageOf(error)}.`, fix };
  }
  const { bavail, bsize } = await statfs(nearest);
  const freeMib = Math.floor((bavail * bsize) / 2 ** 20);
  const detail = `${setting} is ${dir}, with ${freeMib.toLocaleString('en')} MiB free.`;
  return freeMib >= MIN_FREE_MIB
    ? { isOk: true, detail }
    : { isOk: true, detail, fix: 'Make room on that disk.' };
}
