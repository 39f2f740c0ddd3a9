/** Which backups are kept. It counts, and never asks the time, so a clock that is wrong for a while destroys none. */
import type { Config } from '../config/config.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const FIRST_MONDAY_MS = 4 * DAY_MS;

type Policy = Omit<Config['backups'], 'dir'>;

export interface KeptBackup {
  name: string;
  /** Its occasion, with "-damaged" for a copy of damaged data. */
  sort: string;
  createdAt: string;
}

const weekOf = ({ createdAt }: KeptBackup): number =>
  Math.floor((Date.parse(createdAt) - FIRST_MONDAY_MS) / (7 * DAY_MS));
const monthOf = ({ createdAt }: KeptBackup): string => createdAt.slice(0, 'YYYY-MM'.length);

/** Those that a new backup of this sort pushes out. `backups` are in the order of their making, the last first. */
export function surplusOf(backups: KeptBackup[], sort: string, policy: Policy): KeptBackup[] {
  const peers = backups.filter((backup) => backup.sort === sort);
  if (sort !== 'scheduled') return peers.slice(policy.keep);

  const tiers = [
    { places: policy.keep, candidates: peers },
    { places: policy.keepWeeks, candidates: lastOfEach(peers, weekOf) },
    { places: policy.keepMonths, candidates: lastOfEach(peers, monthOf) },
  ];
  const kept = new Set(tiers.flatMap(({ places, candidates }) => candidates.slice(0, places)));
  // Once the schedule reaches as far back as it ever will, nothing of any sort is kept from before that.
  const isFull = tiers.every(({ places, candidates }) => candidates.length >= places);
  const horizon = isFull ? backups.findLastIndex((backup) => kept.has(backup)) : Infinity;
  return backups.filter((backup, index) => index > horizon || (backup.sort === sort && !kept.has(backup)));
}

function lastOfEach(backups: KeptBackup[], periodOf: (backup: KeptBackup) => unknown): KeptBackup[] {
  const periods = backups.map(periodOf);
  return backups.filter((_, index) => periods.indexOf(periods[index]) === index);
}

/**
 * For how many days erased data can remain in `BACKUP_DIR`, while the schedule runs and succeeds. Nothing when the
 * schedule is off: a backup then stays until newer ones of its sort push it out.
 */
export function retentionDays({ everyHours, keep, keepWeeks, keepMonths }: Policy): number | undefined {
  if (everyHours === 0) return undefined;
  const everyDays = everyHours / 24;
  const reach = Math.max(
    keep * everyDays,
    keepWeeks * Math.max(7, everyDays),
    keepMonths * Math.max(31, everyDays),
  );
  return Math.ceil(reach + everyDays);
}
