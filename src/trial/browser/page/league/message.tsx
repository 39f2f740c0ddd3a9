/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { MessageScreen } from '../../../screen.ts';
import { Markdown } from '../markdown.tsx';
import { Icon } from '../parts.tsx';
import { ServerNamesContext } from '../server-names.ts';
import { Time } from '../time.tsx';
import { locale, say } from '../words.ts';
import { Avatar, tintOfUser } from './avatar.tsx';
import { Control } from './controls.tsx';
import { EmbedCard } from './embed.tsx';
import { StagehandContext } from './stagehand.ts';

const kilobytes = new Intl.NumberFormat(locale, {
  style: 'unit',
  unit: 'kilobyte',
  maximumFractionDigits: 1,
});

function Byline({ message: { author, createdMs, usage, isEdited } }: { message: MessageScreen }): VNode {
  return (
    <header>
      <b class={author.bot ? undefined : tintOfUser(author.id)}>{author.name}</b>
      {author.bot && <span class="app-tag">{say('app')}</span>}
      <Time atMs={createdMs} style="t" />
      {isEdited && <span>{say('edited')}</span>}
      {usage && (
        <span>
          {say('used', usage)} <span class="mention">/{usage.command}</span>
        </span>
      )}
    </header>
  );
}

export function Message({ message }: { message: MessageScreen }): VNode {
  const { id, author, content, threadId, isPrivate } = message;
  const { act } = useContext(StagehandContext);
  const { names, openChannel } = useContext(ServerNamesContext);
  return (
    <article
      class="message"
      data-private={isPrivate || undefined}
      data-mine={message.pingsViewer || undefined}
    >
      <Avatar {...author} />
      <div>
        <Byline message={message} />
        {message.isLoading && <p class="muted thinking">{say('thinking', { name: author.name })}</p>}
        {content && <Markdown text={content} />}
        {message.embeds.map((embed) => (
          <EmbedCard embed={embed} />
        ))}
        {message.files.map(({ name, sizeBytes, url }) => (
          <a class="attachment" href={url} download={name}>
            <Icon name="file" /> {name} <small>{kilobytes.format(sizeBytes / 1000)}</small>
          </a>
        ))}
        {message.rows.map((row) => (
          <div class="controls">
            {row.map((control) => (
              <Control control={control} messageId={id} />
            ))}
          </div>
        ))}
        {message.reactions.map((emoji) => (
          <span class="reaction">{emoji} 1</span>
        ))}
        {threadId && (
          <button type="button" class="attachment" onClick={() => openChannel(threadId)}>
            <Icon name="thread" /> {names[threadId]} <small>{say('openThread')} ›</small>
          </button>
        )}
        {isPrivate && (
          <footer>
            <Icon name="eye" /> {say('onlyYou')} ·{' '}
            <button type="button" class="inline" onClick={() => void act({ type: 'dismiss', messageId: id })}>
              {say('dismiss')}
            </button>
          </footer>
        )}
      </div>
    </article>
  );
}
