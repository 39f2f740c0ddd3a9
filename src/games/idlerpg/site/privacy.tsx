import type { JSX } from 'hono/jsx/jsx-runtime';
import { GamePrivacy } from '../../../platform/web/privacy.tsx';
import { useText } from '../../../platform/web/visit.ts';
import { realmPrivacyText } from '../locales/site/privacy.ts';

export function RealmPrivacy(): JSX.Element {
  return <GamePrivacy title="IdleRPG" text={useText(realmPrivacyText)} />;
}
