import type { Profile } from '../../../machines/idlerpg/character.ts';
import type { RealmView } from '../../../machines/idlerpg/view/view.ts';
import { plain } from '../../platform/discord/text.ts';
import type { Locale } from '../../platform/wording/index.ts';
import { guideWords } from '../locales/guide.ts';
import type { Hint } from '../screen.ts';
import type { Guest } from './guest.ts';

const STEPS = 5;
/** The character that the guide suggests. Its password is no secret, so that the guide can log it in again. */
const HERO = { name: 'Rookie', password: 'open-sesame' };

/** The character that the newcomer last played, and the step that they reached with it. */
export interface Progress {
  name: string;
  step: number;
}

export const NO_PROGRESS: Progress = { name: HERO.name, step: 1 };

interface Situation {
  progress: Progress;
  view: RealmView;
  guest: Guest;
  profile: Profile | undefined;
  bot: string;
  graph: string;
}

function advise(
  { view, guest, profile, progress, bot, graph }: Situation,
  locale: Locale,
): Omit<Hint, 'steps'> {
  const words = guideWords[locale];
  const { name, password } = HERO;
  const last = view.byName(progress.name);
  const reached = last && (!profile || profile.id === last.id) ? progress.step : 1;
  if (!guest.isInChannel) return { step: reached, text: words('outside'), line: '/join' };
  if (!profile && last) {
    const line = `/msg ${bot} LOGIN ${last.name} ${last.name === name ? password : ''}`;
    return { step: reached, text: words('login', { name: plain(last.name) }), line };
  }
  if (!profile) {
    return {
      step: 1,
      text: words('register'),
      line: `/msg ${bot} REGISTER ${name} ${password} ${words('heroClass')}`,
    };
  }
  if (reached <= 2 && profile.level === 0) return { step: 2, text: words('idle') };
  if (reached <= 3 && profile.penalties.message === 0) {
    return { step: 3, text: words('talk'), line: `/msg ${guest.channel} ${words('smallTalk')}` };
  }
  const hasAsked = guest.lines.some(
    ({ isOwn, isPrivate, text }) => isOwn && isPrivate && /^why\b/i.test(text),
  );
  if (reached <= 4 && !hasAsked) return { step: 4, text: words('why'), line: `/msg ${bot} WHY` };
  return { step: 5, text: words('explore'), link: { label: words('seeGraph'), href: graph } };
}

export function realmHint(situation: Situation, locale: Locale): Hint {
  return { ...advise(situation, locale), steps: STEPS };
}
