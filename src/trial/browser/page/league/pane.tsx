/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FormScreen, LeagueScreen } from '../../../screen.ts';
import { Complaint, useComplaint } from '../complaint.tsx';
import { Guide, PaneHead, Timeline } from '../parts.tsx';
import { ServerNamesContext } from '../server-names.ts';
import { type Place, sendAction } from '../server.ts';
import { locale, say } from '../words.ts';
import { Composer } from './composer.tsx';
import { CommandForm, Modal } from './forms.tsx';
import { Message } from './message.tsx';
import { Channels, Members } from './sidebar.tsx';
import { type Stagehand, StagehandContext } from './stagehand.ts';

interface Props {
  league: LeagueScreen;
  place: Place;
  onMove: (place: Place) => void;
}

function titleOf({ channels }: LeagueScreen, channelId: string | undefined): string {
  const channel = channels.find(({ id }) => id === channelId);
  return channel?.parentId ? channel.name : `#${channel?.name}`;
}

/** The one step that brings the newcomer to what the guide suggests, unless they are there. */
function Shortcut(props: {
  league: LeagueScreen;
  onMove: Props['onMove'];
  onCommand: (form: FormScreen) => void;
}): VNode | null {
  const { league, onMove, onCommand } = props;
  const { memberId = league.memberId, channelId = league.channelId, command } = league.hint;
  const form = league.commands.find(({ name }) => name === command);
  const button = (label: string, onClick: () => void): VNode => (
    <button type="button" class="small primary" onClick={onClick}>
      {label}
    </button>
  );
  const move = (): void => onMove({ memberId, channelId });
  if (channelId !== league.channelId)
    return button(say('goTo', { channel: titleOf(league, channelId) }), move);
  if (memberId !== league.memberId)
    return button(say('switchTo', { name: league.names[memberId] ?? '' }), move);
  return form ? button(form.title, () => onCommand(form)) : null;
}

export function LeaguePane({ league, place, onMove }: Props): VNode {
  const { hint, messages, memberId, channelId } = league;
  const [error, setError] = useComplaint();
  const [modal, setModal] = useState<FormScreen>();
  const [command, setCommand] = useState<FormScreen>();
  const [ownPosts, setOwnPosts] = useState(0);
  const channel = titleOf(league, channelId);
  const isAsHinted = (hint.memberId ?? memberId) === memberId;

  function move(to: Place): void {
    setError(undefined);
    setCommand(undefined);
    onMove({ ...place, ...to });
  }

  const act: Stagehand['act'] = async (action, files) => {
    const result = await sendAction({ memberId: place.memberId, channelId }, action, files);
    if (action.type === 'post' || action.type === 'run') setOwnPosts((count) => count + 1);
    // An open form shows its own error.
    setError(command || modal ? undefined : result.error);
    if (result.modal) setModal(result.modal);
    return result;
  };

  return (
    <StagehandContext.Provider value={{ act, hintedId: isAsHinted ? hint.customId : undefined }}>
      <ServerNamesContext.Provider
        value={{ names: league.names, openChannel: (channelId) => move({ channelId }) }}
      >
        <section class="pane league" aria-label={say('league')}>
          <PaneHead title={say('league')} about={say('leagueAbout')} links={league.links} />
          <Guide hint={hint}>
            {!command && <Shortcut league={league} onMove={move} onCommand={setCommand} />}
          </Guide>
          <Channels league={league} onOpen={(channelId) => move({ channelId })} />
          <Members league={league} onBecome={(memberId) => move({ memberId })} />
          <div class="conversation">
            <Timeline
              label={say('discordLog', { channel })}
              attention={`${channelId} ${ownPosts} ${messages.findLast(({ isPrivate }) => isPrivate)?.id}`}
            >
              <p class="opening">
                <strong>{channel}</strong> {say('beginning')}
              </p>
              {messages.map((message) => (
                <Message key={message.id} message={message} />
              ))}
            </Timeline>
            <p class="language muted" hidden={league.language === locale}>
              {say('leagueLanguage')}{' '}
              <button
                type="button"
                class="inline"
                onClick={({ detail: clicks }) => clicks <= 1 && void act({ type: 'speak' })}
              >
                {say('speak')}
              </button>
            </p>
            <Complaint text={error} />
            {command && <CommandForm form={command} onClose={() => setCommand(undefined)} />}
            <Composer
              league={league}
              channel={channel}
              isCovered={command !== undefined}
              onCommand={setCommand}
            />
          </div>
          {modal && <Modal form={modal} onClose={() => setModal(undefined)} />}
        </section>
      </ServerNamesContext.Provider>
    </StagehandContext.Provider>
  );
}
