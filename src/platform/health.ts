import { within } from '../runtime/patience.ts';
import { messageOf } from '../runtime/problem.ts';

export interface Condition {
  isOk: boolean;
  /** A few words for an operator: "in #idlerpg as IdleRPG", "standing by". Holds no secret. */
  detail: string;
}

export interface HealthReport {
  isOk: boolean;
  parts: Record<string, Condition>;
}

export type Check = () => Condition | Promise<Condition>;

const CHECK_TIMEOUT_MS = 2000;

/** What this process depends on, as the named parts of /readyz. Any gateway or game may add to them. */
export class Health {
  readonly #checks = new Set<{ name: string; check: Check }>();

  /** A part with several checks is well only if all are. Returns the function that takes this one away again. */
  add(name: string, check: Check): () => void {
    const entry = { name, check };
    this.#checks.add(entry);
    return () => void this.#checks.delete(entry);
  }

  async report(): Promise<HealthReport> {
    const answers = await Promise.all(
      [...this.#checks].map(async ({ name, check }) => [name, await ask(check)] as const),
    );
    const parts = new Map<string, Condition>();
    for (const [name, condition] of answers) if (parts.get(name)?.isOk !== false) parts.set(name, condition);
    return { isOk: answers.every(([, { isOk }]) => isOk), parts: Object.fromEntries(parts) };
  }
}

/** For a part that may have any number of reasons to be unwell. */
export function conditionOf(reasons: string[], whenWell: string): Condition {
  const [first, ...others] = reasons;
  if (first === undefined) return { isOk: true, detail: whenWell };
  return { isOk: false, detail: others.length === 0 ? first : `${first} (and ${others.length} more)` };
}

async function ask(check: Check): Promise<Condition> {
  try {
    return await within(CHECK_TIMEOUT_MS, Promise.resolve(check()));
  } catch (error) {
    return { isOk: false, detail: messageOf(error) };
  }
}
