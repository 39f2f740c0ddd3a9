import type { JSX } from 'hono/jsx/jsx-runtime';
import { nation, type NationId } from '../../../../machines/civ/rules/nations.ts';
import { MAX_TURNS, VICTORIES } from '../../../../machines/civ/rules/result.ts';
import type { Scope } from '../../../../machines/civ/view/types.ts';
import { useLinkHere, useLocale, useText } from '../../../platform/web/visit.ts';
import { gameWords } from '../locales/game.ts';
import { victoryLabel } from '../locales/names.ts';
import { seasonTitle, type NamedSeason } from '../locales/seasons.ts';
import { leagueText } from '../locales/site/league.ts';
import { statsWords } from '../locales/stats.ts';

/** More seasons than this, or any with names, go into a list, rather than side by side. */
const MAX_SEASON_LINKS = 4;

export type Choice = [value: string | number, label: string];

interface SelectProps {
  label: string;
  name: string;
  choices: readonly Choice[];
  value?: string | number | null | undefined;
  /** The words for choosing nothing. */
  blank?: string;
  required?: boolean;
  isLabelHidden?: boolean;
}

export function Select({
  label,
  name,
  choices,
  value,
  blank,
  required,
  isLabelHidden,
}: SelectProps): JSX.Element {
  return (
    <label class="field">
      <span class={isLabelHidden ? 'visually-hidden' : undefined}>{label}</span>
      <select name={name} required={required}>
        {blank && <option value="">{blank}</option>}
        {choices.map(([each, words]) => (
          <option value={each} selected={String(each) === String(value)}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Input({
  label,
  ...attributes
}: { label: string } & JSX.IntrinsicElements['input']): JSX.Element {
  return (
    <label class="field">
      {label}
      <input {...attributes} />
    </label>
  );
}

/** How a game was won, and after how many turns. */
export function VictoryFields({
  victory,
  turns,
}: {
  victory?: string;
  turns?: string | number;
}): JSX.Element {
  const words = useText(gameWords);
  return (
    <>
      <Select
        label={words('victory')}
        name="victory"
        choices={VICTORIES.map((each) => [each, victoryLabel(useLocale(), each)])}
        value={victory}
        blank="—"
        required
      />
      <Input
        label={words('turns')}
        type="number"
        name="turns"
        min={1}
        max={MAX_TURNS}
        value={turns}
        required
      />
    </>
  );
}

/** The name comes first, so that typing its first letters finds it. */
export function useNationChoices(ids: readonly NationId[]): Choice[] {
  const locale = useLocale();
  return ids.map((id) => [id, `${nation(id)[locale]} ${nation(id).icon}`]);
}

/** The newest first. */
export function useSeasonChoices(seasons: readonly NamedSeason[]): Choice[] {
  const locale = useLocale();
  return seasons.toReversed().map((season) => [season.number, seasonTitle(locale, season)]);
}

export function SeasonSwitch({
  season,
  seasons,
}: {
  season: Scope;
  seasons: readonly NamedSeason[];
}): JSX.Element {
  const text = useText(statsWords);
  const choices: Choice[] = [...useSeasonChoices(seasons), ['all', text('global')]];
  if (seasons.length > MAX_SEASON_LINKS || seasons.some(({ name }) => name)) {
    return (
      <form class="row">
        <Select label={text('season')} name="season" choices={choices} value={season} isLabelHidden />
        <button>{useText(leagueText)('show')}</button>
      </form>
    );
  }
  return (
    <nav class="switch" aria-label={text('season')}>
      {choices.map(([each, label]) => (
        <a
          href={useLinkHere({ season: each, page: undefined })}
          aria-current={each === season ? 'true' : undefined}
        >
          {label}
        </a>
      ))}
    </nav>
  );
}
