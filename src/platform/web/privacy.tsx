import { Hono } from 'hono';
import type { JSX } from 'hono/jsx/jsx-runtime';
import { retentionDays } from '../backup/rotation.ts';
import type { Config } from '../config/config.ts';
import { Card, Heading } from './components.tsx';
import { privacyText } from './locales/privacy.ts';
import { shellText } from './locales/shell.ts';
import { Page, render } from './page.tsx';
import type { SitePart } from './part.ts';
import { paths } from './paths.ts';
import { useText } from './visit.ts';

export function privacyRoutes(parts: SitePart[], backups: Config['backups']): Hono {
  const days = retentionDays(backups);
  return new Hono().get(paths.privacy, (c) => render(c, <PrivacyPage parts={parts} days={days} />));
}

function PrivacyPage({ parts, days }: { parts: SitePart[]; days: number | undefined }): JSX.Element {
  const text = useText(privacyText);
  const title = useText(shellText)('privacy');
  return (
    <Page title={title}>
      <Heading title={title} lead={text('lead')} />
      {parts.map(({ Privacy }) => Privacy && <Privacy />)}
      <PrivacySection
        title={text('copies')}
        paragraphs={[
          days === undefined ? text('backupsByHand') : text('backups', { days }),
          text('leftovers'),
        ]}
      />
      <PrivacySection title={text('site')} paragraphs={[text('visits')]} />
    </Page>
  );
}

const TOPICS = ['kept', 'shown', 'howLong', 'erase', 'remains'] as const;

/** Every game answers the same questions. */
export function GamePrivacy({
  title,
  text,
}: {
  title: string;
  text: (topic: (typeof TOPICS)[number]) => string;
}): JSX.Element {
  return <PrivacySection title={title} paragraphs={TOPICS.map((topic) => text(topic))} />;
}

function PrivacySection({ title, paragraphs }: { title: string; paragraphs: string[] }): JSX.Element {
  return (
    <Card title={title}>
      <div class="prose">
        {paragraphs.map((paragraph) => (
          <p>{paragraph}</p>
        ))}
      </div>
    </Card>
  );
}
