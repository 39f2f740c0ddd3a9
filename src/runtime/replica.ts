import {
  kindAt,
  type KindDefinition,
  type Projection,
  type WorldDefinition,
} from '../../machines/kit/definition.ts';
import { splitAddress, type Address } from '../../machines/kit/protocol.ts';
import { BROADCASTS_KEY, decodeBroadcasts, NO_BROADCASTS, type Broadcasts } from './broadcasts.ts';
import { bufferNameOf, decodeBuffer } from './buffers.ts';
import { count, type Census } from './census.ts';
import { DamagedRecordError } from './errors.ts';
import { knowsState } from './machine-check.ts';
import { Problem } from './problem.ts';
import { faultOf } from './record-check.ts';
import { decodeSnapshot, encodeSnapshot, isOutdated, type Snapshot } from './snapshot.ts';
import { NO_HEAD, type Meta, type Records } from './store/store.ts';

/**
 * One process's copy of a world, and the view that the game derives from it. Snapshots stay as JSON text,
 * which is a fraction of their size as objects. Turns change the copy in place, and can be taken back.
 */
export class Replica {
  meta: Meta = { head: NO_HEAD };
  readonly definition: WorldDefinition;
  readonly #projection: Projection<unknown>;
  readonly #texts = new Map<Address, string>();
  readonly #buffers = new Map<string, Uint8Array>();
  readonly #census: Census = {};
  #broadcasts = NO_BROADCASTS;
  readonly #undo: (() => void)[] = [];

  constructor(definition: WorldDefinition) {
    this.definition = definition;
    this.#projection = definition.project({
      state: (address) => this.get(address),
      buffer: (name) => this.#buffers.get(name),
      isBroadcasting: () => this.#broadcasts.pending.length > 0,
    });
  }

  get view(): unknown {
    return this.#projection.view;
  }

  get broadcasts(): Broadcasts {
    return this.#broadcasts;
  }

  census(): Census {
    return Object.fromEntries(Object.entries(this.#census).map(([kind, counts]) => [kind, { ...counts }]));
  }

  /** The states, as `kind "state"`, that some actor is in and its machine does not have. */
  unknownStates(): string[] {
    return Object.entries(this.#census).flatMap(([kind, counts]) =>
      Object.keys(counts)
        .filter((state) => !knowsState(this.kindOf(`${kind}/`).machine.root, JSON.parse(state)))
        .map((state) => `${kind} ${state}`),
    );
  }

  kindOf(address: Address): KindDefinition {
    return kindAt(this.definition, address);
  }

  addresses(): Address[] {
    return [...this.#texts.keys()];
  }

  outdated(): Address[] {
    const outdated: Address[] = [];
    this.#texts.forEach((text, address) => isOutdated(this.kindOf(address), text) && outdated.push(address));
    return outdated;
  }

  text(address: Address): string | undefined {
    return this.#texts.get(address);
  }

  get(address: Address): Snapshot | undefined {
    const text = this.#texts.get(address);
    return text === undefined ? undefined : decodeSnapshot(this.kindOf(address), text);
  }

  /** Replaces `before`, which the caller got from `get`. Tells whether that changed anything. */
  put(address: Address, before: Snapshot | undefined, after: Snapshot | undefined): boolean {
    const oldText = this.#texts.get(address);
    const text = after && encodeSnapshot(this.kindOf(address), after);
    if (text === oldText) return false;
    this.#undo.push(() => this.#loadActor(address, oldText));
    this.#place(address, text, before, after);
    return true;
  }

  putBuffer(name: string, bytes: Uint8Array): void {
    const old = this.#buffers.get(name);
    this.#undo.push(() => (old ? this.#buffers.set(name, old) : this.#buffers.delete(name)));
    this.#buffers.set(name, bytes);
  }

  putBroadcasts(broadcasts: Broadcasts): void {
    const old = this.#broadcasts;
    this.#undo.push(() => (this.#broadcasts = old));
    this.#broadcasts = broadcasts;
  }

  /** A point to roll back to. 0 is the last commit. */
  savepoint(): number {
    return this.#undo.length;
  }

  rollBack(savepoint: number): void {
    while (this.#undo.length > savepoint) this.#undo.pop()?.();
  }

  /** Keeps the changes up to a savepoint, or all of them. */
  confirm(meta: Meta, savepoint = this.savepoint()): void {
    this.meta = meta;
    this.#undo.splice(0, savepoint);
  }

  /** Takes in records from the store. */
  load(records: Records): void {
    for (const [key, text] of records) {
      try {
        this.#loadRecord(key, text);
      } catch (error) {
        if (error instanceof Problem) throw error;
        // A parser's own message quotes the record, which may hold a secret.
        const fault = faultOf(this.definition, key, text ?? '') ?? 'the game cannot use what it holds';
        throw new DamagedRecordError(key, fault);
      }
    }
  }

  prepareView(): void {
    this.#projection.prepare?.();
  }

  #loadRecord(key: string, text: string | undefined): void {
    const buffer = bufferNameOf(key);
    if (key === BROADCASTS_KEY)
      this.#broadcasts = text ? decodeBroadcasts(this.definition, text) : NO_BROADCASTS;
    else if (buffer === undefined) this.#loadActor(key as Address, text);
    else if (text === undefined) this.#buffers.delete(buffer);
    else this.#buffers.set(buffer, decodeBuffer(this.definition, buffer, text));
  }

  #loadActor(address: Address, text: string | undefined): void {
    const after = text === undefined ? undefined : decodeSnapshot(this.kindOf(address), text);
    this.#place(address, text, this.get(address), after);
  }

  #place(address: Address, text: string | undefined, before?: Snapshot, after?: Snapshot): void {
    const { kind, id } = splitAddress(address);
    if (text === undefined) this.#texts.delete(address);
    else this.#texts.set(address, text);
    if (before?.value !== after?.value) {
      if (after) count(this.#census, kind, after.value, 1);
      if (before) count(this.#census, kind, before.value, -1);
    }
    this.#projection.update(kind, id, after);
  }
}
