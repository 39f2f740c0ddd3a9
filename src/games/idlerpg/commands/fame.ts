import { playerAt } from '../../../../machines/idlerpg/protocol.ts';
import { PODIUM_PLACES } from '../../../../machines/idlerpg/rules/seasons.ts';
import { describePlaces } from '../locales/news.ts';
import { describeSeason, seasonText } from '../locales/seasons.ts';
import { paths } from '../site/paths.ts';
import type { Action } from './command.ts';
import type { Request } from './request.ts';

const LATEST_SEASONS = 3;
const PLACES_OF_ONE_SEASON = 10;

/** The podiums of the latest seasons or more of one season's table, each with the asker's own place. */
async function showFame(request: Request, wanted = ''): Promise<void> {
  const { venue, player, locale } = request;
  const say = seasonText[locale];
  const finishes = player ? await venue.world.log(playerAt(player.id), 'finishes') : [];
  const url = venue.app.config.publicUrl + paths.seasons(venue.world.id);
  await request.consult(({ view, nowMs }) => {
    const { season } = view;
    const numbers = wanted
      ? [Number(wanted)]
      : Array.from({ length: LATEST_SEASONS }, (_, back) => season.number - 1 - back);
    const lastPlace = wanted ? PLACES_OF_ONE_SEASON : PODIUM_PLACES;
    const tables = numbers
      .flatMap((number) => view.fame(number) ?? [])
      .map(({ number, top }) => {
        const rows = top.filter(({ place }) => place <= lastPlace);
        const table = say('table', { number, places: describePlaces(locale, rows) || '—' });
        const own = finishes.find((finish) => finish.season === number);
        return own ? `${table} ${say('ownPlace', { ...own })}` : table;
      });
    const none = wanted ? say('notEnded', { number: wanted }) : say('noneEnded');
    return [...(tables.length > 0 ? tables : [none]), `${describeSeason(locale, season, nowMs)} ${url}`];
  });
}

export const fame = { takes: /^(\d{0,9})$/, run: showFame } satisfies Action;
