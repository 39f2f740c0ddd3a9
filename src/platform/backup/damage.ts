import { Problem } from '../../runtime/problem.ts';
import { counted } from '../wording/counted.ts';

const MOST_NAMED = 5;

/** What a delivery's key and a list's name are given, to tell them from a record's key. */
export const DELIVERY_PREFIX = 'outbox:';
export const LIST_PREFIX = 'list:';

/** Something stored that cannot be read. It never holds the stored text. */
export interface Damage {
  worldId: string;
  key: string;
  /** A clause: "it is not JSON". */
  fault: string;
}

export function describeDamage(damage: Damage[]): string {
  const named = damage
    .slice(0, MOST_NAMED)
    .map(({ worldId, key, fault }) => `${key} in ${worldId} (${fault})`);
  const rest = damage.length > MOST_NAMED ? ' and more' : '';
  return `${counted(damage.length, 'damaged record')}: ${named.join(', ')}${rest}`;
}

/** The copy was made, and is all that there is of what was played lately. It took no good backup's place. */
export class DamagedBackupError extends Problem {
  override name = 'DamagedBackupError';
  readonly path: string;

  constructor(path: string, damage: Damage[]) {
    super(
      `The data has ${describeDamage(damage)}. So the copy went to ${path}, and no good backup was replaced. ` +
        'Run "troupe doctor".',
    );
    this.path = path;
  }
}
