import type { JSX } from 'hono/jsx/jsx-runtime';
import { valueText } from '../../platform/console/wording.ts';

interface Props {
  /** The path of the value. */
  field: string;
  value: unknown;
  notes?: Record<string, string>;
}

/** A tree of values. A list of plain values stays on one line. */
export function Fields({ field, value, notes = {} }: Props): JSX.Element {
  const isBranch = (each: unknown): each is object =>
    typeof each === 'object' && each !== null && Object.keys(each).length > 0;
  if (!isBranch(value) || (Array.isArray(value) && !value.some(isBranch)))
    return (
      <>
        {valueText(field, value)}
        {Object.hasOwn(notes, field) && <span class="muted"> ({notes[field]})</span>}
      </>
    );
  return (
    <dl class="fields">
      {Object.entries(value).map(([name, inner]) => (
        <div>
          <dt>{name}</dt>
          <dd>
            <Fields field={field ? `${field}.${name}` : name} value={inner} notes={notes} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
