/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ChatLine, ChatScreen, RealmScreen } from '../../../screen.ts';
import { Complaint, useComplaint } from '../complaint.tsx';
import { Guide, PaneHead, SendButton, Timeline } from '../parts.tsx';
import { sendLine } from '../server.ts';
import { locale, say } from '../words.ts';
import { Character } from './character.tsx';
import { Line } from './line.tsx';

/** An IRC client with two windows: the channel with everything in it, and what concerns the newcomer alone. */
export function RealmPane({ chat, realm }: { chat: ChatScreen; realm: RealmScreen }): VNode {
  const { bot, channel } = chat;
  const { hint, character } = realm;
  const [isPrivate, setPrivate] = useState(false);
  const [draft, setDraft] = useState('');
  const [error, setError] = useComplaint();
  const input = useRef<HTMLInputElement>(null);
  const isAboutMe = (line: ChatLine): boolean =>
    !line.isPrivate && character !== undefined && line.text.split(/[\s,.:;!’]/).includes(character.name);
  const lines = chat.lines.filter((line) => !isPrivate || line.isPrivate || line.isOwn || isAboutMe(line));
  const prompt = isPrivate ? say('whisperTo', { bot }) : say('sayIn', { channel });

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (draft.trim() === '') return;
    setDraft('');
    // The channel is too busy to read an answer in.
    if (draft.toLowerCase().startsWith(`/msg ${bot.toLowerCase()} `)) setPrivate(true);
    const { error } = await sendLine(draft, isPrivate);
    setError(error);
    if (error) setDraft((typed) => typed || draft);
  }

  function typeHint(): void {
    setDraft(hint.line ?? '');
    input.current?.focus();
  }

  return (
    <section class="pane realm" aria-label={say('realm')}>
      <PaneHead
        title={say('realm')}
        about={say('realmAbout', { online: realm.online, speed: realm.speed })}
        links={realm.links}
      />
      <Guide hint={hint}>
        {hint.line && (
          <button type="button" class="small primary" onClick={typeHint}>
            {say('typeIt')}
          </button>
        )}
      </Guide>
      {character && <Character character={character} />}
      <div class="windows" role="group" aria-label={say('conversations')}>
        <button type="button" aria-pressed={!isPrivate} onClick={() => setPrivate(false)}>
          {channel}
        </button>
        <button type="button" aria-pressed={isPrivate} onClick={() => setPrivate(true)}>
          {bot} <small>{say('private')}</small>
        </button>
      </div>
      <Timeline label={say('chatLog')} attention={`${isPrivate} ${lines.findLast(({ isOwn }) => isOwn)?.id}`}>
        <p class="opening">
          <strong>{isPrivate ? bot : channel}</strong> {say(isPrivate ? 'privateOpening' : 'channelOpening')}
        </p>
        {lines.map((line) => (
          <Line key={line.id} line={line} bot={bot} isAboutMe={isAboutMe(line)} />
        ))}
      </Timeline>
      <p class="language muted" hidden={realm.language === locale}>
        {say('realmLanguage')}
      </p>
      <Complaint text={error} />
      <form class="composer" onSubmit={(event) => void submit(event)}>
        <span class="nick">{chat.nick}</span>
        <input
          ref={input}
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
          aria-label={prompt}
          placeholder={prompt}
          autocomplete="off"
          autocapitalize="off"
        />
        <SendButton />
      </form>
    </section>
  );
}
