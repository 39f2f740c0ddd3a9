import { raw } from 'hono/html';
import type { PropsWithChildren } from 'hono/jsx';
import type { JSX } from 'hono/jsx/jsx-runtime';

/** `svg` is drawn from the machine's source and from counts, so it holds nobody's text. Children are its controls. */
export function Graph({
  label,
  svg,
  children,
}: PropsWithChildren<{ label: string; svg: string }>): JSX.Element {
  return (
    <section class="card graph" aria-label="State graph">
      <div class="card-head">
        {children}
        <label class="row small muted">
          <input type="checkbox" /> Enlarge
        </label>
      </div>
      <div class="drawing" role="img" aria-label={label} tabindex={0} data-live="graph">
        {raw(svg)}
      </div>
    </section>
  );
}
