import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import type { Log } from '../platform/log.ts';
import type { Records } from './standin/model/records.ts';
import type { State } from './standin/model/state.ts';

const FORMAT = 1;
const SAVE_DELAY_MS = 100;

/** The made-up server as an earlier run left it. Without it, the trial founds the server again. */
export function loadRecords(file: string, log: Log): Records | undefined {
  try {
    const saved: { format: number; records: Records } = deserialize(readFileSync(file));
    if (saved.format !== FORMAT) throw new Error(`It has format ${saved.format}, not ${FORMAT}`);
    return saved.records;
  } catch (error) {
    const isFirstRun = error instanceof Error && 'code' in error && error.code === 'ENOENT';
    if (!isFirstRun)
      log.warn(`Cannot read ${file}, so the trial's Discord server starts with empty channels.`);
    return undefined;
  }
}

/** Saves soon after each change. The function that it returns saves for the last time. */
export function keepRecords(file: string, state: State, log: Log): () => void {
  let pending: NodeJS.Timeout | undefined;

  function save(): void {
    clearTimeout(pending);
    pending = undefined;
    try {
      writeFileSync(`${file}.new`, serialize({ format: FORMAT, records: state.records }));
      renameSync(`${file}.new`, file);
    } catch (error) {
      log.warn({ err: error }, "Cannot save the trial's Discord server");
    }
  }

  function saveSoon(): void {
    pending ??= setTimeout(save, SAVE_DELAY_MS);
  }

  state.on('change', saveSoon);
  return () => {
    state.off('change', saveSoon);
    save();
  };
}
