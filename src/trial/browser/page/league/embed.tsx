/** @jsxImportSource preact */
import type { VNode } from 'preact';
import type { Embed } from '../../../standin/forms/embeds.ts';
import { Markdown, WebLink } from '../markdown.tsx';
import { Time } from '../time.tsx';

type Field = NonNullable<Embed['fields']>[number];

const MAX_COLUMNS = 3;

/** Inline fields share a row, three at most; any other has one to itself. */
function inRows(fields: Field[]): Field[][] {
  const rows: Field[][] = [];
  for (const field of fields) {
    const row = rows.at(-1);
    if (field.inline && row?.[0]?.inline && row.length < MAX_COLUMNS) row.push(field);
    else rows.push([field]);
  }
  return rows;
}

export function EmbedCard({ embed }: { embed: Embed }): VNode {
  const { author, title, url, description, fields, footer, timestamp, color } = embed;
  return (
    <div class="embed" style={{ '--stripe': color ? `#${color.toString(16).padStart(6, '0')}` : undefined }}>
      {author && <p class="embed-author">{author.name}</p>}
      {title && (
        <p class="embed-title">
          <WebLink url={url}>
            <Markdown text={title} />
          </WebLink>
        </p>
      )}
      {description && <Markdown text={description} />}
      {inRows(fields ?? []).map((row) => (
        <dl>
          {row.map(({ name, value }) => (
            <div>
              <dt>
                <Markdown text={name} />
              </dt>
              <dd>
                <Markdown text={value} />
              </dd>
            </div>
          ))}
        </dl>
      ))}
      {(footer || timestamp) && (
        <p class="embed-footer">
          {footer?.text}
          {footer && timestamp && ' • '}
          {timestamp && <Time atMs={Date.parse(timestamp)} style="f" />}
        </p>
      )}
    </div>
  );
}
