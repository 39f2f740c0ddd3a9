import type { JSX } from 'hono/jsx/jsx-runtime';
import type { NationId } from '../../../../../machines/civ/rules/nations.ts';
import { Badge, Card } from '../../../../platform/web/components.tsx';
import { useText } from '../../../../platform/web/visit.ts';
import { gameWords } from '../../locales/game.ts';
import { optionWords } from '../../locales/options.ts';
import { gameText } from '../../locales/site/game.ts';
import { voteWords } from '../../locales/votes.ts';
import { Select, useNationChoices } from '../fields.tsx';
import { Trophy, NationName, Place, PlayerLink, RatingDelta, SeatNation } from '../labels.tsx';
import type { DetailedSeat } from './detail.ts';
import { ActionForm, type PageData } from './page-data.tsx';

export function SeatsCard(page: PageData): JSX.Element {
  return (
    <Card title={useText(gameText)('players')}>
      <ol class="entries seats">
        {page.data.seats.map((seat, index) => (
          <li class={seat.won ? 'won' : undefined}>
            <span class="place">{seat.place ?? index + 1}</span>
            <SeatSummary page={page} seat={seat} />
            {seat.rating && (
              <div class="numeric">
                <strong>{seat.rating.after}</strong> <RatingDelta rating={seat.rating} />
              </div>
            )}
            <PickForm page={page} seat={seat} />
          </li>
        ))}
      </ol>
      <NationLine label={`${useText(optionWords)('standingBans')}:`} nations={page.data.standingBans} />
    </Card>
  );
}

function SeatSummary({ page, seat }: { page: PageData; seat: DetailedSeat }): JSX.Element {
  const text = useText(gameText);
  const voteText = useText(voteWords);
  return (
    <div>
      <div class="row">
        <PlayerLink league={page.league} player={seat} />
        {seat.won && <Trophy />}
        <Place place={seat.place} />
        <SeatNation game={page.data} seat={seat} />
        {seat.fromSave && <Badge tone="info">{text('fromSave')}</Badge>}
        {seat.wantsRedraft && <Badge>{voteText('wantsRedraft')}</Badge>}
        {seat.irregularity && <Badge tone="bad">{text(seat.irregularity)}</Badge>}
      </div>
      {seat.leavers
        ?.filter(({ id }) => id !== seat.id)
        .map(({ name, rating }) => (
          <span class="detail">
            {voteText('substituteFor', { leaver: name })} {rating?.after} <RatingDelta rating={rating} />
          </span>
        ))}
      {seat.signedUp && (
        <span class="detail">{useText(gameWords)('playedFor', { player: seat.signedUp.name })}</span>
      )}
      <NationLine label={text('draft')} nations={seat.options} />
      <NationLine label={text('bans')} nations={seat.bans} />
    </div>
  );
}

function NationLine({ label, nations }: { label: string; nations: NationId[] }): JSX.Element {
  if (nations.length === 0) return <></>;
  return (
    <span class="detail nation-line">
      <span>{label}</span>
      {nations.map((id) => (
        <NationName id={id} />
      ))}
    </span>
  );
}

function PickForm({ page, seat }: { page: PageData; seat: DetailedSeat }): JSX.Element {
  const text = useText(gameText);
  const nations = page.data.inside?.picks[seat.id];
  if (!nations) return <></>;
  return (
    <ActionForm page={page} action="pick" hidden={{ player: seat.id }} isInline>
      <Select
        label={text('nationFor', { name: seat.name })}
        name="nation"
        choices={useNationChoices(nations)}
        value={seat.nation}
        blank={text('chooseNation')}
        required
        isLabelHidden
      />
      <button class={seat.id === page.data.inside?.playerId && !seat.nation ? 'primary' : undefined}>
        {text('pick')}
      </button>
    </ActionForm>
  );
}
