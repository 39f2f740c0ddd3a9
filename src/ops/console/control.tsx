import type { PropsWithChildren } from 'hono/jsx';
import type { JSX } from 'hono/jsx/jsx-runtime';
import type { Query } from '../../platform/web/paths.ts';
import { useLinkHere } from '../../platform/web/visit.ts';

/** A link that changes this page in place. It is the same element when disabled, and so keeps its place and focus. */
export function Control({
  id,
  query,
  isDisabled = false,
  children,
}: PropsWithChildren<{ id: string; query: Query; isDisabled?: boolean }>): JSX.Element {
  return (
    <a
      id={id}
      class="button small"
      href={useLinkHere(isDisabled ? {} : query)}
      aria-disabled={isDisabled ? 'true' : undefined}
      data-in-place
    >
      {children}
    </a>
  );
}
