import { randomUUID } from 'node:crypto';
import type { JSX } from 'hono/jsx/jsx-runtime';
import { MAX_NAME_LENGTH, MAX_REASON_LENGTH } from '../../../../../machines/civ/rules/limits.ts';
import { MODE_LIMITS, PLAYABLE_TYPES } from '../../../../../machines/civ/rules/modes.ts';
import { NATION_IDS } from '../../../../../machines/civ/rules/nations.ts';
import { Card, Heading, Notice } from '../../../../platform/web/components.tsx';
import { useText } from '../../../../platform/web/visit.ts';
import { gameWords } from '../../locales/game.ts';
import { recordWords } from '../../locales/record.ts';
import { leagueText } from '../../locales/site/league.ts';
import { Input, Select, useNationChoices, VictoryFields } from '../fields.tsx';
import { Frame } from '../frame.tsx';
import type { Form } from '../game/form.ts';
import type { League } from '../league.ts';
import { CsrfField } from '../login/account.tsx';
import { paths } from '../paths.ts';
import { SEAT_FIELDS } from './report.ts';

export function RecordPage({
  league,
  form,
  mistake,
}: {
  league: League;
  form: Form;
  mistake?: string;
}): JSX.Element {
  const text = useText(recordWords);
  const path = paths.record(league.id);
  return (
    <Frame league={league} title={text('record')} path={path} under={paths.league(league.id)} hasJson={false}>
      <Heading title={text('record')} lead={text('lead')} />
      {mistake && <Notice tone="bad">{mistake}</Notice>}
      <form class="with-sidebar" method="post" action={path}>
        <Players {...form} />
        <Card>
          {league.session && <CsrfField session={league.session} />}
          <input type="hidden" name="nonce" value={randomUUID()} />
          <Particulars form={form} timeZone={league.settings.timeZone} />
        </Card>
      </form>
    </Frame>
  );
}

function Players({ field }: Form): JSX.Element {
  const text = useText(recordWords);
  return (
    <Card>
      <p class="muted">{text('whoHelp')}</p>
      <div class="recorded-seats">
        {SEAT_FIELDS.map(({ player, nation }, index) => (
          <>
            <Input
              label={index === 0 ? useText(gameWords)('winner') : text('playerNumber', { number: index + 1 })}
              name={player}
              value={field(player)}
              maxlength={MAX_NAME_LENGTH}
              required={index < MODE_LIMITS.Duel.minPlayers}
            />
            <Select
              label={`${useText(leagueText)('nation')} ${index + 1}`}
              name={nation}
              choices={useNationChoices(NATION_IDS)}
              value={field(nation)}
              blank={text('unknownNation')}
            />
          </>
        ))}
      </div>
    </Card>
  );
}

function Particulars({ form: { field }, timeZone }: { form: Form; timeZone: string }): JSX.Element {
  const text = useText(recordWords);
  return (
    <div class="stacked-form">
      <Select
        label={useText(leagueText)('type')}
        name="type"
        choices={PLAYABLE_TYPES.map((type) => [type, type])}
        value={field('type')}
        blank="—"
        required
      />
      <VictoryFields victory={field('victory')} turns={field('turns')} />
      <Input label={text('date', { timeZone })} type="datetime-local" name="date" value={field('date')} />
      <p class="muted small">{text('dateHelp')}</p>
      <Input label={text('reason')} name="reason" value={field('reason')} maxlength={MAX_REASON_LENGTH} />
      <button class="primary">{text('record')}</button>
    </div>
  );
}
