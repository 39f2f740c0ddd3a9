/** Who is at the keyboard, as far as IRC can tell. */
export interface Identity {
  /** Spelt as the server spells it. */
  nick: string;
  user: string;
  host: string;
  /** The services account, if the user is signed in to one. */
  account?: string;
}
