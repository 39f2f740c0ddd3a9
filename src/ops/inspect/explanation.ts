/** The answer to what an operator most often asks about an actor. */
export interface Explanation {
  question: string;
  /** The first sentence is the short answer. */
  answer: string[];
  /** Amounts of time that the answer rests on. */
  tables: { title: string; rows: { label: string; seconds: number }[] }[];
}
