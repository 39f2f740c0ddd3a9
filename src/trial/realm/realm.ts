import type { Profile } from '../../../machines/idlerpg/character.ts';
import { idlerpg } from '../../../machines/idlerpg/index.ts';
import { playerAt, REALM } from '../../../machines/idlerpg/protocol.ts';
import { realms } from '../../games/idlerpg/settings/index.ts';
import { ircPlaces } from '../../games/idlerpg/settings/place.ts';
import type { RealmSettings } from '../../games/idlerpg/settings/realm.ts';
import { paths } from '../../games/idlerpg/site/paths.ts';
import type { App } from '../../platform/app.ts';
import type { Locale } from '../../platform/wording/index.ts';
import { guideWords } from '../locales/guide.ts';
import { graphPath } from '../paths.ts';
import type { CharacterScreen, ChatScreen, RealmScreen } from '../screen.ts';
import type { Guest } from './guest.ts';
import { NO_PROGRESS, realmHint, type Progress } from './guide.ts';

export function realmOf({ config }: App): { id: string; settings: RealmSettings; bot: string } {
  const [id, settings] = Object.entries(realms.of(config))[0] ?? [];
  const [[, irc] = []] = settings ? ircPlaces(settings) : [];
  if (!id || !settings || !irc) throw new Error('The trial has no realm');
  return { id, settings, bot: irc.nick };
}

export function chatScreen(app: App, { url, nick, channel, isConnected, lines }: Guest): ChatScreen {
  return { url, nick, channel, isConnected, lines, bot: realmOf(app).bot };
}

function characterScreen(profile: Profile): CharacterScreen {
  const { name, level, itemSum, online, secondsToLevel } = profile;
  return { name, class: profile.class, level, itemSum, online, secondsToLevel };
}

/** The realm as it stands for the guest's character. */
export async function realmScreen(app: App, guest: Guest, locale: Locale): Promise<RealmScreen> {
  const { id, settings, bot } = realmOf(app);
  const words = guideWords[locale];
  // In Redis, so that the guide carries on after a restart.
  const key = `${app.namespace}:trial-progress`;
  const progress: Progress = JSON.parse((await app.redis.get(key)) ?? 'null') ?? NO_PROGRESS;
  const screen = await app.runtime.world(idlerpg, id).read(({ view, nowMs }): RealmScreen => {
    const entry = view.byNick(guest.nick);
    const profile = entry && view.profile(entry.id, nowMs);
    const site = profile ? paths.character(id, profile.name) : paths.realm(id);
    const graph = graphPath(id, profile ? playerAt(profile.id) : REALM);
    return {
      language: settings.locale,
      speed: settings.speed,
      online: view.online().length,
      character: profile && characterScreen(profile),
      links: [
        { label: words('site'), href: site },
        { label: words('graph'), href: graph },
      ],
      hint: realmHint({ view, guest, profile, progress, graph, bot }, locale),
    };
  });
  const { character, hint } = screen;
  if (character && (character.name !== progress.name || hint.step !== progress.step))
    await app.redis.set(key, JSON.stringify({ name: character.name, step: hint.step }));
  return screen;
}
