import { GUILD } from '../../../machines/civ/guild/types.ts';
import { civ } from '../../../machines/civ/index.ts';
import { paths } from '../../games/civ/site/paths.ts';
import type { App } from '../../platform/app.ts';
import type { Locale } from '../../platform/wording/index.ts';
import { guideWords } from '../locales/guide.ts';
import { graphPath } from '../paths.ts';
import type { LeagueScreen } from '../screen.ts';
import type { Message } from '../standin/driver/message.ts';
import { commandForms } from './forms.ts';
import { gameInHand, leagueHint } from './guide.ts';
import { messageScreen } from './messages.ts';
import { NOTIFY_ROLE } from './server.ts';
import type { Viewpoint } from './viewpoint.ts';

const MAX_MESSAGES_SHOWN = 100;

/** Such a card, the panel above all, stays on the page however much is said after it. */
function isInUse({ ephemeral, buttons }: Message): boolean {
  return !ephemeral && buttons.some(({ customId, disabled }) => customId && !disabled);
}

function guidance(
  app: App,
  viewpoint: Viewpoint,
  locale: Locale,
): Promise<Pick<LeagueScreen, 'hint' | 'links' | 'language'>> {
  const { id } = viewpoint.guild;
  const words = guideWords[locale];
  return app.runtime.world(civ, id).read(({ view }) => {
    const game = gameInHand(view, viewpoint);
    return {
      language: view.settings?.language ?? locale,
      hint: leagueHint(view, viewpoint, locale),
      links: [
        { label: words('site'), href: game?.start ? paths.game(id, game.start.number) : paths.league(id) },
        { label: words('graph'), href: graphPath(id, game ? `game/${game.id}` : GUILD) },
      ],
    };
  });
}

/** The made-up server as one member sees it. */
export async function leagueScreen(app: App, viewpoint: Viewpoint, locale: Locale): Promise<LeagueScreen> {
  const { hint, links, language } = await guidance(app, viewpoint, locale);
  const { guild, member, channel } = viewpoint;
  const { members, roles, channels, ownerId } = guild.record;
  const named = [...[...members.values()].map(({ user }) => user), ...roles.values(), ...channels.values()];
  const earnedRoles = (id: string): string[] =>
    [...roles.values()]
      .filter((role) => role.name !== NOTIFY_ROLE && members.get(id)?.roleIds.has(role.id))
      .map(({ name }) => name);
  return {
    server: guild.name,
    language,
    members: guild.members.map(({ id, name }) => ({
      id,
      name,
      isAdmin: id === ownerId,
      roles: earnedRoles(id),
    })),
    channels: guild.channels.map((each) => ({
      id: each.id,
      name: each.name,
      parentId: each.record.thread?.parent.id,
      latestMessageId: each.messages.at(-1)?.id,
    })),
    names: Object.fromEntries(named.map(({ id, name }) => [id, name])),
    memberId: member.id,
    channelId: channel.id,
    messages: member
      .sees(channel)
      .filter((message, index, all) => index >= all.length - MAX_MESSAGES_SHOWN || isInUse(message))
      .map((message) => messageScreen(message, viewpoint)),
    commands: commandForms(viewpoint),
    links,
    hint,
  };
}
