import type { PlayerRequest } from '../../../../machines/idlerpg/events.ts';
import type { Fact, Notice } from '../../../../machines/idlerpg/facts.ts';
import { playerAt, type IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { Identity } from '../../../../machines/idlerpg/rules/identity.ts';
import { at, placeOf } from '../../../../machines/idlerpg/rules/seats.ts';
import type { Entry, RealmView } from '../../../../machines/idlerpg/view/view.ts';
import { isLocale, type Locale, type Translate } from '../../../platform/wording/index.ts';
import { WorldBusyError } from '../../../runtime/errors.ts';
import type { Reading, Receipt, Submission } from '../../../runtime/world.ts';
import { HashingBusyError } from '../access/passwords.ts';
import type { replies as english } from '../locales/en/replies.ts';
import { describeNotice } from '../locales/index.ts';
import { replies } from '../locales/words.ts';
import type { Venue } from './venue.ts';

export type Words = Translate<typeof english>;

/** What a question is answered from. */
export interface QuestionContext extends Reading<IdleRpg> {
  venue: Venue;
  locale: Locale;
  words: Words;
  /** What goes between the rows of a list. */
  separator: string;
  /** The asker's character, if they are logged in. */
  player: Entry | undefined;
}

/** One command from one sender, and the way to answer it. Each kind of place has its own kind. */
export abstract class Request {
  readonly venue: Venue;
  readonly who: Identity;
  /** Whom wrong guesses and new characters are counted against. */
  abstract readonly origin: string;
  abstract locale: Locale;
  /** What the place's clients used before UTF-8, in which an imported password may have been typed. */
  readonly oldEncoding: string | undefined;
  readonly separator: string = ' ';
  /** Whether the realm has had this very command before. It is known once something has been submitted. */
  isRepeat = false;
  #player: Entry | undefined;

  constructor(venue: Venue, who: Identity, oldEncoding?: string) {
    this.venue = venue;
    this.who = who;
    this.oldEncoding = oldEncoding;
  }

  /** The sender's character, if they are logged in. It is known once the realm has been consulted. */
  get player(): Entry | undefined {
    return this.#player;
  }

  /** The language that the sender has asked for, which a new character keeps. */
  get chosenLocale(): Locale | undefined {
    return undefined;
  }

  get words(): Words {
    return replies[this.locale];
  }

  abstract say(...texts: string[]): void;

  abstract playerIn(view: RealmView): Entry | undefined;

  protected abstract send(submission: Submission<IdleRpg>): Promise<Receipt<IdleRpg>>;

  /** The character that the sender may leave, erase or give a password, even if they are not playing it now. */
  ownedIn(view: RealmView): Entry | undefined {
    return this.playerIn(view);
  }

  /** The sender is spoken to in their character's language from now on. */
  recognise(player: Entry | undefined): void {
    this.#player = player;
    if (isLocale(player?.locale)) this.locale = player.locale;
  }

  /** Finds out who is asking and answers them, in a single trip to Redis. */
  async consult(ask: (context: QuestionContext) => string[] = () => []): Promise<void> {
    const texts = await this.venue.world.read((reading) => {
      this.recognise(this.playerIn(reading.view));
      const { venue, locale, words, separator, player } = this;
      return ask({ ...reading, venue, locale, words, separator, player });
    });
    this.say(...texts);
  }

  /** Sees that the sender gets an answer, however the command ends. */
  async attempt(command: () => Promise<void>): Promise<void> {
    try {
      await command();
    } catch (error) {
      const isBusy = error instanceof WorldBusyError || error instanceof HashingBusyError;
      this.say(this.words(isBusy ? 'busy' : 'failed'));
      if (!isBusy) throw error;
    }
  }

  /** Passes on the game's answer. Resolves with the facts, or with nothing if it refused or has had this before. */
  async submit(
    submission: Submission<IdleRpg>,
    ifMissing = this.words('notLoggedIn'),
  ): Promise<Fact[] | undefined> {
    const { status, facts } = await this.send(submission);
    this.isRepeat = status === 'duplicate';
    if (this.isRepeat) return undefined;
    const refusal = facts.find((fact) => fact.type === 'refused');
    if (refusal || status === 'missing') {
      this.say(refusal ? this.words(`refused.${refusal.reason}`) : ifMissing);
      return undefined;
    }
    for (const fact of facts) {
      const isOurs = 'to' in fact && placeOf(fact.to) === this.venue.place && isAnswer(fact);
      const text = isOurs && describeNotice(this.locale, fact, this.words);
      if (text) this.say(text);
    }
    return facts;
  }

  /** Ends a command that has asked nothing of the game. */
  async turnDown(text: string): Promise<void> {
    this.say(text);
  }

  /** To the character that the sender is playing when the turn runs. */
  tell(event: PlayerRequest, find = (view: RealmView) => this.playerIn(view)): Promise<Fact[] | undefined> {
    return this.submit((view) => {
      const player = find(view);
      return player && { to: playerAt(player.id), event: { ...event, ...at(this.venue.place) } };
    });
  }
}

/** Whether a notice is the outcome of a command. The command says it, ahead of all that nobody asked for. */
export function isAnswer(fact: Notice): boolean {
  switch (fact.type) {
    case 'sessionBegan':
      return ['register', 'password', 'account', 'link'].includes(fact.how);
    case 'sessionEnded':
      return fact.why === 'logout' || fact.why === 'erased';
    case 'penalised':
      return fact.penalty === 'logout';
    default:
      return ['passwordChanged', 'localeChanged', 'seatLeft', 'linkCodeSet'].includes(fact.type);
  }
}
