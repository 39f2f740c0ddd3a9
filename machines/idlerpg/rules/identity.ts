/** Who is at the keyboard, as far as IRC can tell. */
export interface Identity {
  /** Spelt as the server spells it. */
  nick: string;
  user: string;
  host: string;
  /** The services account, if the user is signed in to one. */
  account?: string;
}

/** Equal for the same nick on the same host, in any letter case. */
export function maskOf({ nick, host }: Identity): string {
  return `${nick}@${host}`.toLowerCase();
}

export function isSameIdentity(one: Identity | undefined, other: Identity | undefined): boolean {
  if (!one || !other) return one === other;
  return (
    one.nick === other.nick &&
    one.user === other.user &&
    one.host === other.host &&
    one.account === other.account
  );
}

export function hasAccount(known: Identity, account: string | undefined): boolean {
  return known.account !== undefined && known.account.toLowerCase() === account?.toLowerCase();
}

/** Whether a visitor may have a character back without its password. */
export function isRecognised(known: Identity, visitor: Identity): boolean {
  return (
    maskOf(known) === maskOf(visitor) && (known.account === undefined || hasAccount(known, visitor.account))
  );
}
