/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { FormScreen, LeagueScreen } from '../../../screen.ts';
import { Icon, SendButton } from '../parts.tsx';
import { say } from '../words.ts';
import { StagehandContext } from './stagehand.ts';
import { filledIn, search, withMentions } from './typing.ts';

interface Props {
  league: LeagueScreen;
  channel: string;
  /** A command's form has taken its place. */
  isCovered: boolean;
  onCommand: (form: FormScreen) => void;
}

const ARROW_STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** The message box. A leading slash opens the list of commands. */
export function Composer({ league, channel, isCovered, onCommand }: Props): VNode {
  const { act } = useContext(StagehandContext);
  const [draft, setDraft] = useState('');
  const [cursor, setCursor] = useState(0);
  const box = useRef<HTMLInputElement>(null);
  const wasCovered = useRef(false);
  const isCommand = draft.startsWith('/');
  const matches = isCommand ? search(league.commands, draft) : [];
  const prompt = say('messageIn', { channel });

  useEffect(() => {
    document.querySelector(`#command-${cursor}`)?.scrollIntoView({ block: 'nearest' });
  }, [cursor]);

  // A form that closes hands the caret back, unless it has been put somewhere else.
  useLayoutEffect(() => {
    if (wasCovered.current && document.activeElement === document.body) box.current?.focus();
    wasCovered.current = isCovered;
  }, [isCovered]);

  function type(text: string): void {
    setDraft(text);
    setCursor(0);
  }

  function choose(form: FormScreen): void {
    type('');
    if (form.fields.length > 0) onCommand(filledIn(form, draft));
    else void act({ type: 'run', command: form.name, values: {} });
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const form = matches[cursor];
    if (form) choose(form);
    if (isCommand || draft.trim() === '') return;
    type('');
    const { error } = await act({ type: 'post', text: withMentions(draft, league) });
    if (error) setDraft((typed) => typed || draft);
  }

  function steer(event: KeyboardEvent): void {
    const step = ARROW_STEPS[event.key];
    if (event.key === 'Escape' && isCommand) type('');
    if (!step || matches.length === 0) return;
    event.preventDefault();
    setCursor((cursor + step + matches.length) % matches.length);
  }

  function upload(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) void act({ type: 'post', text: '' }, { file });
    input.value = '';
  }

  return (
    <form class="composer" hidden={isCovered} onSubmit={(event) => void submit(event)}>
      {isCommand && matches.length === 0 && (
        <p class="palette muted" role="status">
          {say('noCommand', { name: league.names[league.memberId] ?? '' })}
        </p>
      )}
      <ul
        id="commands"
        class="palette"
        role="listbox"
        aria-label={say('commands')}
        hidden={matches.length === 0}
      >
        {matches.map((form, index) => (
          <li
            id={`command-${index}`}
            role="option"
            aria-selected={index === cursor}
            onClick={() => choose(form)}
          >
            <b>{form.title}</b> <span>{form.help}</span>
          </li>
        ))}
      </ul>
      <label class="button icon-button" title={say('attach')}>
        <Icon name="attach" />
        <input
          type="file"
          class="visually-hidden"
          aria-label={say('attach')}
          onChange={(event) => upload(event.currentTarget)}
        />
      </label>
      <input
        ref={box}
        role="combobox"
        aria-controls="commands"
        aria-expanded={matches.length > 0}
        aria-activedescendant={matches.length > 0 ? `command-${cursor}` : undefined}
        aria-label={prompt}
        placeholder={prompt}
        autocomplete="off"
        value={draft}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={steer}
      />
      <SendButton />
    </form>
  );
}
