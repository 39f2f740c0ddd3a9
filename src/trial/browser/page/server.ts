import { useEffect, useState } from 'preact/hooks';
import { withQuery } from '../../../platform/web/paths.ts';
import type { LeagueAction } from '../../actions.ts';
import { trialPaths } from '../../paths.ts';
import type { ActionResult, Screen } from '../../screen.ts';
import { locale, say } from './words.ts';

const RECONNECT_MS = 1000;
const MAX_FILE_BYTES = 10 * 1024 * 1024;
const PARTS = ['chat', 'realm', 'league'] as const;

/** Who is being played, and which channel is open. */
export interface Place {
  memberId?: string;
  channelId?: string;
}

export type Files = Record<string, File>;

/** The screen as seen from a place, kept up to date. A hidden tab lets go of its connection: browsers allow few. */
export function useScreen({ memberId, channelId }: Place): Partial<Screen> & { isLost: boolean } {
  const [screen, setScreen] = useState<Partial<Screen>>({});
  const [isLost, setLost] = useState(false);

  useEffect(() => {
    let source: EventSource | undefined;
    let retry: number | undefined;

    function hangUp(): void {
      source?.close();
      clearTimeout(retry);
    }

    function listen(): void {
      hangUp();
      if (document.hidden) return;
      source = new EventSource(withQuery(trialPaths.events, { memberId, channelId, lang: locale }));
      source.addEventListener('open', () => setLost(false));
      source.addEventListener('error', () => {
        hangUp();
        setLost(true);
        retry = window.setTimeout(listen, RECONNECT_MS);
      });
      for (const part of PARTS) {
        source.addEventListener(part, ({ data }) =>
          setScreen((screen) => ({ ...screen, [part]: JSON.parse(data) })),
        );
      }
    }

    listen();
    document.addEventListener('visibilitychange', listen);
    return () => {
      document.removeEventListener('visibilitychange', listen);
      hangUp();
    };
  }, [memberId, channelId]);

  return { ...screen, isLost };
}

async function post(url: string, action: object, files: Files = {}): Promise<ActionResult> {
  if (Object.values(files).some(({ size }) => size > MAX_FILE_BYTES)) return { error: say('tooLarge') };
  const body = new FormData();
  body.set('action', JSON.stringify(action));
  for (const [name, file] of Object.entries(files)) body.set(name, file);
  try {
    return await (await fetch(url, { method: 'POST', body })).json();
  } catch {
    return { error: say('lost') };
  }
}

export function sendLine(line: string, isPrivate: boolean): Promise<ActionResult> {
  return post(withQuery(trialPaths.chat, { lang: locale }), { line, isPrivate });
}

export function sendAction(place: Place, action: LeagueAction, files?: Files): Promise<ActionResult> {
  return post(withQuery(trialPaths.league, { ...place, lang: locale }), action, files);
}
