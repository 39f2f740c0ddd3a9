/**
 * Who is at the keyboard, as far as one place can tell. Where everybody has an account, as on Discord, its id
 * is both `nick` and `account`, and the rest is empty.
 */
export interface Identity {
  /** Spelt as the server spells it. */
  nick: string;
  user: string;
  host: string;
  /** The account that the place vouches for, if the user is signed in to one. */
  account?: string;
}

/** Equal for the same nick, ident and host. Only the ident's letter case counts: it may be a login on a shared host. */
export function maskOf({ nick, user, host }: Identity): string {
  return `${nick.toLowerCase()}!${user}@${host.toLowerCase()}`;
}

export function hasAccount(known: Identity, account: string | undefined): boolean {
  return known.account !== undefined && known.account.toLowerCase() === account?.toLowerCase();
}

/** Whether a visitor may have a character back without its password: by its account, or else by the mask. */
export function isRecognised(known: Identity, visitor: Identity): boolean {
  if (known.account !== undefined) return hasAccount(known, visitor.account);
  // The usual case, without folding 200,000 masks at the start of a large realm.
  const isIdentical =
    known.nick === visitor.nick && known.user === visitor.user && known.host === visitor.host;
  return isIdentical || maskOf(known) === maskOf(visitor);
}
