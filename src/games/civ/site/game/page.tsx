import type { Child } from 'hono/jsx';
import type { JSX } from 'hono/jsx/jsx-runtime';
import { MINUTE_MS } from '../../../../../machines/civ/rules/limits.ts';
import { Card, Facts, Heading, Notice, Stats, Time } from '../../../../platform/web/components.tsx';
import { useLocale, useText } from '../../../../platform/web/visit.ts';
import { formatDuration } from '../../../../platform/wording/index.ts';
import { correctionWords } from '../../locales/corrections.ts';
import { gameWords, noticeWords } from '../../locales/game.ts';
import { doneText, gameText } from '../../locales/site/game.ts';
import { leagueText } from '../../locales/site/league.ts';
import { Frame } from '../frame.tsx';
import { StatusBadge, VictoryName } from '../labels.tsx';
import { lineUp } from '../listing.ts';
import { LoginLink } from '../login/account.tsx';
import { paths } from '../paths.ts';
import { isActionName } from './actions.ts';
import { FinishCard, LobbyButtons, ReopenCard, SubstituteCard } from './controls.tsx';
import type { GameDetail } from './detail.ts';
import { isInPlay, type PageData } from './page-data.tsx';
import { ProposalsCard } from './proposals.tsx';
import { SavesCard, SaveSeatsCard } from './saves.tsx';
import { SeatsCard } from './seats.tsx';
import { RedraftCard, ReplaceCard, VoteCard } from './votes.tsx';

export function GamePage(page: PageData): JSX.Element {
  const { league, data } = page;
  const words = useText(gameWords);
  const title = useText(leagueText)('gameNumber', { number: data.number });
  const eyebrow = `${lineUp(data)} · ${words('season', { season: data.season })}`;
  return (
    <Frame
      league={league}
      title={title}
      path={paths.game(league.id, data.number)}
      under={paths.league(league.id)}
      scripts={['league.js']}
    >
      <Heading
        eyebrow={eyebrow}
        title={
          <>
            {title} <StatusBadge game={data} />
          </>
        }
      >
        <LobbyButtons {...page} />
      </Heading>
      <Answer {...page} />
      <Remark {...data} />
      <Result {...data} />
      <div class="with-sidebar">
        <div class="stack">
          <VoteCard {...page} />
          <ProposalsCard {...page} />
          <SeatsCard {...page} />
          <SaveSeatsCard {...page} />
          <SavesCard {...page} />
          <Corrections {...data} />
        </div>
        <div class="stack">
          <FinishCard {...page} />
          <Particulars {...data} />
          <RedraftCard {...page} />
          <ReplaceCard {...page} />
          <SubstituteCard {...page} />
          <ReopenCard {...page} />
          <Invitation {...page} />
        </div>
      </div>
    </Frame>
  );
}

/** What came of the form that led here. */
function Answer({ data, refused, done }: PageData): JSX.Element {
  const text = useText(doneText);
  if (refused) return <Notice tone="bad">{refused.message}</Notice>;
  if (!data.inside) return <></>;
  if (
    done === 'repeated' ||
    done === 'headerOnly' ||
    done === 'proposed' ||
    done === 'voteOpened' ||
    done === 'redrafted'
  )
    return <Notice>{text(done)}</Notice>;
  return isActionName(done) || done === 'record' ? <Notice tone="good">{text(done)}</Notice> : <></>;
}

function Remark({ status, isVoid }: GameDetail): JSX.Element {
  const words = useText(gameWords);
  if (isVoid) return <Notice tone="plain">{words('void')}</Notice>;
  if (status === 'cancelled') return <Notice tone="plain">{words('cancelled')}</Notice>;
  return status === 'noResult' ? <Notice tone="plain">{useText(gameText)('overdue')}</Notice> : <></>;
}

function Result({ result, seats }: GameDetail): JSX.Element {
  const words = useText(gameWords);
  if (!result) return <></>;
  const winners = seats.filter(({ won }) => won).map(({ name }) => name);
  return (
    <div class="result">
      <Stats
        items={[
          [words('winner'), <bdi>{winners.join(', ')}</bdi>],
          [words('victory'), result.victory ? <VictoryName victory={result.victory} /> : words('unknown')],
          [words('turns'), result.turns ?? words('unknown')],
        ]}
      />
    </div>
  );
}

function Particulars({ status, startedMs, endedMs, endedBy, withDraft, savedTurn }: GameDetail): JSX.Element {
  const text = useText(gameText);
  const durationMs = (endedMs ?? startedMs) - startedMs;
  const items: [string, Child][] = [
    [text('started'), <Time unixMs={startedMs} />],
    [text('ended'), endedMs !== null && <Time unixMs={endedMs} />],
    [text('lasted'), durationMs >= MINUTE_MS && formatDuration(useLocale(), durationMs / 1000)],
    [text(status === 'cancelled' ? 'cancelledBy' : 'finishedBy'), endedBy && <bdi>{endedBy.name}</bdi>],
    [
      useText(leagueText)('nations'),
      withDraft !== null && useText(gameWords)(withDraft ? 'drafted' : 'undrafted'),
    ],
    [text('latestSave'), savedTurn !== null && text('turn', { turn: savedTurn })],
  ];
  return (
    <Card title={text('particulars')}>
      <Facts items={items.filter(([, value]) => Boolean(value))} />
    </Card>
  );
}

function Corrections({ corrections }: GameDetail): JSX.Element {
  const words = useText(noticeWords);
  const locale = useLocale();
  if (corrections.length === 0) return <></>;
  return (
    <Card title={useText(gameText)('corrections')}>
      <ol class="entries">
        {corrections.map((correction) => (
          <li>
            <div>
              {correctionWords(locale, correction)}
              <span class="detail">
                <Time unixMs={correction.atMs} />
                {correction.reason && (
                  <>
                    {' '}
                    · {words('reason')}: <bdi>{correction.reason}</bdi>
                  </>
                )}
              </span>
            </div>
          </li>
        ))}
      </ol>
    </Card>
  );
}

function Invitation(page: PageData): JSX.Element {
  const { league, data } = page;
  const text = useText(gameText);
  if (league.session || !league.gate.discord || data.status === 'cancelled') return <></>;
  return (
    <Card title={text('yourGame')}>
      <p class="muted">{text(isInPlay(page) ? 'logInToPlay' : 'logInForSaves')}</p>
      <LoginLink />
    </Card>
  );
}
