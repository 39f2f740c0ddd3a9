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

/** What this process depends on. Each part is asked afresh, so a report is never stale. */
export class Health {
  readonly #checks = new Map<string, Check>();

  /** Returns the function that takes the check away again. */
  add(name: string, check: Check): () => void {
    this.#checks.set(name, check);
    return () => {
      if (this.#checks.get(name) === check) this.#checks.delete(name);
    };
  }

  async report(): Promise<HealthReport> {
    const parts = await Promise.all(
      [...this.#checks].map(async ([name, check]) => [name, await ask(check)] as const),
    );
    return { isOk: parts.every(([, { isOk }]) => isOk), parts: Object.fromEntries(parts) };
  }
}

async function ask(check: Check): Promise<Condition> {
  try {
    return await within(CHECK_TIMEOUT_MS, Promise.resolve(check()));
  } catch (error) {
    return { isOk: false, detail: messageOf(error) };
  }
}
