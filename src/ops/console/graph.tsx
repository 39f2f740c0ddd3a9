import { isDeepStrictEqual } from 'node:util';
import type { PropsWithChildren } from 'hono/jsx';
import type { JSX } from 'hono/jsx/jsx-runtime';
import { useFormats, useLinkHere } from '../../platform/web/visit.ts';
import { isWithin } from '../graph/chart.ts';
import { arrowText } from '../graph/labels.ts';
import { MARGIN, TITLE, type PlacedBox } from '../graph/layout.ts';
import { LEGEND } from '../graph/legend.ts';
import { Drawing, type Overlay } from '../graph/svg.tsx';
import { Control } from './control.tsx';
import { isIn, type Lighting } from './lighting.ts';
import { canFold, type Picture } from './pictures.ts';

const DIGIT_WIDTH = 8;

interface Props {
  label: string;
  picture: Picture;
  lighting: Lighting;
  aroundEvent?: Overlay['aroundEvent'];
}

/** Children are the page's own controls. */
export function Graph({
  label,
  picture,
  lighting,
  aroundEvent,
  children,
}: PropsWithChildren<Props>): JSX.Element {
  const { layout, detail, folded } = picture;
  const overlay: Overlay = {
    aroundEvent,
    markOf: (box) => markOf(box, lighting),
    isTaken: (rule) => lighting.taken?.some((taken) => isDeepStrictEqual(taken, rule)) ?? false,
    cornerOf: (box) => (
      <>
        <Count count={countIn(box, lighting)} />
        {canFold(box.state) && <Fold box={box} folded={folded} />}
      </>
    ),
  };
  return (
    <section class="card graph" aria-label="State graph">
      <div class="card-head">
        {children}
        <div class="row" data-live="graph-controls">
          <Control id="detail" query={{ detail: detail === 'full' ? 'outline' : undefined }}>
            {detail === 'full' ? 'Outline' : 'Detail'}
          </Control>
          <button class="small" data-key="-" aria-label="Zoom out">
            −
          </button>
          <button class="small" data-key="+" aria-label="Zoom in">
            +
          </button>
          <button class="small" data-key="f">
            Fit
          </button>
          <button class="small" data-key="0" title="Full size, with the present state in view">
            Reset
          </button>
          <button class="small" data-key="s">
            Full screen
          </button>
        </div>
      </div>
      <div class="drawing" role="group" aria-label={label} tabindex={0} data-live="graph">
        <Drawing layout={layout} overlay={overlay} />
      </div>
      <p class="arrow-taken" data-live="arrow-taken">
        {lighting.taken?.map(
          (rule) =>
            rule.target && <code>{`${rule.source} → ${rule.target}: ${arrowText(rule, 'full')}`}</code>,
        )}
      </p>
      <Legend />
    </section>
  );
}

function markOf(box: PlacedBox, lighting: Lighting): string | undefined {
  if (box.children.length > 0) return undefined;
  if (isIn(lighting.state, box.state.path)) return 'active';
  if (isIn(lighting.before, box.state.path)) return 'left';
  return countIn(box, lighting) > 0 ? 'occupied' : undefined;
}

/** A folded parent has its children's. */
function countIn({ state, children }: PlacedBox, { counts = new Map() }: Lighting): number {
  if (children.length > 0) return 0;
  return [...counts].reduce((sum, [leaf, count]) => sum + (isWithin(leaf, state.path) ? count : 0), 0);
}

function Count({ count }: { count: number }): JSX.Element {
  const text = useFormats().number(count);
  const width = 12 + DIGIT_WIDTH * text.length;
  if (count === 0) return <></>;
  return (
    <g class="count" transform={`translate(${-8 - width} 8)`}>
      <rect width={width} height="20" rx="10" />
      <text x={width / 2} y="14.5">
        {text}
      </text>
    </g>
  );
}

function Fold({ box: { state, width }, folded }: { box: PlacedBox; folded: string[] }): JSX.Element {
  const isFolded = folded.includes(state.path);
  const next = isFolded ? folded.filter((path) => path !== state.path) : [...folded, state.path];
  return (
    <a
      id={`fold-${state.path}`}
      class="fold"
      href={useLinkHere({ fold: next.join() })}
      aria-label={`${isFolded ? 'Unfold' : 'Fold'} ${state.path}`}
      transform={`translate(${Math.round(state.name.length * TITLE.column) + 2 * MARGIN.box - width} 7)`}
      data-in-place
    >
      <rect width="24" height="24" rx="5" />
      <path d={isFolded ? 'M6 12h12M12 6v12' : 'M6 12h12'} />
    </a>
  );
}

function Legend(): JSX.Element {
  return (
    <ul class="key" aria-label="Legend">
      <li>
        <span class="swatch active" /> present
      </li>
      <li>
        <span class="swatch left" /> left
      </li>
      <li>
        <span class="swatch taken" /> taken
      </li>
      {LEGEND.map(({ phrases: [sign, meaning] }) => (
        <li>
          <b class={sign?.role}>{sign?.text}</b> {meaning?.text}
        </li>
      ))}
      <li>Drag or use the arrow keys to pan; + and −, or Ctrl and the wheel, to zoom.</li>
    </ul>
  );
}
