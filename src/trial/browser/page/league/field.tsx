/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { useContext, useId, useRef, useState } from 'preact/hooks';
import type { Choice, FieldScreen } from '../../../screen.ts';
import { say } from '../words.ts';
import { StagehandContext } from './stagehand.ts';

interface Props {
  field: FieldScreen;
  /** The command to ask for suggestions. */
  command: string;
}

function SuggestedInput({ field: { name, required, value }, command }: Props): VNode {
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
        defaultValue={value}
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

function ChoiceInput({ field: { name, required, placeholder, choices = [] } }: Pick<Props, 'field'>): VNode {
  const [chosen, setChosen] = useState(choices.find(({ isDefault }) => isDefault)?.value ?? '');
  return (
    <select
      name={name}
      required={required}
      value={chosen}
      onInput={(event) => setChosen(event.currentTarget.value)}
    >
      <option value="">{placeholder ?? '—'}</option>
      {choices.map(({ value, label }) => (
        <option value={value}>{label}</option>
      ))}
    </select>
  );
}

function Input({ field, command }: Props): VNode {
  const { name, required, min, max, placeholder } = field;
  const text = { name, required, placeholder, minLength: min, maxLength: max, defaultValue: field.value };
  switch (field.kind) {
    case 'line':
      return <input {...text} autocomplete="off" />;
    case 'paragraph':
      return <textarea {...text} rows={3} />;
    case 'number':
      return (
        <input type="number" name={name} required={required} min={min} max={max} defaultValue={field.value} />
      );
    case 'file':
      return <input type="file" name={name} required={required} />;
    case 'suggested':
      return <SuggestedInput field={field} command={command} />;
    case 'choice':
      return <ChoiceInput field={field} />;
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
