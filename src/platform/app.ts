import type { Backend } from '../runtime/backend.ts';
import type { Config } from './config/config.ts';
import type { GameFiles } from './game-files.ts';
import type { Health } from './health.ts';

/** What every role and command works with. */
export interface App extends Backend {
  config: Config;
  health: Health;
  /** By the name of the game, for those that keep files. */
  files: Map<string, GameFiles>;
  now(): number;
  /** The settings as they stand on disk now, which `config` does not follow. Throws a Problem if one is wrong. */
  rereadConfig(): Config;
}
