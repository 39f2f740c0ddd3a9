/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { useContext, useId, useRef, useState } from 'preact/hooks';
import type { Choice, FieldScene } from '../../../trial/scene.ts';
import { say } from '../words.ts';
import { StagehandContext } from './stagehand.ts';

interface Props {
  field: FieldScene;
  /** The command to ask for suggestions. */
  command: string;
}

function SuggestedInput({ field: { name, required }, command }: Props): VNode {
  const { act } = useContext(StagehandContext);
  const [suggestions, setSuggestions] = useState<Choice[]>([]);
  const latest = useRef('');
  const listId = useId();

  async function ask(text: string): Promise<void> {
    latest.current = text;
    const { suggestions = [] } = await act({ type: 'suggest', command, option: name, text });
    if (latest.current === text) setSuggestions(suggestions);
  }

  return (
    <>
      <input
        name={name}
        required={required}
        list={listId}
        autocomplete="off"
        onFocus={(event) => void ask(event.currentTarget.value)}
        onInput={(event) => void ask(event.currentTarget.value)}
      />
      <datalist id={listId}>
        {suggestions.map(({ value, label }) => (
          <option value={value} label={label} />
        ))}
      </datalist>
    </>
  );
}

function Input({ field, command }: Props): VNode {
  const { name, required, min, max, placeholder, choices = [] } = field;
  const text = { name, required, placeholder, minLength: min, maxLength: max, defaultValue: field.value };
  switch (field.kind) {
    case 'line':
      return <input {...text} autocomplete="off" />;
    case 'paragraph':
      return <textarea {...text} rows={3} />;
    case 'number':
      return <input type="number" name={name} required={required} min={min} max={max} />;
    case 'file':
      return <input type="file" name={name} required={required} />;
    case 'suggested':
      return <SuggestedInput field={field} command={command} />;
    case 'choice':
      return (
        <select name={name} required={required}>
          <option value="">{placeholder ?? '—'}</option>
          {choices.map(({ value, label, isDefault }) => (
            <option value={value} selected={isDefault}>
              {label}
            </option>
          ))}
        </select>
      );
  }
}

export function Field({ field, command }: Props): VNode {
  return (
    <label class="field">
      <span>
        {field.label} {!field.required && <small>{say('optional')}</small>}
      </span>
      <Input field={field} command={command} />
      {field.help && <small>{field.help}</small>}
    </label>
  );
}
