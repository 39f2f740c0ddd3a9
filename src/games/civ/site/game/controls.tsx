/** The forms through which a game is joined, finished and corrected. */
import type { JSX } from 'hono/jsx/jsx-runtime';
import { yieldsToResult } from '../../../../../machines/civ/game/tally.ts';
import { MAX_NAME_LENGTH, MAX_REASON_LENGTH } from '../../../../../machines/civ/rules/limits.ts';
import { Card } from '../../../../platform/web/components.tsx';
import { useText } from '../../../../platform/web/visit.ts';
import { gameWords, noticeWords } from '../../locales/game.ts';
import { gameText } from '../../locales/site/game.ts';
import { Input, Select, VictoryFields } from '../fields.tsx';
import type { Inside } from './detail.ts';
import { ActionForm, isInPlay, playerChoices, typed, type PageData } from './page-data.tsx';

export function LobbyButtons(page: PageData): JSX.Element {
  const { inside, status } = page.data;
  const text = useText(gameText);
  const mayLookUp = inside?.isPlayer && status === 'ongoing';
  if (!mayLookUp && !inside?.lobby) return <></>;
  return (
    <div class="lobby">
      {inside.lobby && (
        <a class="button primary" href={inside.lobby.redirect}>
          {useText(gameWords)('joinLobby')}
        </a>
      )}
      {mayLookUp && (
        <>
          <ActionForm page={page} action="join">
            <button class={inside.lobby ? undefined : 'primary'}>{text('join')}</button>
          </ActionForm>
          <p class="muted small">{text('joinHelp')}</p>
        </>
      )}
    </div>
  );
}

export function FinishCard(page: PageData): JSX.Element {
  const { inside, seats, vote } = page.data;
  const text = useText(gameText);
  const words = useText(gameWords);
  if (!inside || !isInPlay(page) || (inside.needsVote && vote && !yieldsToResult(vote))) return <></>;
  const suggested = suggestResult(inside);
  const help = inside.needsVote ? 'finishByVote' : 'finishHelp';
  return (
    <Card title={text('result')}>
      <ActionForm page={page} action="finish">
        {suggested.winner && <p class="muted small">{text('suggested')}</p>}
        <Select
          label={words('winner')}
          name="winner"
          choices={playerChoices(page)}
          value={typed(page, 'finish', 'winner') ?? suggested.winner}
          blank="—"
          required
        />
        <VictoryFields
          victory={typed(page, 'finish', 'victory') ?? suggested.victory}
          turns={typed(page, 'finish', 'turns') ?? suggested.turns}
        />
        <button class="primary">{text('finish')}</button>
        <p class="muted small">{text(seats.every(({ nation }) => nation) ? help : 'nationsFirst')}</p>
      </ActionForm>
    </Card>
  );
}

/** Only a save of a game that is over suggests anything: an earlier one would offer the wrong turn. */
function suggestResult({ saves, saveSeats }: Inside): {
  winner?: string;
  victory?: string;
  turns?: number;
} {
  const newest = saves.find(({ isProposed }) => !isProposed);
  if (!newest?.outcome) return {};
  const { winners, victory } = newest.outcome;
  const winner =
    winners.length === 1 ? saveSeats.find(({ seat }) => seat === winners[0])?.playerId : undefined;
  return { winner: winner ?? undefined, victory: victory ?? undefined, turns: newest.turn };
}

export function SubstituteCard(page: PageData): JSX.Element {
  const { inside, status } = page.data;
  const text = useText(gameText);
  const value = (name: string): string | undefined => typed(page, 'substitute', name);
  if (!inside?.isModerator || status !== 'finished') return <></>;
  return (
    <Card title={text('substitute')}>
      <ActionForm page={page} action="substitute">
        <p class="muted small">{text('substituteHelp')}</p>
        <Select
          label={text('signedUp')}
          name="player"
          choices={playerChoices(page)}
          value={value('player')}
          blank="—"
          required
        />
        <Input
          label={text('played')}
          name="played"
          value={value('played')}
          maxlength={MAX_NAME_LENGTH}
          required
        />
        <Input
          label={useText(noticeWords)('reason')}
          name="reason"
          value={value('reason')}
          maxlength={MAX_REASON_LENGTH}
          required
        />
        <button>{text('confirmSubstitute')}</button>
      </ActionForm>
    </Card>
  );
}

export function ReopenCard(page: PageData): JSX.Element {
  const { inside, mode } = page.data;
  const text = useText(gameText);
  if (!inside?.isModerator || isInPlay(page) || mode === 'Teams') return <></>;
  return (
    <Card title={text('reopen')}>
      <ActionForm page={page} action="reopen">
        <p class="muted small">{text('reopenHelp')}</p>
        <Input
          label={text('whyReopen')}
          name="reason"
          value={typed(page, 'reopen', 'reason')}
          maxlength={MAX_REASON_LENGTH}
          required
        />
        <button>{text('reopen')}</button>
      </ActionForm>
    </Card>
  );
}
