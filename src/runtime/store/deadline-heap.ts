interface Entry {
  key: string;
  dueMs: number;
}

/** A sorted set of deadlines: a binary heap, from which replaced entries fall when they reach the top. */
export class DeadlineHeap {
  readonly #current = new Map<string, Entry>();
  readonly #heap: Entry[] = [];

  set(key: string, dueMs: number | undefined): void {
    if (dueMs === undefined) return void this.#current.delete(key);
    if (this.#current.get(key)?.dueMs === dueMs) return;
    const entry = { key, dueMs };
    this.#current.set(key, entry);
    this.#push(entry);
  }

  earliest(): Entry | undefined {
    while (this.#heap[0] && this.#current.get(this.#heap[0].key) !== this.#heap[0]) this.#pop();
    return this.#heap[0];
  }

  dueBy(nowMs: number, limit: number): string[] {
    const due: Entry[] = [];
    for (let top = this.earliest(); top && top.dueMs <= nowMs && due.length < limit; top = this.earliest()) {
      due.push(top);
      this.#pop();
    }
    for (const entry of due) this.#push(entry);
    return due.map(({ key }) => key);
  }

  #push(entry: Entry): void {
    let at = this.#heap.push(entry) - 1;
    while (at > 0 && this.#swapIfEarlier(at, (at - 1) >> 1)) at = (at - 1) >> 1;
  }

  #pop(): void {
    const last = this.#heap.pop();
    if (!last || this.#heap.length === 0) return;
    this.#heap[0] = last;
    for (let at = 0; ;) {
      const left = 2 * at + 1;
      const child = isEarlier(this.#heap[left + 1], this.#heap[left]) ? left + 1 : left;
      if (!this.#swapIfEarlier(child, at)) return;
      at = child;
    }
  }

  #swapIfEarlier(childAt: number, parentAt: number): boolean {
    const child = this.#heap[childAt];
    const parent = this.#heap[parentAt];
    if (!child || !parent || !isEarlier(child, parent)) return false;
    this.#heap[childAt] = parent;
    this.#heap[parentAt] = child;
    return true;
  }
}

function isEarlier(one: Entry | undefined, other: Entry | undefined): boolean {
  if (!one || !other) return false;
  return one.dueMs === other.dueMs ? one.key < other.key : one.dueMs < other.dueMs;
}
