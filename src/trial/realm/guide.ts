import type { Profile } from '../../../machines/idlerpg/character.ts';
import type { RealmView } from '../../../machines/idlerpg/view/view.ts';
import type { Locale } from '../../platform/wording/index.ts';
import { guideWords } from '../locales/guide.ts';
import type { Hint } from '../screen.ts';
import type { Guest } from './guest.ts';

const STEPS = 5;
/** The character that the guide suggests. Its password is no secret, so that the guide can log it in again. */
const HERO = { name: 'Rookie', password: 'open-sesame', class: 'Apprentice Idler' };

interface Situation {
  view: RealmView;
  guest: Guest;
  profile: Profile | undefined;
  bot: string;
  graph: string;
}

function advise({ view, guest, profile, bot, graph }: Situation, locale: Locale): Omit<Hint, 'steps'> {
  const words = guideWords[locale];
  const { name, password } = HERO;
  if (!guest.isInChannel) return { step: 1, text: words('outside'), line: '/join' };
  if (!profile && view.byName(name)) {
    return { step: 1, text: words('login'), line: `/msg ${bot} LOGIN ${name} ${password}` };
  }
  if (!profile) {
    return {
      step: 1,
      text: words('register'),
      line: `/msg ${bot} REGISTER ${name} ${password} ${HERO.class}`,
    };
  }
  if (profile.level === 0) return { step: 2, text: words('idle') };
  if (profile.penalties.message === 0) {
    return { step: 3, text: words('talk'), line: `/msg ${guest.channel} ${words('smallTalk')}` };
  }
  const hasAsked = guest.lines.some(
    ({ isOwn, isPrivate, text }) => isOwn && isPrivate && /^why\b/i.test(text),
  );
  if (!hasAsked) return { step: 4, text: words('why'), line: `/msg ${bot} WHY` };
  return { step: 5, text: words('explore'), link: { label: words('seeGraph'), href: graph } };
}

export function realmHint(situation: Situation, locale: Locale): Hint {
  return { ...advise(situation, locale), steps: STEPS };
}
