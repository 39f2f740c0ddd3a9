import {
  nation,
  nationsOnPage,
  pageCount,
  type NationId,
} from '../../../../../machines/civ/rules/nations.ts';
import { button, type Widget } from '../../../../platform/discord/card.ts';
import type { Locale } from '../../../../platform/wording/index.ts';

export interface NationPages {
  locale: Locale;
  nations: readonly NationId[];
  page: number;
  /** Nations that cannot be pressed. */
  taken?: (NationId | null)[];
  nationId: (nation: NationId) => string;
  pageId: (page: number, arrow: string) => string;
}

/** Up to three rows of nations, then `<<  <  1/3  >  >>`. */
export function nationPages({
  locale,
  nations,
  page,
  taken = [],
  nationId,
  pageId,
}: NationPages): Widget[][] {
  const last = pageCount(nations);
  const arrow = (label: string, target: number): Widget =>
    button(pageId(target, label), label, { style: 'Primary', disabled: target === page });
  return [
    nationsOnPage(nations, page).map((id) =>
      button(nationId(id), nation(id)[locale], { emoji: nation(id).icon, disabled: taken.includes(id) }),
    ),
    [
      arrow('<<', 1),
      arrow('<', Math.max(1, page - 1)),
      button(pageId(page, 'here'), `${page}/${last}`, { disabled: true }),
      arrow('>', Math.min(last, page + 1)),
      arrow('>>', last),
    ],
  ];
}
