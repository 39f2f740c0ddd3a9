import type { JSX } from 'hono/jsx/jsx-runtime';
import type { App } from '../../../platform/app.ts';
import { Card } from '../../../platform/web/components.tsx';
import { useText } from '../../../platform/web/visit.ts';
import { realmText } from '../locales/site/realm.ts';
import { paths } from './paths.ts';
import { RankingTable } from './ranking.tsx';
import { readRanking, type Ranking } from './readings.ts';
import { listRealms, type Realm } from './realm.ts';

const LEADERS = 5;

export async function realmCards(app: App): Promise<JSX.Element[]> {
  const read = (await listRealms(app)).map(async (realm) => ({
    realm,
    ranking: await readRanking(realm, { size: LEADERS }),
  }));
  return (await Promise.all(read)).map((props) => <RealmCard {...props} />);
}

function RealmCard({ realm, ranking }: { realm: Realm; ranking: Ranking }): JSX.Element {
  const text = useText(realmText);
  return (
    <Card title={realm.title} aside={<span class="eyebrow">IdleRPG</span>}>
      <p class="muted">
        {text('pitch')} {text('population', { characters: ranking.characters, online: ranking.online })}
      </p>
      {ranking.total > 0 && <RankingTable realm={realm} ranking={ranking} />}
      <div class="row">
        <a class="button primary" href={paths.realm(realm.id)}>
          {text('realm')}
        </a>
        <a class="button" href={paths.map(realm.id)}>
          {text('map')}
        </a>
        <a class="button" href={paths.help(realm.id)}>
          {text('howToJoin')}
        </a>
      </div>
    </Card>
  );
}
