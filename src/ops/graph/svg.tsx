/** A state's box has `data-state` with its path, and an arrow `data-edge="FROM:TO"`. Colours are for print. */
import type { ElkPoint } from 'elkjs';
import type { Child } from 'hono/jsx';
import type { JSX } from 'hono/jsx/jsx-runtime';
import type { ChartState, Rule } from './chart.ts';
import { diagramOf } from './diagram.ts';
import { columnsOf, textOf, type Detail, type Line, type Phrase } from './labels.ts';
import { layOut, MARGIN, TEXT, TITLE, type Layout, type PlacedBox, type Rectangle } from './layout.ts';
import { INK, LEGEND, PAPER } from './legend.ts';

const FONTS = "ui-monospace, Menlo, Consolas, 'Liberation Mono', 'DejaVu Sans Mono', monospace";
const BASELINE = 13;
const HEAD = { length: 9, halfWidth: 4.5 };

/** What a page adds to a drawing. */
export interface Overlay {
  markOf?: (box: PlacedBox) => string | undefined;
  isTaken?: (rule: Rule) => boolean;
  /** Drawn from the top right corner of a box. */
  cornerOf?: (box: PlacedBox) => Child;
  /** Wraps an event's name, as a link does. */
  aroundEvent?: (rule: Rule, name: JSX.Element) => Child;
}

export async function toSvg(chart: ChartState, detail: Detail): Promise<string> {
  const layout = await layOut(diagramOf(chart, detail));
  const size = {
    width: Math.max(layout.width, Math.ceil(columnsOf(LEGEND) * TEXT.column) + 2 * MARGIN.box),
    height: layout.height + LEGEND.length * TEXT.line + 2 * MARGIN.box,
  };
  const picture = (
    <Drawing layout={{ ...layout, ...size }}>
      <Lines lines={LEGEND} x={MARGIN.box} y={layout.height + MARGIN.box} overlay={{}} />
    </Drawing>
  );
  return (await picture).toString().replaceAll(/<\/(g|text)>/g, '$&\n');
}

export function Drawing({
  layout: { width, height, boxes, arrows, starts },
  overlay = {},
  children,
}: {
  layout: Layout;
  overlay?: Overlay;
  children?: Child;
}): JSX.Element {
  const isTaken = ({ rule }: Line): boolean => (rule && overlay.isTaken?.(rule)) ?? false;
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      font-family={FONTS}
      font-size={TEXT.size}
    >
      <rect class="page" width={width} height={height} fill={PAPER.page} />
      {boxes.map((box) => (
        <State box={box} overlay={overlay} />
      ))}
      {starts.map((points) => (
        <g>
          <Route points={points} />
          <circle class="head" cx={points[0]?.x} cy={points[0]?.y} r="5" fill={INK.line} />
        </g>
      ))}
      {arrows.map(({ from, to, points, label, lines }) => (
        <g data-edge={`${from}:${to}`} data-mark={lines.some(isTaken) ? 'taken' : undefined}>
          <Route points={points} />
          <rect class="label" {...label} rx="5" fill={PAPER.state} stroke={PAPER.parent} />
          <Lines lines={lines} x={label.x + MARGIN.label} y={label.y + MARGIN.label} overlay={overlay} />
        </g>
      ))}
      {children}
    </svg>
  );
}

function State({ box, overlay }: { box: PlacedBox; overlay: Overlay }): JSX.Element {
  const { state, lines, x, y, width, height } = box;
  const isParent = state.states.length > 0;
  const depth = state.path === '' ? 0 : state.path.split('.').length;
  // Shades alternate, so that a parent stands out from its own.
  const isShaded = isParent && depth % 2 === 1;
  return (
    <g data-state={state.path} data-mark={overlay.markOf?.(box)}>
      <Border
        area={{ x, y, width, height }}
        class={isShaded ? 'border shaded' : 'border'}
        fill={isShaded ? PAPER.parent : PAPER.state}
        stroke-width={isParent ? 2 : 1}
        stroke-dasharray={state.type === 'parallel' ? '8 5' : undefined}
      />
      {state.type === 'final' && (
        <Border
          area={{ x: x + 3, y: y + 3, width: width - 6, height: height - 6 }}
          class="route"
          fill="none"
        />
      )}
      <text
        class="event"
        x={x + MARGIN.box}
        y={y + TITLE.line - 6}
        textLength={lengthOf(state.name, TITLE.column)}
        font-size={TITLE.size}
        font-weight="bold"
        fill={INK.event}
      >
        {state.name}
      </text>
      <Lines lines={lines} x={x + MARGIN.box} y={y + TITLE.line + 2} overlay={overlay} />
      {overlay.cornerOf && <g transform={`translate(${x + width} ${y})`}>{overlay.cornerOf(box)}</g>}
    </g>
  );
}

function Border({ area, ...look }: { area: Rectangle; [attribute: string]: unknown }): JSX.Element {
  return <rect {...area} rx="8" stroke={INK.line} {...look} />;
}

function Route({ points }: { points: ElkPoint[] }): JSX.Element {
  const [from = { x: 0, y: 0 }, tip = from] = points.slice(-2);
  const degrees = Math.round((Math.atan2(tip.y - from.y, tip.x - from.x) * 180) / Math.PI);
  return (
    <>
      <polyline
        class="route"
        points={points.map(({ x, y }) => `${x},${y}`).join(' ')}
        fill="none"
        stroke={INK.line}
        stroke-width="1.5"
      />
      <path
        class="head"
        d={`M0 0l-${HEAD.length} -${HEAD.halfWidth}v${2 * HEAD.halfWidth}z`}
        transform={`translate(${tip.x} ${tip.y}) rotate(${degrees})`}
        fill={INK.line}
      />
    </>
  );
}

function Lines({
  lines,
  x,
  y,
  overlay,
}: {
  lines: Line[];
  x: number;
  y: number;
  overlay: Overlay;
}): JSX.Element {
  const words = ({ role, text, names }: Phrase): Child => {
    const span = (
      <tspan class={role} fill={INK[role]} font-weight={names && 'bold'}>
        {text}
      </tspan>
    );
    return names && overlay.aroundEvent ? overlay.aroundEvent(names, span) : span;
  };
  return (
    <>
      {lines.map((line, row) => (
        <text
          x={x + Math.round(line.indent * TEXT.column)}
          y={y + row * TEXT.line + BASELINE}
          textLength={lengthOf(textOf(line).trimStart(), TEXT.column)}
          xml:space="preserve"
          data-taken={line.rule && overlay.isTaken?.(line.rule) ? '' : undefined}
        >
          {joined(line.phrases).flatMap((phrase, index) => [index > 0 && ' ', words(phrase)])}
        </text>
      ))}
    </>
  );
}

/** Neighbours of one role become one, so that a sentence can be searched for. */
function joined(phrases: Phrase[]): Phrase[] {
  return phrases.reduce<Phrase[]>((all, phrase) => {
    const last = all.at(-1);
    const isSame = last?.role === phrase.role && last.names === phrase.names;
    return isSame ? all.with(-1, { ...last, text: `${last.text} ${phrase.text}` }) : [...all, phrase];
  }, []);
}

function lengthOf(text: string, columnWidth: number): number {
  return Math.round(text.length * columnWidth);
}
