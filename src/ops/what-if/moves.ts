/** An experiment is its start and a list of moves, played again for each page. So it needs no storage. */
import type { EventObject } from 'xstate';
import * as z from 'zod';
import type { WorldDefinition } from '../../../machines/kit/definition.ts';
import type { Address } from '../../../machines/kit/protocol.ts';
import type { KindSamples } from '../../platform/console/samples.ts';
import { messageOf, Problem } from '../../runtime/problem.ts';
import { chartOf } from '../graph/chart.ts';
import { choicesOf, type Choice } from './choices.ts';
import type { Copy } from './copies.ts';
import { Experiment } from './experiment.ts';

export const MAX_MOVES = 50;

const eventSchema = z.looseObject({ type: z.string().regex(/^(?!xstate\.|\*$)./) });
const movesSchema = z.array(z.union([z.string(), eventSchema])).max(MAX_MOVES);

/** A choice's id, or an event that was typed. */
export type Move = string | EventObject;

export interface Start {
  definition: WorldDefinition;
  copy: Copy;
  address: Address;
  samples: KindSamples | undefined;
  /** For a machine's start: its sample world is played first, and this makes the actor if that did not. */
  input?: object;
  seed: number;
}

export interface Result {
  experiment: Experiment;
  /** The moves that were played, each with what it stood for. */
  played: { move: Move; name: string; event: EventObject | undefined }[];
  choices: Choice[];
  /** Why the next move could not be played. */
  failure?: { error: string; event: EventObject | undefined };
}

export function parseMoves(text: string): Move[] {
  return parse(movesSchema, text, `The moves must be a JSON list of at most ${MAX_MOVES}.`);
}

export function parseEvent(text: string): EventObject {
  return parse(eventSchema, text, 'An event is a JSON object with a "type" that is not one of XState’s own.');
}

export function parseInput(text: string): object {
  return parse(z.looseObject({}), text, 'The input must be a JSON object.');
}

function parse<T>(schema: z.ZodType<T>, text: string, expectation: string): T {
  try {
    return schema.parse(JSON.parse(text));
  } catch (error) {
    throw new Problem(error instanceof SyntaxError ? `${expectation} ${error.message}.` : expectation);
  }
}

/** Stops before the first move that fails. It throws only if the actor cannot start. */
export async function play(start: Start, moves: Move[]): Promise<Result> {
  const experiment = await begin(start);
  const chart = chartOf(experiment.replica.kindOf(start.address).machine);
  const played: Result['played'] = [];
  let choices = choicesOf(experiment, chart, start.samples);
  for (const move of moves) {
    const choice = typeof move === 'string' ? choices.find(({ id }) => id === move) : undefined;
    const event = typeof move === 'string' ? choice?.event : move;
    const sent = choice?.dueMs === undefined ? event : undefined;
    try {
      if (!event || experiment.hasEnded)
        throw new RangeError(`${JSON.stringify(move)} is not on offer here.`);
      await (choice?.dueMs === undefined ? experiment.post(event) : experiment.waitUntil(choice.dueMs));
      choices = choicesOf(experiment, chart, start.samples);
    } catch (error) {
      // A turn that threw leaves this copy in no known state.
      const sound = await play(start, moves.slice(0, played.length));
      return { ...sound, failure: { error: messageOf(error), event: sent } };
    }
    played.push({ move, name: sent && choice ? choice.id : (choice?.name ?? event.type), event: sent });
  }
  return { experiment, played, choices };
}

async function begin({ definition, copy, address, samples, input, seed }: Start): Promise<Experiment> {
  const experiment = await Experiment.on(definition, copy, address, seed);
  if (!input) return experiment;
  for (const { to, event } of samples?.setUp ?? []) await experiment.post(event, to);
  if (!experiment.actor) await experiment.create(input);
  return experiment;
}
