import type { JSX } from 'hono/jsx/jsx-runtime';
import { ACHIEVEMENTS, type Achievement } from '../../../../machines/idlerpg/rules/achievements.ts';
import { Card, Empty } from '../../../platform/web/components.tsx';
import { useText } from '../../../platform/web/visit.ts';
import { achievementText } from '../locales/achievements.ts';
import { seasonText } from '../locales/seasons.ts';
import { paths } from './paths.ts';
import type { Realm } from './realm.ts';

function AchievementList({ achievements }: { achievements: readonly Achievement[] }): JSX.Element {
  const text = useText(achievementText);
  return (
    <dl class="achievements">
      {achievements.map((each) => (
        <div>
          <dt>{text(each)}</dt>
          <dd>{text(`${each}.for`)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Achievements({ realm, earned }: { realm: Realm; earned: Achievement[] }): JSX.Element {
  const text = useText(seasonText);
  const guide = `${paths.help(realm.id)}#achievements`;
  const tally = <a href={guide}>{text('earnedOf', { count: earned.length, all: ACHIEVEMENTS.length })}</a>;
  return (
    <Card title={text('achievements')} aside={tally}>
      {earned.length > 0 ? (
        <AchievementList achievements={earned} />
      ) : (
        <Empty title={text('noAchievements')}>
          <a href={guide}>{text('allAchievements')}</a>
        </Empty>
      )}
    </Card>
  );
}

export function AchievementGuide(): JSX.Element {
  return (
    <>
      <p>{useText(seasonText)('achievementsIntro')}</p>
      <AchievementList achievements={ACHIEVEMENTS} />
    </>
  );
}
