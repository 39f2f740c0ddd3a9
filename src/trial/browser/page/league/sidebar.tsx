/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { LeagueScreen } from '../../../screen.ts';
import { Icon } from '../parts.tsx';
import { say } from '../words.ts';
import { Avatar } from './avatar.tsx';

/** Each channel, followed by its threads, the newest first. */
export function Channels({ league, onOpen }: { league: LeagueScreen; onOpen: (id: string) => void }): VNode {
  const { channels, channelId } = league;
  const read = useRef(new Map(channels.map(({ id, latestMessageId }) => [id, latestMessageId]))).current;
  const list = useRef<HTMLElement>(null);
  const ordered = channels
    .filter(({ parentId }) => !parentId)
    .flatMap((channel) => [
      channel,
      ...channels.filter(({ parentId }) => parentId === channel.id).toReversed(),
    ]);

  read.set(channelId, channels.find(({ id }) => id === channelId)?.latestMessageId);
  useEffect(() => {
    list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [channelId]);

  return (
    <nav class="channels" aria-label={say('channels')} ref={list}>
      <p class="server">{league.server}</p>
      {ordered.map(({ id, name, parentId, latestMessageId = '0' }) => (
        <button
          key={id}
          type="button"
          class={parentId && 'thread'}
          aria-current={id === channelId || undefined}
          onClick={() => onOpen(id)}
        >
          {parentId ? <Icon name="thread" /> : <i aria-hidden="true">#</i>}
          <span>{name}</span>
          {BigInt(latestMessageId) > BigInt(read.get(id) ?? 0) && (
            <b class="unread" role="img" aria-label={say('unread')} />
          )}
        </button>
      ))}
    </nav>
  );
}

export function Members({
  league,
  onBecome,
}: {
  league: LeagueScreen;
  onBecome: (id: string) => void;
}): VNode {
  return (
    <div class="members" role="group" aria-labelledby="playing-as">
      <p id="playing-as">{say('playingAs')}</p>
      {league.members.map(({ id, name, isAdmin, roles }) => (
        <button type="button" aria-pressed={id === league.memberId} onClick={() => onBecome(id)}>
          <Avatar id={id} name={name} />
          <span>{name}</span>
          {isAdmin && <small>{say('admin')}</small>}
          {roles.length > 0 && <small>{roles.join(', ')}</small>}
        </button>
      ))}
    </div>
  );
}
