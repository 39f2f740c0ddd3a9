import type { Links } from '../../../../../machines/civ/guild/types.ts';
import {
  GAME_TYPES,
  MODE_LIMITS,
  PLAYABLE_TYPES,
  type Mode,
} from '../../../../../machines/civ/rules/modes.ts';
import { button, column, link, textCard, type Card } from '../../../../platform/discord/card.ts';
import type { Locale } from '../../../../platform/wording/index.ts';
import { panelWords } from '../../locales/panel.ts';
import { controlId } from '../controls.ts';
import { embedCard } from './embed.ts';

export function panelCard(locale: Locale): Card {
  const say = panelWords[locale];
  return embedCard(
    {
      title: `🏛️ ${say('title')}`,
      description: say('invitation'),
      fields: [
        column('⚔️ FFA', say('ffa', MODE_LIMITS.FFA)),
        column('🤺 Duel', say('duel', MODE_LIMITS.Duel)),
      ],
    },
    [
      button(controlId('mode', 'FFA'), 'FFA', { emoji: '⚔️', style: 'Primary' }),
      button(controlId('mode', 'Duel'), 'Duel', { emoji: '🤺', style: 'Primary' }),
      button(controlId('information'), say('information'), { emoji: '📖' }),
      button(controlId('playerList'), say('playerStats'), { emoji: '📊' }),
    ],
  );
}

export function typeMenu(locale: Locale, mode: Mode): Card {
  const types = PLAYABLE_TYPES.map((type) =>
    button(controlId('create', mode, type), type, { style: 'Primary' }),
  );
  return textCard(panelWords[locale]('chooseType'), types);
}

export function informationCard(locale: Locale, { vanilla, patch, lek }: Links): Card {
  const say = panelWords[locale];
  const reading = Object.entries({ Vanilla: vanilla, Patch: patch, LEK: lek });
  return embedCard(
    {
      title: `📖 ${say('information')}`,
      fields: [
        { name: say('howItGoes'), value: say('steps') },
        { name: say('types'), value: GAME_TYPES.map((type) => `**${type}** — ${say(type)}`).join('\n') },
      ],
    },
    reading.map(([type, url]) => link(url, say('readAbout', { type }), '🔗')),
  );
}
