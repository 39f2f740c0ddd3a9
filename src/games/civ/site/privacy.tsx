import type { JSX } from 'hono/jsx/jsx-runtime';
import { GamePrivacy } from '../../../platform/web/privacy.tsx';
import { useText } from '../../../platform/web/visit.ts';
import { leaguePrivacyText } from '../locales/site/privacy.ts';

export function LeaguePrivacy(): JSX.Element {
  const text = useText(leaguePrivacyText);
  return <GamePrivacy title={text('title')} text={text} />;
}
