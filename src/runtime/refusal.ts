/** What a Redis that is starting, busy or moving keys says. It passes by itself. */
const PASSING = /^(LOADING|BUSY|TRYAGAIN|CLUSTERDOWN|MASTERDOWN)\b/;

/** An error that Redis itself sent, rather than one of the connection. */
export function isReply(error: unknown): error is Error {
  return error instanceof Error && error.name === 'ReplyError';
}

/** Redis answered, and said no: for want of rights, memory or disk, as a replica, or over a key of another type. */
export function isRefusal(error: unknown): error is Error {
  return isReply(error) && !PASSING.test(error.message);
}

/** Why a call to Redis failed, without the position in a script that Redis adds. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.name === 'MaxRetriesPerRequestError') return 'it cannot be reached';
  return error.message
    .replace(/^ERR Error running script.*@user_script: ?\d+: -?/, '')
    .replace(/\.? script: \w+, on @user_script.*/, '')
    .replace(/[.\s]+$/, '');
}
