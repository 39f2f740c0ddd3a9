/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { OutageContext } from './complaint.tsx';
import { LeaguePane } from './league/pane.tsx';
import { RealmPane } from './realm/pane.tsx';
import { type Place, useScreen } from './server.ts';
import { say } from './words.ts';

const GAMES = [
  ['realm', say('realm')],
  ['league', say('leagueShort')],
] as const;

/** State that survives a reload, or a visit to the site and back. */
function useRemembered<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState<Value>(
    () => JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? initial,
  );
  useEffect(() => sessionStorage.setItem(key, JSON.stringify(value)), [key, value]);
  return [value, setValue];
}

/** Both games side by side, or one at a time on a narrow screen. */
export function Trial(): VNode {
  const [game, setGame] = useRemembered<'realm' | 'league'>('trial-game', 'realm');
  const [place, setPlace] = useRemembered<Place>('trial-place', {});
  const { chat, realm, league, isLost } = useScreen(place);

  if (!chat || !realm || !league) return <p class="waiting">{say(isLost ? 'lost' : 'connecting')}</p>;
  return (
    <div class="stage" data-game={game}>
      <div class="game-switch" role="group" aria-label={say('games')}>
        {GAMES.map(([name, label]) => (
          <button type="button" aria-pressed={game === name} onClick={() => setGame(name)}>
            {label}
          </button>
        ))}
      </div>
      <OutageContext.Provider value={isLost}>
        <RealmPane chat={chat} realm={realm} />
        <LeaguePane league={league} place={place} onMove={setPlace} />
      </OutageContext.Provider>
      {isLost && (
        <p class="toast" role="status">
          {say('lost')}
        </p>
      )}
    </div>
  );
}
