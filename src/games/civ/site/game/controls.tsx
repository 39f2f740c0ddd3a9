/** The forms through which a game is joined, finished and corrected. */
import type { JSX } from 'hono/jsx/jsx-runtime';
import { MAX_NAME_LENGTH, MAX_REASON_LENGTH } from '../../../../../machines/civ/rules/limits.ts';
import { MAX_TURNS, VICTORIES } from '../../../../../machines/civ/rules/result.ts';
import { Card } from '../../../../platform/web/components.tsx';
import { useLocale, useText } from '../../../../platform/web/visit.ts';
import { gameWords, noticeWords } from '../../locales/game.ts';
import { victoryLabel } from '../../locales/names.ts';
import { gameText } from '../../locales/site/game.ts';
import { Select } from '../fields.tsx';
import type { Inside } from './detail.ts';
import { ActionForm, isInPlay, playerChoices, typed, type Scene } from './scene.tsx';

export function LobbyButtons(scene: Scene): JSX.Element {
  const { inside, status } = scene.data;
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
          <ActionForm scene={scene} action="join">
            <button class={inside.lobby ? undefined : 'primary'}>{text('join')}</button>
          </ActionForm>
          <p class="muted small">{text('joinHelp')}</p>
        </>
      )}
    </div>
  );
}

export function FinishCard(scene: Scene): JSX.Element {
  const { inside, seats } = scene.data;
  const text = useText(gameText);
  const words = useText(gameWords);
  if (!inside || !isInPlay(scene)) return <></>;
  const suggested = suggestResult(inside);
  return (
    <Card title={text('result')}>
      <ActionForm scene={scene} action="finish">
        {suggested.winner && <p class="muted small">{text('suggested')}</p>}
        <Select
          label={words('winner')}
          name="winner"
          choices={playerChoices(scene)}
          value={typed(scene, 'finish', 'winner') ?? suggested.winner}
          blank="—"
          required
        />
        <Select
          label={words('victory')}
          name="victory"
          choices={VICTORIES.map((victory) => [victory, victoryLabel(useLocale(), victory)])}
          value={typed(scene, 'finish', 'victory') ?? suggested.victory}
          blank="—"
          required
        />
        <label class="field">
          {words('turns')}
          <input
            type="number"
            name="turns"
            min={1}
            max={MAX_TURNS}
            value={typed(scene, 'finish', 'turns') ?? suggested.turns}
            required
          />
        </label>
        <button class="primary">{text('finish')}</button>
        <p class="muted small">{text(seats.every(({ nation }) => nation) ? 'finishHelp' : 'nationsFirst')}</p>
      </ActionForm>
    </Card>
  );
}

/** Only a save of a game that is over suggests anything: an earlier one would offer the wrong turn. */
function suggestResult({ saves: [newest], saveSeats }: Inside): {
  winner?: string;
  victory?: string;
  turns?: number;
} {
  if (!newest?.outcome) return {};
  const { winners, victory } = newest.outcome;
  const winner =
    winners.length === 1 ? saveSeats.find(({ seat }) => seat === winners[0])?.playerId : undefined;
  return { winner: winner ?? undefined, victory: victory ?? undefined, turns: newest.turn };
}

export function SubstituteCard(scene: Scene): JSX.Element {
  const { inside, status } = scene.data;
  const text = useText(gameText);
  const value = (name: string): string | undefined => typed(scene, 'substitute', name);
  if (!inside?.isModerator || status !== 'finished') return <></>;
  return (
    <Card title={text('substitute')}>
      <ActionForm scene={scene} action="substitute">
        <p class="muted small">{text('substituteHelp')}</p>
        <Select
          label={text('signedUp')}
          name="player"
          choices={playerChoices(scene)}
          value={value('player')}
          blank="—"
          required
        />
        <label class="field">
          {text('played')}
          <input name="played" value={value('played')} maxlength={MAX_NAME_LENGTH} required />
        </label>
        <label class="field">
          {useText(noticeWords)('reason')}
          <input name="reason" value={value('reason')} maxlength={MAX_REASON_LENGTH} required />
        </label>
        <button>{text('confirmSubstitute')}</button>
      </ActionForm>
    </Card>
  );
}
