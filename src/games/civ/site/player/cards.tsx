/** The parts of a profile that only moderators see, and the part that only its owner does. */
import type { Child, PropsWithChildren } from 'hono/jsx';
import type { JSX } from 'hono/jsx/jsx-runtime';
import type { Sentence } from '../../../../../machines/civ/member/types.ts';
import { MAX_REASON_LENGTH, MAX_SUSPENSION_DAYS } from '../../../../../machines/civ/rules/limits.ts';
import { Card, Facts, Heading, Notice, Time } from '../../../../platform/web/components.tsx';
import { shellText } from '../../../../platform/web/locales/shell.ts';
import { useFormats, useText } from '../../../../platform/web/visit.ts';
import { playerWords } from '../../locales/players.ts';
import type { ConductRecord } from '../../players/record.ts';
import { Input } from '../fields.tsx';
import { Frame } from '../frame.tsx';
import type { Form } from '../game/form.ts';
import type { League } from '../league.ts';
import { CsrfField } from '../login/account.tsx';
import { paths } from '../paths.ts';

interface Place {
  league: League;
  playerId: string;
  /** The form that has just been turned down, so that a mistake loses nothing. */
  typed?: Form | undefined;
}

export function ModeratorCards({ record, ...place }: Place & { record: ConductRecord }): JSX.Element {
  const say = useText(playerWords);
  const { dateTime } = useFormats();
  const { league, typed } = place;
  const games = (numbers: number[]): Child =>
    numbers.length === 0
      ? say('none')
      : numbers.map((number) => (
          <>
            <a href={paths.game(league.id, number)}>№{number}</a>{' '}
          </>
        ));
  return (
    <div class="columns">
      <Card title={say('record')}>
        {record.suspension && (
          <PlayerForm {...place} action="pardon">
            <Notice tone="bad">{say('inForce', { date: dateTime(record.suspension.untilMs) })}</Notice>
            <button>{say('pardon')}</button>
          </PlayerForm>
        )}
        <Facts
          items={[
            [say('quits'), games(record.quits)],
            [say('cancellations'), games(record.cancellations)],
            [say('suspensions'), record.suspensions.length || say('none')],
          ]}
        />
        {record.suspensions.map((sentence) => (
          <SentenceLine {...sentence} />
        ))}
      </Card>
      <Card title={say('suspend')}>
        <PlayerForm {...place} action="suspend">
          <Input
            label={say('days')}
            type="number"
            name="days"
            min={1}
            max={MAX_SUSPENSION_DAYS}
            value={typed?.field('days')}
            required
          />
          <Input
            label={say('reason')}
            name="reason"
            maxlength={MAX_REASON_LENGTH}
            value={typed?.field('reason')}
            required
          />
          <button>{say('suspend')}</button>
        </PlayerForm>
      </Card>
      <Card title={say('merge')}>
        <PlayerForm {...place} action="merge">
          <Input label={say('heir')} name="into" value={typed?.field('into')} required />
          <ForGood label={say('yesMerge')} />
        </PlayerForm>
      </Card>
    </div>
  );
}

function SentenceLine({ atMs, days, by, reason, pardon }: Sentence): JSX.Element {
  const say = useText(playerWords);
  return (
    <p>
      <bdi>{reason}</bdi>
      <span class="detail">
        <Time unixMs={atMs} /> · {say('sentence', { days, by: by.name })}
        {pardon && ` · ${say('pardonedBy', { by: pardon.by.name })}`}
      </span>
    </p>
  );
}

export function OwnDataCard({
  erasureDueMs,
  ...place
}: Place & { erasureDueMs: number | null }): JSX.Element {
  const say = useText(playerWords);
  return (
    <Card title={say('yourData')} aside={<a href={paths.privacy}>{useText(shellText)('privacy')}</a>}>
      {erasureDueMs === null ? (
        <PlayerForm {...place} action="erase">
          <p>{say('confirmErasure')}</p>
          <ForGood label={say('yesErase')} />
        </PlayerForm>
      ) : (
        <PlayerForm {...place} action="keep">
          <Notice>{say('erasureWaits', { date: useFormats().dateTime(erasureDueMs) })}</Notice>
          <button>{say('keep')}</button>
        </PlayerForm>
      )}
    </Card>
  );
}

export function ErasedPage({ league }: { league: League }): JSX.Element {
  const say = useText(playerWords);
  return (
    <Frame league={league} title={say('yourData')} path={paths.league(league.id)}>
      <Heading title={say('yourData')} lead={say('erased')} />
    </Frame>
  );
}

function ForGood({ label }: { label: string }): JSX.Element {
  return (
    <>
      <label>
        <input type="checkbox" name="confirmed" value="yes" required /> {useText(playerWords)('forGood')}
      </label>
      <button class="primary">{label}</button>
    </>
  );
}

function PlayerForm({
  league,
  playerId,
  action,
  children,
}: PropsWithChildren<Place & { action: string }>): JSX.Element {
  return (
    <form class="stacked-form" method="post" action={`${paths.profile(league.id, playerId)}/${action}`}>
      {league.session && <CsrfField session={league.session} />}
      {children}
    </form>
  );
}
