/** How nations are chosen in a game without a draft. */
import { unbannedNations } from '../../../../../machines/civ/game/queries.ts';
import type { Seat } from '../../../../../machines/civ/game/types.ts';
import { nearestPage } from '../../../../../machines/civ/rules/nations.ts';
import { list, textCard, type Card } from '../../../../platform/discord/card.ts';
import { gameWords } from '../../locales/game.ts';
import { nationLabel } from '../../locales/names.ts';
import { controlId, listId } from '../controls.ts';
import type { CardData } from './card-data.ts';
import { COLOURS, embedCard } from './embed.ts';
import { seatOptions } from './game.ts';
import { nationPages, type NationPages } from './nation-pages.ts';
import { boldName, lines } from './text.ts';

/** The thread's picker, where a press takes the nation for whoever pressed. */
export function nationPicker(data: CardData): Card {
  const { game, locale } = data;
  const say = gameWords[locale];
  const rows = nationPages({
    ...freeNations(data, game.pickerPage),
    nationId: (nation) => controlId('take', game.id, nation),
    pageId: (page, arrow) => controlId('pickerPage', game.id, page, arrow),
  });
  const picks = game.seats.map(
    (seat) =>
      `${boldName(seat)} — ${seat.nation ? nationLabel(locale, seat.nation) : `*${say('noNation')}*`}`,
  );
  return embedCard(
    {
      title: say('assignment'),
      color: COLOURS.ongoing,
      description: lines(...picks),
      footer: { text: say('assignmentHelp') },
    },
    ...rows,
    [list(listId('pickFor', game.id), say('assignFor'), seatOptions(game))],
  );
}

/** A private picker for one seat, whose pages nobody else can turn. */
export function seatPicker(data: CardData, seat: Seat, page: number): Card {
  const { game, locale } = data;
  const rows = nationPages({
    ...freeNations(data, page),
    nationId: (nation) => controlId('give', game.id, seat.id, nation),
    pageId: (target, arrow) => controlId('givePage', game.id, seat.id, target, arrow),
  });
  return textCard(gameWords[locale]('nationFor', { player: boldName(seat) }), ...rows);
}

function freeNations({ game, locale }: CardData, page: number): Omit<NationPages, 'nationId' | 'pageId'> {
  const nations = unbannedNations(game);
  return { locale, nations, page: nearestPage(nations, page), taken: game.seats.map(({ nation }) => nation) };
}
