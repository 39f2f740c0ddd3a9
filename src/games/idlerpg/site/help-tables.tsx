/** The chapters of the help page that turn on a table. */
import type { JSX } from 'hono/jsx/jsx-runtime';
import { BOOK } from '../../../../machines/idlerpg/rules/book.ts';
import { SLOTS, UNIQUE_NAMES, UNIQUES } from '../../../../machines/idlerpg/rules/items.ts';
import { Table } from '../../../platform/web/table.tsx';
import { useFormats, useLocale, useText } from '../../../platform/web/visit.ts';
import { formatDuration, formatList } from '../../../platform/wording/index.ts';
import { itemName, slotName } from '../locales/index.ts';
import { causeText } from '../locales/site/causes.ts';
import { helpText } from '../locales/site/help.ts';
import { PENALTY_LEVELS, SAMPLE_MESSAGE_LENGTH, type Rulebook } from './rulebook.ts';

export function Levels({ rules, book, levels }: Rulebook): JSX.Element {
  const [text, locale] = [useText(helpText), useLocale()];
  const roughly = (seconds: number): string => formatDuration(locale, seconds, { units: 1 });
  return (
    <>
      <p>
        {text('levelsIntro', {
          base: formatDuration(locale, rules.baseSeconds),
          percent: (rules.levelStep - 1) * 100,
          curve: rules.levelCurve,
          last: book.level.lastCompounded,
          later: roughly(BOOK.level.thenSeconds),
        })}
      </p>
      <Table
        label={text('levels')}
        rows={levels}
        columns={[
          { heading: text('level'), cell: ({ level }) => level },
          { heading: text('toNext'), numeric: true, cell: ({ secondsToNext }) => roughly(secondsToNext) },
          {
            heading: text('fromStart'),
            numeric: true,
            cell: ({ secondsFromStart }) => roughly(secondsFromStart),
          },
        ]}
      />
      <p class="muted small">{text('levelsNote')}</p>
    </>
  );
}

export function Penalties({ rules, penalties }: Rulebook): JSX.Element {
  const [text, cause, locale, { clock }] = [useText(helpText), useText(causeText), useLocale(), useFormats()];
  return (
    <>
      <p>
        {text('penaltiesIntro', {
          step: rules.penaltyStep,
          each: rules.penalties.message,
          length: SAMPLE_MESSAGE_LENGTH,
        })}
      </p>
      <Table
        label={text('penalties')}
        rows={penalties}
        columns={[
          { heading: text('act'), cell: ({ kind }) => cause(kind) },
          { heading: text('base'), numeric: true, cell: ({ base }) => base },
          ...PENALTY_LEVELS.map((level, index) => ({
            heading: text('atLevel', { level }),
            numeric: true,
            optional: index === 0,
            cell: ({ secondsAtLevel }: Rulebook['penalties'][number]) => clock(secondsAtLevel[level] ?? 0),
          })),
        ]}
      />
      <p class="muted small">
        {text('penaltiesNote', {
          cap: formatDuration(locale, rules.penaltyCapSeconds),
          wait: formatDuration(locale, rules.splitWaitSeconds),
        })}
      </p>
    </>
  );
}

export function Items(): JSX.Element {
  const [text, locale] = [useText(helpText), useLocale()];
  return (
    <>
      <p>
        {text('itemsIntro', {
          slots: formatList(
            locale,
            SLOTS.map((slot) => slotName(locale, slot)),
          ),
        })}
      </p>
      <p>
        {text('itemsFinds', {
          factor: BOOK.find.levelFactor,
          rust: formatDuration(locale, BOOK.rustSeconds),
        })}
      </p>
      <p>{text('itemsUniques', { odds: BOOK.find.uniqueOdds })}</p>
      <Table
        label={text('unique')}
        rows={UNIQUE_NAMES.map((unique) => ({ unique, ...UNIQUES[unique] }))}
        columns={[
          {
            heading: text('unique'),
            cell: ({ unique, slot, levels }) => (
              <>
                {itemName(locale, { unique, slot, level: levels[0] })}{' '}
                <span class="muted small">{slotName(locale, slot)}</span>
              </>
            ),
          },
          { heading: text('fromLevel'), numeric: true, cell: ({ fromLevel }) => fromLevel },
          { heading: text('itsLevel'), numeric: true, cell: ({ levels }) => levels.join('–') },
        ]}
      />
    </>
  );
}
