import type { JSX } from 'hono/jsx/jsx-runtime';
import { PrivacySection } from '../../../platform/web/privacy.tsx';
import { useText } from '../../../platform/web/visit.ts';
import { leaguePrivacyText } from '../locales/site/privacy.ts';

export function LeaguePrivacy(): JSX.Element {
  const text = useText(leaguePrivacyText);
  const paragraphs = (['kept', 'shown', 'howLong', 'erase', 'remains'] as const).map((key) => text(key));
  return <PrivacySection title={text('title')} paragraphs={paragraphs} />;
}
