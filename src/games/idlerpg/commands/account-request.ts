import type { IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { Identity } from '../../../../machines/idlerpg/rules/identity.ts';
import type { Entry, RealmView } from '../../../../machines/idlerpg/view/view.ts';
import type { Locale } from '../../../platform/wording/index.ts';
import type { Receipt, Submission } from '../../../runtime/world.ts';
import { Request } from './request.ts';
import type { Venue } from './venue.ts';

export interface AccountSender {
  account: string;
  locale: Locale;
  /** The same for each delivery of one command, which then takes effect once. */
  eventId: string;
}

function accountIdentity(account: string): Identity {
  return { nick: account, user: '', host: '', account };
}

/** A command from a place where everybody has an account. It needs no lease, and gathers its answer. */
export class AccountRequest extends Request {
  readonly origin: string;
  locale: Locale;
  /** Plain text, with players' names as they typed them. None after a second delivery. */
  readonly answer: string[] = [];
  readonly #eventId: string;

  constructor(venue: Venue, { account, locale, eventId }: AccountSender) {
    super(venue, accountIdentity(account));
    this.origin = account;
    this.locale = locale;
    this.#eventId = eventId;
  }

  say(...texts: string[]): void {
    this.answer.push(...texts);
  }

  playerIn(view: RealmView): Entry | undefined {
    return view.byNick(this.who.nick, this.venue.place);
  }

  override ownedIn(view: RealmView): Entry | undefined {
    return view.byAccount(this.origin, this.venue.place);
  }

  /** The realm notes the command all the same, and so knows its second delivery. */
  override async turnDown(text: string): Promise<void> {
    await this.submit(() => undefined, text);
  }

  protected send(submission: Submission<IdleRpg>): Promise<Receipt<IdleRpg>> {
    return this.venue.world.submit(submission, { cause: this.venue.place, id: this.#eventId });
  }
}
