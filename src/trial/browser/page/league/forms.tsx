/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { FormScreen } from '../../../screen.ts';
import { Complaint, useComplaint } from '../complaint.tsx';
import type { Files } from '../server.ts';
import { say } from '../words.ts';
import { Field } from './field.tsx';
import { StagehandContext } from './stagehand.ts';

interface Props {
  form: FormScreen;
  onClose: () => void;
}

/** What was filled in. An empty field is left out. */
function read(element: HTMLFormElement): { values: Record<string, string>; files: Files } {
  const values: Record<string, string> = {};
  const files: Files = {};
  for (const [name, value] of new FormData(element)) {
    if (typeof value !== 'string' && value.name) files[name] = value;
    if (typeof value === 'string' && value) values[name] = value;
  }
  return { values, files };
}

/** It stays open, with what was typed, until its action has gone through. */
function Form({ form, type, onClose }: Props & { type: 'run' | 'submit' }): VNode {
  const { act } = useContext(StagehandContext);
  const [error, setError] = useComplaint();
  const [isBusy, setBusy] = useState(false);
  const element = useRef<HTMLFormElement>(null);

  useLayoutEffect(() => element.current?.querySelector<HTMLElement>('[name]')?.focus(), []);

  async function submit(filled: HTMLFormElement): Promise<void> {
    const { values, files } = read(filled);
    setBusy(true);
    const { error } = await act({ type, command: form.name, values }, files);
    setBusy(false);
    setError(error);
    if (!error) onClose();
  }

  return (
    <form
      class={`form ${type}-form`}
      aria-label={form.title}
      ref={element}
      onKeyDown={(event) => event.key === 'Escape' && onClose()}
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      <p class="form-title">
        <b>{form.title}</b> <span class="muted">{form.help}</span>
      </p>
      <div class="form-fields">
        {form.fields.map((field) => (
          <Field field={field} command={form.name} />
        ))}
      </div>
      <Complaint text={error} />
      <div class="form-buttons">
        <button type="button" class="press" onClick={onClose}>
          {say('cancel')}
        </button>
        <button class="press" data-style="primary" disabled={isBusy}>
          {say(type)}
        </button>
      </div>
    </form>
  );
}

export function CommandForm(props: Props): VNode {
  return <Form {...props} type="run" />;
}

export function Modal(props: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog class="sheet" aria-label={props.form.title} ref={dialog} onClose={props.onClose}>
      <Form {...props} type="submit" />
    </dialog>
  );
}
