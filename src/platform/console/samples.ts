import type { Address, Kind, Letter, Protocol } from '../../../machines/kit/protocol.ts';

/** An actor as "What if" has it now. Every secret in its world reads `(hidden)`, so that is the right password. */
export interface SampleActor<P extends Protocol, Context> {
  context: Context;
  view: P['view'];
  nowMs: number;
  /** For whatever an event creates. It differs after each move. */
  newId: string;
}

export interface KindSamples<P extends Protocol = Protocol, K extends Kind<P> = Kind<P>> {
  /** Where the machine starts. Unless `setUp` makes an actor there, one is made from the input `{ id }`. */
  address: Address<K>;
  /** Played on an empty world. */
  setUp?: Letter<P>[];
  /** Under headings, such as who sends them, each with at most one event of a type. */
  events(actor: SampleActor<P, never>): Record<string, P['actors'][K]['event'][]>;
}

export type Samples<P extends Protocol = Protocol> = { [K in Kind<P>]?: KindSamples<P, K> };
