import type { IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { Entry } from '../../../../machines/idlerpg/view/view.ts';
import type { Locale } from '../../../platform/wording/index.ts';
import type { Reading } from '../../../runtime/world.ts';
import type { Request } from './request.ts';
import type { Venue } from './venue.ts';

/** What a question is answered from. */
export interface QuestionContext extends Reading<IdleRpg> {
  venue: Venue;
  locale: Locale;
  /** The asker's character, if they are logged in. */
  player: Entry | undefined;
}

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
