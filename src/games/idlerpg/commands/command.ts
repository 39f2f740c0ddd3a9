import type { QuestionContext, Request } from './request.ts';

interface Syntax {
  /** What may follow the command's name, with single spaces. Its groups are the arguments. */
  takes: RegExp;
}

/** Answered from one look at the realm. */
export interface Question extends Syntax {
  ask(context: QuestionContext, ...words: string[]): string[];
}

export interface Action<Kind extends Request = Request> extends Syntax {
  run: (request: Kind, ...words: string[]) => Promise<void>;
}

export type Command<Kind extends Request = Request> = Question | Action<Kind>;

export const NOTHING = /^$/;
export const ONE_WORD = /^([^ ]+)$/;
export const ONE_WORD_OR_NONE = /^([^ ]*)$/;
export const TWO_WORDS = /^([^ ]+) ([^ ]+)$/;
