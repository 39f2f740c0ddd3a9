import type { JSX } from 'hono/jsx/jsx-runtime';
import { valueText } from '../../platform/console/wording.ts';

/** A tree of values. A list of plain values stays on one line. */
export function Fields({ field, value }: { field: string; value: unknown }): JSX.Element {
  const isBranch = (each: unknown): each is object =>
    typeof each === 'object' && each !== null && Object.keys(each).length > 0;
  if (!isBranch(value) || (Array.isArray(value) && !value.some(isBranch)))
    return <>{valueText(field, value)}</>;
  return (
    <dl class="fields">
      {Object.entries(value).map(([name, inner]) => (
        <div>
          <dt>{name}</dt>
          <dd>
            <Fields field={name} value={inner} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
