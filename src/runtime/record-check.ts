/** Reads what a world stores as this release would, and says what is wrong with it. */
import * as z from 'zod';
import type { KindDefinition, WorldDefinition } from '../../machines/kit/definition.ts';
import { splitAddress, type Address } from '../../machines/kit/protocol.ts';
import { BROADCASTS_KEY, decodeBroadcasts } from './broadcasts.ts';
import { bufferNameOf, decodeBuffer } from './buffers.ts';
import { decodeDelivery } from './delivery.ts';
import { NewerDataError } from './errors.ts';
import { knowsState, knowsTimer } from './machine-check.ts';
import { decodeSnapshot } from './snapshot.ts';

const version = z.int().positive();
const event = z.object({ type: z.string() });

const storedActor = z.object({
  v: version,
  state: z.union([z.string(), z.object({})]),
  context: z.object({}),
  timers: z.record(z.string(), z.union([z.number(), z.tuple([z.number(), event])])),
  heard: z.int().optional(),
});

const storedBroadcasts = z.object({
  v: version.optional(),
  count: z.int(),
  pending: z.array(z.object({ number: z.int(), kind: z.string(), event, atMs: z.number() })),
});

const storedDelivery = z.object({ v: version.optional(), id: z.string(), wallMs: z.number() });

const STORED_BUFFER = /^([1-9]\d*:)?[A-Za-z\d+/]*={0,2}$/;

/** What is wrong with one entry of a world's records, as a clause: "it is not JSON". It never quotes the record. */
export function faultOf(definition: WorldDefinition, key: string, text: string): string | undefined {
  return guarded(() => {
    if (key === BROADCASTS_KEY) return broadcastsFault(definition, text);
    const buffer = bufferNameOf(key);
    if (buffer !== undefined) return bufferFault(definition, buffer, text);
    const kind = definition.kinds[splitAddress(key as Address).kind];
    return kind?.machine ? actorFault(kind, text) : `it is of no kind that ${definition.name} has`;
  });
}

/** The same for one entry of a world's outbox. */
export function deliveryFaultOf(definition: WorldDefinition, text: string): string | undefined {
  return guarded(
    () => shapeFault(storedDelivery, 'a delivery', text) ?? void decodeDelivery(definition, text),
  );
}

function actorFault(kind: KindDefinition, text: string): string | undefined {
  const fault = shapeFault(storedActor, 'an actor', text);
  if (fault) return fault;
  const { value, timers } = decodeSnapshot(kind, text);
  if (!knowsState(kind.machine.root, value)) return 'it is in a state that its machine does not know';
  const isKnown = Object.values(timers).every((timer) => knowsTimer(kind.machine, value, timer.event.type));
  return isKnown ? undefined : 'it has a timer that its machine does not know';
}

function broadcastsFault(definition: WorldDefinition, text: string): string | undefined {
  const fault = shapeFault(storedBroadcasts, 'a list of broadcasts', text);
  if (fault) return fault;
  const isKnown = decodeBroadcasts(definition, text).pending.every(
    ({ kind }) => definition.kinds[kind]?.machine,
  );
  return isKnown ? undefined : `it has a broadcast to no kind that ${definition.name} has`;
}

function bufferFault(definition: WorldDefinition, name: string, text: string): string | undefined {
  return STORED_BUFFER.test(text) ? void decodeBuffer(definition, name, text) : 'it is not base64';
}

function shapeFault(shape: z.ZodType, what: string, text: string): string | undefined {
  try {
    return shape.safeParse(JSON.parse(text)).success ? undefined : `it does not have the fields of ${what}`;
  } catch {
    return 'it is not JSON';
  }
}

/** The message of whatever a migration throws could quote the record. */
function guarded(check: () => string | undefined): string | undefined {
  try {
    return check();
  } catch (error) {
    return error instanceof NewerDataError ? 'a later release of Troupe wrote it' : 'its migration fails';
  }
}
