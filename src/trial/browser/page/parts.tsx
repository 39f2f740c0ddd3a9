/** @jsxImportSource preact */
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Hint, Hyperlink } from '../../screen.ts';
import { Markdown } from './markdown.tsx';
import { say } from './words.ts';

const ICONS = {
  send: 'M4 12 20 4l-5 16-3.5-6.5L4 12Zm7.5 1.5L20 4',
  attach: 'M12 5v14M5 12h14',
  outward: 'M8 16 17 7M9 7h8v8',
  eye: 'M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12Zm10 3a3 3 0 1 0 0-6 3 3 0 0 0 0 6Z',
  thread: 'M4 5h16v11h-9l-4 4v-4H4V5Z',
  file: 'M6 3h8l4 4v14H6V3Zm8 0v4h4',
};

export function Icon({ name }: { name: keyof typeof ICONS }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

/** A link that leaves the trial open behind it. */
export function Outward(props: { href: string; class?: string; children: ComponentChildren }): VNode {
  return (
    <a href={props.href} class={props.class} target="_blank" rel="noreferrer">
      {props.children}
      <Icon name="outward" />
      <span class="visually-hidden">{say('newTab')}</span>
    </a>
  );
}

/** One of a few colours, always the same for the same name. */
export function tintOf(name: string): string {
  return `tint-${Array.from(name).reduce((sum, letter) => sum * 7 + letter.charCodeAt(0), 0) % 6}`;
}

export function PaneHead(props: { title: string; about: string; links: Hyperlink[] }): VNode {
  return (
    <header class="pane-head">
      <div>
        <h2>{props.title}</h2>
        <p class="muted">{props.about}</p>
      </div>
      {props.links.map(({ label, href }) => (
        <Outward href={href} class="button small">
          {label}
        </Outward>
      ))}
    </header>
  );
}

/** What to try next. `children` is the button that takes the newcomer there, if they need one. */
export function Guide({ hint, children }: { hint: Hint; children?: ComponentChildren }): VNode {
  const { step, steps, text, link } = hint;
  return (
    <div class="guide">
      <span
        class="progress"
        role="img"
        aria-label={say('step', { step, steps })}
        style={{ '--done': step / steps }}
      >
        {step}
      </span>
      <p role="status">
        <Markdown text={text} />
      </p>
      {children}
      {link && (
        <Outward href={link.href} class="button small primary">
          {link.label}
        </Outward>
      )}
    </div>
  );
}

/** A log that stays at its end unless scrolled away, and returns there whenever `attention` changes. */
export function Timeline(props: { label: string; attention: unknown; children: ComponentChildren }): VNode {
  const log = useRef<HTMLDivElement>(null);
  // It is laid out bottom up, so 0 is its end.
  useLayoutEffect(() => {
    log.current?.scrollTo({ top: 0 });
  }, [props.attention]);
  return (
    <div class="timeline" role="log" aria-label={props.label} tabIndex={0} ref={log}>
      <div>{props.children}</div>
    </div>
  );
}

export function SendButton(): VNode {
  return (
    <button class="icon-button" aria-label={say('send')}>
      <Icon name="send" />
    </button>
  );
}
