import type { News, Roll, ClockChange } from '../../../../machines/idlerpg/facts.ts';
import { BOOK, DEFAULT_RULES } from '../../../../machines/idlerpg/rules/book.ts';
import { QUARTERS } from '../../../../machines/idlerpg/rules/geography.ts';
import { formatDuration, formatList, type Locale } from '../../../platform/wording/index.ts';
import { achievementText } from './achievements.ts';
import {
  alignmentName,
  characterName,
  className,
  describeQuest,
  formatWait,
  itemAsObject,
  partyName,
  pointName,
  quarterName,
  slotName,
  tell,
} from './phrases.ts';
import { names, news } from './words.ts';

type NewsOf<Type extends News['type']> = News & { type: Type };

/** An announcement, as the channel and the site's feed give it. */
export function describeFact(locale: Locale, fact: News): string {
  const say = news[locale];
  const name = 'who' in fact ? characterName(locale, fact.who) : '';
  const shift = 'seconds' in fact && 'secondsLeft' in fact ? describeShift(locale, fact) : '';
  switch (fact.type) {
    case 'registered':
      return say(fact.type, {
        name,
        class: className(locale, fact),
        left: formatDuration(locale, fact.secondsLeft),
      });
    case 'loggedIn':
    case 'levelledUp':
      return say(fact.type, {
        ...fact,
        name,
        class: className(locale, fact),
        left: formatDuration(locale, fact.secondsLeft),
      });
    case 'aligned':
      return say(fact.type, { name, alignment: alignmentName(locale, fact.alignment) });
    case 'uniqueFound':
    case 'pickedUp':
      return say(fact.type, { name, item: itemAsObject(locale, fact.item) });
    case 'battle':
      return describeBattle(locale, fact);
    case 'criticalStrike':
      return say(fact.type, { name, by: characterName(locale, fact.by), shift });
    case 'itemTaken':
      return describeTaking(locale, fact);
    case 'teamBattle':
      return say(fact.won ? 'teamBattle.won' : 'teamBattle.lost', {
        attackers: rolling(partyName(locale, fact.attackers), fact.attack),
        defenders: rolling(partyName(locale, fact.defenders), fact.defence),
        change: formatDuration(locale, Math.abs(fact.seconds)),
      });
    case 'war':
      return describeWar(locale, fact);
    case 'godsend':
    case 'calamity': {
      const tale = tell(locale, fact.type === 'godsend' ? 'godsends' : 'calamities', fact.tale);
      // A realm's own text may go on from the name with 's.
      return say(fact.type, { name, tale, shift }).replace(/ (?=['’]s )/, '');
    }
    case 'itemBlessed':
    case 'itemDamaged':
      return say(fact.type, {
        name,
        tale: tell(locale, fact.type === 'itemBlessed' ? 'blessings' : 'mishaps', fact),
        item: slotName(locale, fact.item.slot),
        from: fact.formerLevel,
        to: fact.item.level,
      });
    case 'handOfGod':
      return say(fact.type, { name, tale: tell(locale, fact.merciful ? 'mercies' : 'wraths', fact), shift });
    case 'prayer':
      return say(fact.type, { pair: partyName(locale, fact.pair), percent: Math.abs(fact.percent) });
    case 'forsaken':
      return say(fact.type, { name, shift });
    case 'pushed':
      return say(fact.type, { name, by: fact.by, shift });
    case 'announced':
      return say(fact.type, fact);
    case 'achieved':
      return describeAchieved(locale, fact);
    case 'seasonEnded':
      return describeSeasonEnd(locale, fact);
    default:
      return describeQuestNews(locale, fact);
  }
}

function describeShift(locale: Locale, { seconds, secondsLeft }: ClockChange): string {
  const left = formatDuration(locale, secondsLeft);
  if (seconds === 0) return news[locale]('unmoved', { left });
  const change = formatDuration(locale, Math.abs(seconds));
  return news[locale](seconds > 0 ? 'later' : 'sooner', { change, left });
}

function rolling(name: string, { roll, sum }: Roll): string {
  return `${name} [${roll}/${sum}]`;
}

function describeBattle(locale: Locale, battle: NewsOf<'battle'>): string {
  const name = characterName(locale, battle.who);
  const opponent = battle.opponent === 'bot' ? names[locale]('bot') : characterName(locale, battle.opponent);
  const values = {
    name,
    attacker: rolling(name, battle.attack),
    defender: rolling(opponent, battle.defence),
    shift: describeShift(locale, battle),
  };
  return news[locale](`${battle.occasion}.${battle.won ? 'won' : 'lost'}`, values);
}

function describeTaking(
  locale: Locale,
  { how, who, from: victim, taken, left }: NewsOf<'itemTaken'>,
): string {
  const from = characterName(locale, victim);
  const deed = news[locale](how, {
    name: characterName(locale, who),
    from,
    taken: itemAsObject(locale, taken),
  });
  if (left.level === 0) return deed;
  return `${deed} ${news[locale]('leftBehind', { from, item: itemAsObject(locale, left) })}`;
}

function describeWar(locale: Locale, { quarters }: NewsOf<'war'>): string {
  const rolls = QUARTERS.map((quarter) => rolling(quarterName(locale, quarter), quarters[quarter])).join(
    ', ',
  );
  const outcomes = (['won', 'lost'] as const).flatMap((outcome) => {
    const sides = QUARTERS.filter((quarter) => quarters[quarter].outcome === outcome);
    const named = sides.map((quarter) => quarterName(locale, quarter));
    const values = { quarters: formatList(locale, named), count: sides.length };
    return sides.length > 0 ? news[locale](`war.${outcome}`, values) : [];
  });
  return `${news[locale]('war', { rolls })} ${outcomes.join(' ') || news[locale]('war.held')}`;
}

function describeAchieved(locale: Locale, { who, achievements }: NewsOf<'achieved'>): string {
  const [say, text] = [news[locale], achievementText[locale]];
  const titles = achievements.map((each) =>
    say('achievement', { title: text(each), deed: text(`${each}.for`) }),
  );
  return say('achieved', {
    name: characterName(locale, who),
    count: titles.length,
    titles: formatList(locale, titles),
  });
}

function describeSeasonEnd(locale: Locale, { number, podium }: NewsOf<'seasonEnded'>): string {
  return news[locale]('seasonEnded', {
    number,
    next: number + 1,
    count: podium.length,
    podium: describePlaces(locale, podium),
  });
}

/** `#1 Bob (level 60), #2 Ann (level 58)`. */
export function describePlaces(locale: Locale, rows: NewsOf<'seasonEnded'>['podium']): string {
  return rows
    .map((row) =>
      news[locale]('ranked', { rank: row.place, name: characterName(locale, row), level: row.level }),
    )
    .join(', ');
}

function describeQuestNews(locale: Locale, fact: Extract<News, { quest: unknown }>): string {
  const say = news[locale];
  const { goal } = fact.quest;
  const party = partyName(locale, fact.quest.party);
  const [first = '', second = ''] = goal.kind === 'journey' ? goal.waypoints.map(pointName) : [];
  switch (fact.type) {
    case 'questBegan': {
      const terms = say(`goal.${goal.kind}`, {
        first,
        second,
        length: formatWait(locale, fact.seconds ?? 0),
      });
      return `${say(fact.type, { party, goal: describeQuest(locale, fact.quest) })} ${terms}`;
    }
    case 'waypointReached':
      return say(fact.type, { party, first, second });
    case 'questCompleted':
      return say(fact.type, { party, percent: BOOK.quest.rewardPercent });
    case 'questFailed': {
      const rest = formatWait(locale, fact.restSeconds ?? DEFAULT_RULES.quest.disgraceSeconds);
      return say(fact.type, { culprit: characterName(locale, fact.culprit), rest });
    }
    case 'questStopped':
      return say(fact.type, { by: fact.by });
    case 'questCalledOff':
      return say(fact.type, { missing: characterName(locale, fact.missing) });
  }
}
