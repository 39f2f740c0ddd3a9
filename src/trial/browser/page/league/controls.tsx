/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import type { ButtonScreen, MenuScreen } from '../../../screen.ts';
import { channelLinkedBy } from '../markdown.tsx';
import { Outward } from '../parts.tsx';
import { ServerNamesContext } from '../server-names.ts';
import { say } from '../words.ts';
import { StagehandContext } from './stagehand.ts';

interface Props<Screen> {
  control: Screen;
  /** Sends the press, or the value chosen. */
  use: (value?: string) => void;
}

/** The second click of a double click is no press: it would undo a toggle. */
function Button({ control: { style, label, emoji, url, disabled }, use }: Props<ButtonScreen>): VNode {
  const { openChannel } = useContext(ServerNamesContext);
  const face = (
    <>
      {emoji && <span aria-hidden={label !== ''}>{emoji}</span>}
      {label}
    </>
  );
  const channelId = channelLinkedBy(url ?? '');
  if (url && !channelId && !disabled) {
    return (
      <Outward href={url} class="button press">
        {face}
      </Outward>
    );
  }
  return (
    <button
      type="button"
      class="press"
      data-style={style}
      disabled={disabled}
      onClick={({ detail: clicks }) => clicks <= 1 && (channelId ? openChannel(channelId) : use())}
    >
      {face}
    </button>
  );
}

function Menu({ control: { placeholder, choices, disabled }, use }: Props<MenuScreen>): VNode {
  const prompt = placeholder || say('choose');
  return (
    <select
      aria-label={prompt}
      disabled={disabled}
      value={choices.find(({ isDefault }) => isDefault)?.value ?? ''}
      onChange={(event) => use(event.currentTarget.value)}
    >
      <option value="" disabled hidden>
        {prompt}
      </option>
      {choices.map(({ value, label }) => (
        <option value={value}>{label}</option>
      ))}
    </select>
  );
}

/** A card's button or menu. It is busy until the bot answers, and glows while the guide points at it. */
export function Control({
  control,
  messageId,
}: {
  control: ButtonScreen | MenuScreen;
  messageId: string;
}): VNode {
  const { customId = '' } = control;
  const { act, hintedId } = useContext(StagehandContext);
  const [isBusy, setBusy] = useState(false);
  const frame = useRef<HTMLSpanElement>(null);
  const isHinted = customId === hintedId;

  useEffect(() => {
    if (isHinted) frame.current?.scrollIntoView({ block: 'nearest' });
  }, [isHinted]);

  function use(value?: string): void {
    if (isBusy) return;
    const target = { messageId, customId };
    setBusy(true);
    void act(value === undefined ? { type: 'press', ...target } : { type: 'choose', ...target, value }).then(
      () => setBusy(false),
    );
  }

  return (
    <span
      class={`control ${control.kind}-control`}
      data-hinted={isHinted || undefined}
      aria-busy={isBusy}
      ref={frame}
    >
      {control.kind === 'button' ? (
        <Button control={control} use={use} />
      ) : (
        <Menu control={control} use={use} />
      )}
    </span>
  );
}
