import type { Notice } from '../../../../machines/idlerpg/facts.ts';
import { formatDuration, type Locale } from '../../../platform/wording/index.ts';
import { causeName, itemAsObject } from './phrases.ts';
import { replies } from './words.ts';

/** What a player is told in private. Some things go without saying. */
export function describeNotice(locale: Locale, notice: Notice, say = replies[locale]): string | undefined {
  const { name } = notice.who;
  switch (notice.type) {
    case 'sessionBegan':
      if (notice.how === 'splitHealed' || notice.how === 'resumed') return undefined;
      return say(`began.${notice.how === 'account' ? 'password' : notice.how}`, {
        name,
        left: formatDuration(locale, notice.secondsLeft),
      });
    case 'sessionEnded': {
      const { why } = notice;
      const isNews =
        why === 'logout' || why === 'moved' || why === 'unlinked' || why === 'deleted' || why === 'erased';
      return isNews ? say(`ended.${why}`, { name }) : undefined;
    }
    case 'penalised':
      if (notice.penalty === 'quit') return undefined;
      return say(notice.type, {
        cause: causeName(locale, notice.penalty),
        change: formatDuration(locale, notice.seconds),
        left: formatDuration(locale, notice.secondsLeft),
      });
    case 'itemFound': {
      const values = { item: itemAsObject(locale, notice.item), held: notice.held.level };
      if (!notice.kept) return say('found.worse', values);
      return say(notice.held.level === 0 ? 'found.first' : 'found.better', values);
    }
    case 'linkCodeSet':
      return undefined;
    case 'seatLeft':
    case 'clockStandsStill':
      return say(notice.type, { name });
    default:
      return say(notice.type);
  }
}
