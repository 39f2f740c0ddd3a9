/** @jsxImportSource preact */
import { parse } from 'discord-markdown-parser';
import type { ComponentChildren, VNode } from 'preact';
import { useContext, useMemo, useState } from 'preact/hooks';
import { ServerNamesContext } from './server-names.ts';
import { Time } from './time.tsx';
import { say } from './words.ts';

type Node = ReturnType<typeof parse>[number];

const PLAIN_TAGS: Record<string, 'strong' | 'em' | 'u' | 's' | 'code' | 'small'> = {
  strong: 'strong',
  em: 'em',
  underline: 'u',
  strikethrough: 's',
  inlineCode: 'code',
  subtext: 'small',
};

/** The channel that a link into Discord leads to. */
export function channelLinkedBy(url: string): string | undefined {
  return /^https:\/\/discord\.com\/channels\/\d+\/(\d+)/.exec(url)?.[1];
}

function Spoiler({ children }: { children: ComponentChildren }): VNode {
  const [isShown, setShown] = useState(false);
  if (isShown) return <span class="spoiler">{children}</span>;
  return (
    <button type="button" class="spoiler inline" aria-label={say('spoiler')} onClick={() => setShown(true)}>
      <span inert>{children}</span>
    </button>
  );
}

function Mention({ id }: { id: string }): VNode {
  return <span class="mention">@{useContext(ServerNamesContext).names[id] ?? say('unknown')}</span>;
}

function ChannelMention({ id }: { id: string }): VNode {
  const { names, openChannel } = useContext(ServerNamesContext);
  return (
    <button type="button" class="mention inline" onClick={() => openChannel(id)}>
      #{names[id] ?? say('unknown')}
    </button>
  );
}

export function WebLink({
  url,
  children,
}: {
  url: string | null | undefined;
  children: ComponentChildren;
}): VNode {
  const channelId = channelLinkedBy(url ?? '');
  if (channelId) return <ChannelMention id={channelId} />;
  if (!url || !/^https?:\/\//.test(url)) return <>{children}</>;
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

function draw(node: Node): ComponentChildren {
  const content: ComponentChildren = Array.isArray(node.content) ? node.content.map(draw) : node.content;
  const Tag = PLAIN_TAGS[node.type];
  if (Tag) return <Tag>{content}</Tag>;
  switch (node.type) {
    case 'br':
    case 'newline':
      return '\n';
    case 'twemoji':
      return node.name;
    case 'emoji':
      return `:${node.name}:`;
    case 'heading':
      return <strong class={`heading-${node.level}`}>{content}</strong>;
    case 'blockQuote':
      return <span class="quote">{content}</span>;
    case 'codeBlock':
      return <code class="block">{content}</code>;
    case 'spoiler':
      return <Spoiler>{content}</Spoiler>;
    case 'link':
    case 'url':
    case 'autolink':
      return <WebLink url={node.target}>{content}</WebLink>;
    case 'user':
    case 'role':
      return <Mention id={node.id} />;
    case 'channel':
      return <ChannelMention id={node.id} />;
    case 'everyone':
    case 'here':
      return <span class="mention">@{node.type}</span>;
    case 'slashCommand':
      return <span class="mention">/{node.fullName}</span>;
    case 'timestamp':
      return <Time atMs={Number(node.timestamp) * 1000} style={node.format ?? 'f'} />;
    default:
      return content;
  }
}

/** Discord's markdown, built as elements: no text ever becomes HTML. */
export function Markdown({ text }: { text: string }): VNode {
  const nodes = useMemo(() => parse(text.replaceAll(/^( *)[-*] /gm, '$1• '), 'extended'), [text]);
  return <span class="markdown">{nodes.map(draw)}</span>;
}
