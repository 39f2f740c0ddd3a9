/** The chapters of the help page about what the dice decide. */
import type { JSX } from 'hono/jsx/jsx-runtime';
import { ALIGNMENTS } from '../../../../machines/idlerpg/character.ts';
import { BOOK, HOUR_SECONDS, type Range } from '../../../../machines/idlerpg/rules/book.ts';
import { useLocale, useText } from '../../../platform/web/visit.ts';
import { formatDuration } from '../../../platform/wording/index.ts';
import { causeText } from '../locales/site/causes.ts';
import { helpText } from '../locales/site/help.ts';
import { realmText } from '../locales/site/realm.ts';
import type { Rulebook } from './rulebook.ts';

function between([min, max]: Range, unit = 1): { min: number; max: number } {
  return { min: min / unit, max: max / unit };
}

type Term = [name: string, ...sentences: string[]];

function Terms({ intro, terms }: { intro: string; terms: Term[] }): JSX.Element {
  return (
    <>
      <p>{intro}</p>
      <dl class="terms">
        {terms.map(([name, ...sentences]) => (
          <div>
            <dt>{name}</dt>
            <dd>{sentences.join(' ')}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Battles({ rules }: Rulebook): JSX.Element {
  const text = useText(helpText);
  const { battle } = BOOK;
  const duel = {
    always: battle.alwaysFromLevel,
    odds: battle.noviceOdds,
    win: battle.winDivisor,
    loss: battle.lossDivisor,
    least: battle.leastPercent,
  };
  const hourly: Term[] = rules.hourlyBattle ? [[text('hourly'), text('hourlyRule', BOOK.hourlyBattle)]] : [];
  return (
    <Terms
      intro={text('battlesIntro')}
      terms={[
        [text('duel'), text('duelRule', duel)],
        ...hourly,
        [text('bot'), text('botRule', { win: battle.botWinPercent, loss: battle.botLossPercent })],
        [text('collision'), text('collisionRule', { width: rules.mapWidth, height: rules.mapHeight })],
        [text('critical'), text('criticalRule', between(battle.criticalPercent))],
        [text('trophy'), text('trophyRule', { level: battle.trophyFromLevel, odds: battle.trophyOdds })],
      ]}
    />
  );
}

export function Alignments({ rules }: Rulebook): JSX.Element {
  const [text, name] = [useText(helpText), useText(realmText)];
  const fates = {
    good: text('goodRule', { days: rules.everyDays.prayer, ...between(BOOK.prayer.percent) }),
    neutral: text('neutralRule'),
    evil: text('evilRule', {
      days: rules.everyDays.temptation,
      ...between(BOOK.temptation.disfavourPercent),
    }),
  };
  return (
    <Terms
      intro={text('alignmentIntro')}
      terms={ALIGNMENTS.map((alignment) => {
        const { strengthPercent: percent, criticalOdds: odds } = BOOK.alignment[alignment];
        return [name(alignment), text('edge', { percent, odds }), fates[alignment]];
      })}
    />
  );
}

export function Events({ rules: { everyDays } }: Rulebook): JSX.Element {
  const [text, cause] = [useText(helpText), useText(causeText)];
  const { fortune, handOfGod, teamBattle, war } = BOOK;
  const often = (event: keyof typeof everyDays): string => text('everyPerHead', { days: everyDays[event] });
  const luck = { ...between(fortune.percent), odds: fortune.itemOdds, percent: fortune.itemPercent };
  return (
    <Terms
      intro={text('eventsIntro')}
      terms={[
        [cause('godsend'), often('godsend'), text('godsendRule', luck)],
        [cause('calamity'), often('calamity'), text('calamityRule', luck)],
        [
          cause('handOfGod'),
          often('handOfGod'),
          text('handOfGodRule', { ...between(handOfGod.percent), odds: handOfGod.wrathOdds }),
        ],
        [
          text('teamBattle'),
          often('teamBattle'),
          text('teamBattleRule', { players: 2 * teamBattle.teamSize, percent: teamBattle.percent }),
        ],
        [
          text('war'),
          text('every', { days: everyDays.war }),
          text('warRule', { win: -war.winnerPercent, loss: war.loserPercent }),
        ],
      ]}
    />
  );
}

export function Quests({ book: { quest } }: Rulebook): JSX.Element {
  const [text, locale] = [useText(helpText), useLocale()];
  const lasting = (seconds: number): string => formatDuration(locale, seconds, { accusative: true });
  return (
    <Terms
      intro={text('questsIntro', {
        size: quest.partySize,
        level: quest.fromLevel,
        time: lasting(quest.onlineSeconds),
      })}
      terms={[
        [text('vigil'), text('vigilRule', between(quest.vigilSeconds, HOUR_SECONDS))],
        [text('journey'), text('journeyRule')],
        [
          text('success'),
          text('successRule', { percent: quest.rewardPercent, rest: lasting(quest.restSeconds) }),
        ],
        [text('failure'), text('failureRule', { rest: lasting(quest.disgraceSeconds) })],
      ]}
    />
  );
}
