/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ChatLine } from '../../../screen.ts';
import { WebLink } from '../markdown.tsx';
import { tintOf } from '../parts.tsx';
import { Time } from '../time.tsx';
import { say } from '../words.ts';

/** The capture makes `split` keep each address, at the odd places. */
const ADDRESS = /(https?:\/\/\S*[^\s.,;:!?)])/;

function Speech({ line, bot }: { line: ChatLine; bot: string }): VNode {
  const { kind, nick, text, isPrivate } = line;
  if (kind === 'error') return <span>{say('ircError', { code: text })}</span>;
  if (kind === 'event') {
    const [verb = '', other = ''] = text.split(' ');
    return <span>{say('ircEvent', { verb, nick, other })}</span>;
  }
  return (
    <span>
      {kind === 'action' && '* '}
      {nick && <b class={nick === bot ? 'bot' : tintOf(nick)}>{nick} </b>}
      {isPrivate && nick && <small class="tag">{say('private')}</small>}
      {text.split(ADDRESS).map((part, index) => (index % 2 ? <WebLink url={part}>{part}</WebLink> : part))}
    </span>
  );
}

export function Line({ line, bot, isAboutMe }: { line: ChatLine; bot: string; isAboutMe: boolean }): VNode {
  // A line never changes, and the whole log arrives again with each new one.
  const content = useMemo(
    () => [<Time atMs={line.atMs} style="t" />, <Speech line={line} bot={bot} />],
    [line.id, line.atMs],
  );
  return (
    <p
      class={`line ${line.kind}-line`}
      data-private={line.isPrivate || undefined}
      data-mine={isAboutMe || undefined}
    >
      {content}
    </p>
  );
}
