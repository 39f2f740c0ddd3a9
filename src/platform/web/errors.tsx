import type { Context } from 'hono';
import type { Child } from 'hono/jsx';
import { shellText } from './locales/shell.ts';
import { Page, render } from './page.tsx';
import { paths } from './paths.ts';
import { localeOf } from './visit.ts';

const ERROR_STATUSES = [400, 401, 403, 404, 413, 414, 429, 500, 503] as const;

export type ErrorStatus = (typeof ERROR_STATUSES)[number];

export function isErrorStatus(status: number): status is ErrorStatus {
  return ERROR_STATUSES.some((known) => known === status);
}

/**
 * An error page, or `{ error }` under /api. `reason` replaces the stock sentence, and `action` the link home.
 * From deep in a route, throw an `HTTPException` with the reason as its message instead.
 */
export async function refuse(
  c: Context,
  status: ErrorStatus,
  reason?: string,
  action?: Child,
): Promise<Response> {
  if (status === 503) c.header('Retry-After', '5');
  const text = shellText[localeOf(c)];
  const error = reason || text(`reason${status}`);
  if (c.req.path.startsWith(paths.api('/'))) return c.json({ error }, status);

  const title = text(`title${status}`);
  return render(
    c,
    <Page title={title}>
      <section class="curtain-call">
        <p class="eyebrow">{status}</p>
        <h1>{title}</h1>
        <p class="lead">{error}</p>
        {action ?? (
          <a class="button primary" href={paths.home}>
            {text('backHome')}
          </a>
        )}
      </section>
    </Page>,
    status,
  );
}
