import type { JSX } from 'hono/jsx/jsx-runtime';
import { Badge, Card, Time } from '../../../../platform/web/components.tsx';
import { useLocale, useText } from '../../../../platform/web/visit.ts';
import { noticeWords } from '../../locales/game.ts';
import { gameText } from '../../locales/site/game.ts';
import { saveFaultText } from '../../locales/site/saves.ts';
import { MAX_SAVE_BYTES, OVERSIZED } from '../../saves/fault.ts';
import { Select } from '../fields.tsx';
import { NationName } from '../labels.tsx';
import { paths } from '../paths.ts';
import type { Inside, ShownMatch, ShownSave } from './detail.ts';
import { ActionForm, playerChoices, type PageData } from './page-data.tsx';

export function SavesCard(page: PageData): JSX.Element {
  const { inside, status } = page.data;
  const text = useText(gameText);
  const isOpen = status !== 'cancelled';
  if (!inside || (!isOpen && inside.saves.length === 0)) return <></>;
  const isWanted = status === 'finished' && inside.saves.length === 0;
  return (
    <Card title={isWanted ? useText(noticeWords)('saveWanted') : text('saves')}>
      <p class="muted">{text('savesHelp')}</p>
      {inside.saves.length > 0 && (
        <ol class="entries">
          {inside.saves.map((save) => (
            <SaveEntry page={page} save={save} />
          ))}
        </ol>
      )}
      {isOpen && (
        <ActionForm page={page} action="saves" isInline>
          <input
            type="file"
            name="save"
            accept=".Civ5Save"
            required
            aria-label={text('saveFile')}
            data-max-bytes={MAX_SAVE_BYTES}
            data-too-large={saveFaultText(useLocale(), OVERSIZED)}
          />
          <button>{text('upload')}</button>
        </ActionForm>
      )}
    </Card>
  );
}

function SaveEntry({ page, save }: { page: PageData; save: ShownSave }): JSX.Element {
  const { league, data } = page;
  const text = useText(gameText);
  return (
    <li>
      <div>
        <a href={`${paths.game(league.id, data.number)}/saves/${save.id}`} download="">
          {save.fileName}
        </a>
        <span class="detail">
          {text('size', { kilobytes: Math.ceil(save.sizeBytes / 1000) })} · <bdi>{save.by.name}</bdi> ·{' '}
          <Time unixMs={save.atMs} />
        </span>
      </div>
      {save.isProposed && <Badge tone="info">{text('proposed')}</Badge>}
      <Badge>{text('turn', { turn: save.turn })}</Badge>
      {save.mayRemove && (
        <details>
          <summary class="small">{text('removeSave')}</summary>
          <ActionForm page={page} action="remove-save" hidden={{ save: save.id }} isInline>
            <button>{text('removeSaveHelp')}</button>
          </ActionForm>
        </details>
      )}
    </li>
  );
}

/** Who is who in the latest save, with a question wherever that is not certain. */
export function SaveSeatsCard(page: PageData): JSX.Element {
  const { inside } = page.data;
  const text = useText(gameText);
  if (!inside?.saveSeats.length) return <></>;
  return (
    <Card title={text('saveSeats')}>
      {inside.saveSeats.some(({ playerId }) => playerId === null) && (
        <p class="muted">{text('saveSeatsHelp')}</p>
      )}
      <ol class="entries">
        {inside.saveSeats.map((match) => (
          <SaveSeat page={page} inside={inside} match={match} />
        ))}
      </ol>
    </Card>
  );
}

function SaveSeat(props: { page: PageData; inside: Inside; match: ShownMatch }): JSX.Element {
  const { page, inside, match } = props;
  const text = useText(gameText);
  const player = page.data.seats.find(({ id }) => id === match.playerId);
  const mayChange =
    page.data.status !== 'cancelled' &&
    (!player || player.id === inside.playerId || inside.isModerator || page.data.status === 'finished');
  const form = (
    <ActionForm page={page} action="confirm" hidden={{ seat: match.seat }} isInline>
      <Select
        label={text('whoPlayedSeat', { seat: match.seat + 1 })}
        name="player"
        choices={playerChoices(page)}
        value={match.playerId}
        blank={text('whoPlayed')}
        required
        isLabelHidden
      />
      <button>{text('confirm')}</button>
    </ActionForm>
  );
  return (
    <li>
      <span class="place">{match.seat + 1}</span>
      <div>
        <div class="row">
          {match.nation ? <NationName id={match.nation} /> : <code>{match.civ}</code>}
          <bdi class="muted">{match.nickname}</bdi>
        </div>
        {player && match.matchedBy && (
          <span class="detail">{text(match.matchedBy, { name: player.name })}</span>
        )}
      </div>
      {mayChange && !player && form}
      {mayChange && player && (
        <details>
          <summary class="small">{text('change')}</summary>
          {form}
        </details>
      )}
    </li>
  );
}
