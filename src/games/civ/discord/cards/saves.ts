import type { NationChange } from '../../../../../machines/civ/game/save-picks.ts';
import type { Proposal, Save } from '../../../../../machines/civ/game/types.ts';
import type { NationId } from '../../../../../machines/civ/rules/nations.ts';
import { button, list, pinging, textCard, type Card } from '../../../../platform/discord/card.ts';
import type { Locale } from '../../../../platform/wording/index.ts';
import { nationLabel } from '../../locales/names.ts';
import { proposalText, proposalWords } from '../../locales/proposals.ts';
import { replyWords } from '../../locales/replies.ts';
import { gameText } from '../../locales/site/game.ts';
import { controlId, listId } from '../controls.ts';
import type { CardData } from './card-data.ts';
import { COLOURS, embedCard } from './embed.ts';
import { boldName, dotted, lines, shortName, timestamp } from './text.ts';

const MAX_CHOICES = 25;

export function saveRemovalList({ game, locale }: CardData, saves: Save[]): Card {
  const options = saves.slice(-MAX_CHOICES).map(({ id, turn, by, fileName }) => ({
    label: dotted(gameText[locale]('turn', { turn }), shortName(by)),
    description: shortName({ id, name: fileName }, 48),
    value: id,
  }));
  return textCard(replyWords[locale]('whichSave'), [
    list(listId('removeSave', game.id), gameText[locale]('saves'), options),
  ]);
}

/** The moderators are called only when a nation is at stake. */
export function proposalCard(data: CardData, proposal: Proposal): Card {
  const { game, locale, settings } = data;
  const say = proposalWords[locale];
  const changes = data.proposedChanges.get(proposal.id);
  const buttons = [
    button(controlId('acceptProposal', game.id, proposal.id), say('accept'), { style: 'Danger' }),
    button(controlId('declineProposal', game.id, proposal.id), say('decline')),
  ];
  const card = embedCard(
    {
      color: COLOURS.warning,
      description: lines(
        `💾 ${proposalText(locale, game, proposal, boldName)}`,
        ...(changes ?? []).map((change) => changeLine(locale, change)),
        changes?.length === 0 && say('noChange'),
      ),
      timestamp: timestamp(proposal.atMs),
    },
    changes ? buttons : [],
  );
  const roleId = changes?.length ? settings.moderatorRoleId : null;
  return pinging(card, { roles: roleId ? [roleId] : [] });
}

function changeLine(locale: Locale, change: NationChange): string {
  const label = (nation: NationId | null): string => (nation ? nationLabel(locale, nation) : '—');
  return `${boldName(change)}: ${label(change.from)} → ${label(change.to)}`;
}
