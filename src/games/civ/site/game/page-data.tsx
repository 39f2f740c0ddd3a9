import { randomUUID } from 'node:crypto';
import type { PropsWithChildren } from 'hono/jsx';
import type { JSX } from 'hono/jsx/jsx-runtime';
import type { Choice } from '../fields.tsx';
import type { League } from '../league.ts';
import { CsrfField } from '../login/account.tsx';
import { paths } from '../paths.ts';
import type { ActionName } from './actions.ts';
import type { GameDetail } from './detail.ts';
import type { Form } from './form.ts';

/** What every part of a game's page is drawn from. */
export interface PageData {
  league: League;
  data: GameDetail;
  /** What the form that led here did. */
  done?: string | undefined;
  /** The form that has just been turned down. */
  refused?: { action: ActionName; message: string; form: Form } | undefined;
}

/** What was typed into a field of the refused form, so that a mistake loses nothing. */
export function typed({ refused }: PageData, action: ActionName, name: string): string | undefined {
  return (refused?.action === action && refused.form.field(name)) || undefined;
}

export function playerChoices({ data }: PageData): Choice[] {
  return data.seats.map(({ id, name }, index) => [id, `${index + 1}. ${name}`]);
}

export function isInPlay({ data }: PageData): boolean {
  return data.status === 'ongoing' || data.status === 'noResult';
}

interface ActionFormProps {
  page: PageData;
  action: ActionName;
  hidden?: Record<string, string | number>;
  /** On one line, as in a row of a list. */
  isInline?: boolean;
}

export function ActionForm({
  page,
  action,
  hidden = {},
  isInline,
  children,
}: PropsWithChildren<ActionFormProps>): JSX.Element {
  const { league, data } = page;
  return (
    <form
      class={isInline ? 'inline-form' : 'stacked-form'}
      method="post"
      action={`${paths.game(league.id, data.number)}/${action}`}
      enctype={action === 'saves' ? 'multipart/form-data' : undefined}
    >
      {league.session && <CsrfField session={league.session} />}
      {Object.entries({ nonce: randomUUID(), ...hidden }).map(([name, value]) => (
        <input type="hidden" name={name} value={value} />
      ))}
      {children}
    </form>
  );
}
