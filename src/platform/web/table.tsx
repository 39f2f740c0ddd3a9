import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { Child } from 'hono/jsx';
import type { JSX } from 'hono/jsx/jsx-runtime';
import { shellText } from './locales/shell.ts';
import { withQuery } from './paths.ts';
import { localeOf, useLinkHere, useText } from './visit.ts';

export interface Column<Row> {
  heading: string;
  cell: (row: Row, index: number) => Child;
  /** Aligned to the right, and never wrapped. */
  numeric?: boolean;
  /** Left out on a phone. */
  optional?: boolean;
}

export function Table<Row>(props: {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
}): JSX.Element {
  const { label, columns, rows } = props;
  const classes = columns.map(
    ({ numeric, optional }) =>
      [numeric && 'numeric', optional && 'optional'].filter(Boolean).join(' ') || undefined,
  );
  return (
    // What may scroll sideways has to be reachable by keyboard.
    <div class="table" role="group" aria-label={label} tabindex={0}>
      <table>
        <thead>
          <tr>
            {columns.map(({ heading }, at) => (
              <th scope="col" class={classes[at]}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr>
              {columns.map(({ cell }, at) => (
                <td class={classes[at]}>{cell(row, index)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The `page` of the query, counted from 1. Anything but such a number is a 400. */
export function requestedPage(c: Context): number {
  const page = c.req.query('page') || '1';
  if (!/^[1-9]\d{0,6}$/.test(page))
    throw new HTTPException(400, { message: shellText[localeOf(c)]('badPage') });
  return Number(page);
}

/** Sends a visitor who is past the end of a list to its last page. A program gets an empty page instead. */
export function toLastPage(
  c: Context,
  { page = 1, pages = 1 }: { page?: number; pages?: number },
): Response | undefined {
  const last = Math.max(1, pages);
  return page > last ? c.redirect(withQuery('', { ...c.req.query(), page: last })) : undefined;
}

/** Its links keep the rest of the query. */
export function Pager({ page, pages }: { page: number; pages: number }): JSX.Element {
  const text = useText(shellText);
  if (pages <= 1 && page === 1) return <></>;
  return (
    <nav class="pager" aria-label={text('pages')}>
      {page > 1 && (
        <a class="button" rel="prev" href={useLinkHere({ page: Math.max(1, Math.min(page - 1, pages)) })}>
          ← {text('previous')}
        </a>
      )}
      <span>{text('pageOf', { page, pages })}</span>
      {page < pages && (
        <a class="button" rel="next" href={useLinkHere({ page: page + 1 })}>
          {text('next')} →
        </a>
      )}
    </nav>
  );
}
