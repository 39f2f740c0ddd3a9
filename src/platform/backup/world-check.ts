import type { Projection, WorldDefinition } from '../../../machines/kit/definition.ts';
import { splitAddress, type Address } from '../../../machines/kit/protocol.ts';
import { deliveryFaultOf, faultOf } from '../../runtime/record-check.ts';
import { decodeSnapshot } from '../../runtime/snapshot.ts';
import type { GameFiles } from '../game-files.ts';
import { DELIVERY_PREFIX, LIST_PREFIX, type Damage } from './damage.ts';
import type { Line } from './format.ts';

/** Reads one world's lines as its game would. It keeps no record, so a large realm costs little memory. */
export class WorldCheck {
  readonly worldId: string;
  readonly definition: WorldDefinition;
  readonly #files: GameFiles | undefined;
  /** Each actor, with the files that it refers to. */
  readonly #actors = new Map<string, string[]>();
  readonly #faults = new Map<string, string>();
  #projection: Projection<unknown> | undefined;

  constructor(worldId: string, definition: WorldDefinition, files?: GameFiles) {
    this.worldId = worldId;
    this.definition = definition;
    this.#files = files;
  }

  get actors(): number {
    return this.#actors.size;
  }

  get damage(): Damage[] {
    return [...this.#faults].map(([key, fault]) => ({ worldId: this.worldId, key, fault }));
  }

  /** Complete only where there is no damage. */
  get referredFiles(): Set<string> {
    return new Set([...this.#actors.values()].flat());
  }

  take(line: Line): void {
    if (line.type === 'records')
      for (const [key, text] of line.records) this.takeRecord(key, text ?? undefined);
    if (line.type === 'lists') {
      for (const { name, entries } of line.lists)
        this.#note(LIST_PREFIX + name, entries.every(isEntry) ? undefined : 'an entry is not JSON');
    }
    if (line.type === 'outbox') {
      for (const key of this.#faults.keys()) if (key.startsWith(DELIVERY_PREFIX)) this.#faults.delete(key);
      for (const [key, text] of line.parcels)
        this.#note(DELIVERY_PREFIX + key, deliveryFaultOf(this.definition, text));
    }
  }

  /** Returns what is wrong with it. */
  takeRecord(key: string, text: string | undefined): string | undefined {
    this.#actors.delete(key);
    const fault =
      text === undefined ? undefined : (faultOf(this.definition, key, text) ?? this.#use(key, text));
    this.#note(key, fault);
    return fault;
  }

  /** A record of the right shape may still lack what the game's view needs, which would keep the world from loading. */
  #use(key: string, text: string): string | undefined {
    const { kind, id } = splitAddress(key as Address);
    const kindDefinition = this.definition.kinds[kind];
    if (!kindDefinition) return undefined;
    try {
      const actor = decodeSnapshot(kindDefinition, text);
      this.#projection ??= this.definition.project({
        state: () => undefined,
        buffer: () => undefined,
        isBroadcasting: () => false,
      });
      this.#projection.update(kind, id, actor);
      this.#projection.update(kind, id, undefined);
      this.#actors.set(key, this.#files?.referredToBy(kind, actor) ?? []);
      return undefined;
    } catch {
      this.#projection = undefined;
      return 'the game cannot use what it holds';
    }
  }

  #note(key: string, fault: string | undefined): void {
    if (fault) this.#faults.set(key, fault);
    else this.#faults.delete(key);
  }
}

/** Whether one entry of a list can be read. */
export function isEntry(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
