import { Heap } from 'heap-js';

interface Deadline {
  key: string;
  dueMs: number;
}

/** In the order of a Redis sorted set. */
function byTimeThenKey(one: Deadline, other: Deadline): number {
  return one.dueMs - other.dueMs || Number(one.key > other.key) - Number(one.key < other.key);
}

/** One deadline for each key. A replaced one stays in the heap until it reaches the top. */
export class Deadlines {
  readonly #current = new Map<string, Deadline>();
  readonly #heap = new Heap(byTimeThenKey);

  set(key: string, dueMs: number | undefined): void {
    if (dueMs === undefined) return void this.#current.delete(key);
    if (this.#current.get(key)?.dueMs === dueMs) return;
    const deadline = { key, dueMs };
    this.#current.set(key, deadline);
    this.#heap.push(deadline);
  }

  earliest(): Deadline | undefined {
    let top = this.#heap.peek();
    for (; top && this.#current.get(top.key) !== top; top = this.#heap.peek()) this.#heap.pop();
    return top;
  }

  dueBy(nowMs: number, limit: number): string[] {
    const due: Deadline[] = [];
    for (let top = this.earliest(); top && top.dueMs <= nowMs && due.length < limit; top = this.earliest()) {
      due.push(top);
      this.#heap.pop();
    }
    for (const deadline of due) this.#heap.push(deadline);
    return due.map(({ key }) => key);
  }
}
