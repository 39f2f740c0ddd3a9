import type { Child, PropsWithChildren } from 'hono/jsx';
import type { JSX } from 'hono/jsx/jsx-runtime';
import { shellText } from './locales/shell.ts';
import { useFormats, useText } from './visit.ts';

export type Tone = 'plain' | 'good' | 'bad' | 'gold' | 'info';

/** The top of a page. Children sit at the far end: a search form, a button. */
export function Heading(
  props: PropsWithChildren<{ title: Child; eyebrow?: Child; lead?: Child }>,
): JSX.Element {
  return (
    <div class="heading">
      <div>
        {props.eyebrow && <p class="eyebrow">{props.eyebrow}</p>}
        <h1>{props.title}</h1>
        {props.lead && <p class="lead">{props.lead}</p>}
      </div>
      {props.children}
    </div>
  );
}

/** `live` names a card that the browser keeps up to date, on a page with `refreshSeconds`. */
export function Card(
  props: PropsWithChildren<{ title?: Child; aside?: Child; id?: string; live?: string }>,
): JSX.Element {
  return (
    <section class="card" id={props.id} data-live={props.live}>
      {props.title && (
        <div class="card-head">
          <h2>{props.title}</h2>
          {props.aside && <div class="muted small">{props.aside}</div>}
        </div>
      )}
      {props.children}
    </section>
  );
}

interface Figures {
  items: [label: Child, value: Child][];
  live?: string;
}

function Definitions({ look, items, live }: Figures & { look: string }): JSX.Element {
  return (
    <dl class={look} data-live={live}>
      {items.map(([label, value]) => (
        <div>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A row of headline figures. */
export function Stats(figures: Figures): JSX.Element {
  return <Definitions look="stats" {...figures} />;
}

/** Labelled values, one to a line. */
export function Facts(figures: Figures): JSX.Element {
  return <Definitions look="facts" {...figures} />;
}

export function Badge({ tone = 'plain', children }: PropsWithChildren<{ tone?: Tone }>): JSX.Element {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export function Notice({ tone = 'info', children }: PropsWithChildren<{ tone?: Tone }>): JSX.Element {
  return (
    <div class={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

export function Empty({ title, children }: PropsWithChildren<{ title: string }>): JSX.Element {
  return (
    <div class="empty">
      <p class="empty-title">{title}</p>
      {children && <p>{children}</p>}
    </div>
  );
}

/** A moment, which the browser restates in the visitor's time zone: in full, or as "5 minutes ago". */
export function Time({ unixMs, relative }: { unixMs: number; relative?: boolean }): JSX.Element {
  return (
    <time datetime={new Date(unixMs).toISOString()} data-show={relative ? 'relative' : 'local'}>
      {useFormats().dateTime(unixMs)}
    </time>
  );
}

/** A moment's date alone, in the visitor's time zone. */
export function Day({ unixMs }: { unixMs: number }): JSX.Element {
  return (
    <time datetime={new Date(unixMs).toISOString()} data-show="day">
      {useFormats().dateTime(unixMs)}
    </time>
  );
}

/** Runs down in the browser by `rate` seconds a second, and stands still at a rate of 0. */
export function Countdown({ seconds, rate }: { seconds: number; rate: number }): JSX.Element {
  return (
    <span class={rate > 0 ? 'countdown' : 'countdown stopped'} data-seconds={seconds} data-rate={rate}>
      {useFormats().clock(seconds)}
    </span>
  );
}

/** A change to a wait, for the worse when it is positive. */
export function Shift({ seconds }: { seconds: number }): JSX.Element {
  return (
    <span class={`toned numeric ${seconds > 0 ? 'bad' : 'good'}`}>
      {seconds > 0 ? '+' : '−'}
      {useFormats().clock(Math.abs(seconds))}
    </span>
  );
}

export function CopyButton({ value }: { value: string }): JSX.Element {
  const text = useText(shellText);
  return (
    <button type="button" class="small" data-copy={value} data-done={text('copied')} aria-live="polite">
      <span>{text('copy')}</span>
      <span class="visually-hidden">: {value}</span>
    </button>
  );
}

export function SearchForm(props: { action: string; label: string; value?: string }): JSX.Element {
  return (
    <form class="search" role="search" action={props.action}>
      <input
        type="search"
        name="q"
        value={props.value}
        maxlength={100}
        placeholder={props.label}
        aria-label={props.label}
      />
      <button class="primary">{useText(shellText)('search')}</button>
    </form>
  );
}
