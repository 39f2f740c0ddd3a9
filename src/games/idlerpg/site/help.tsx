import type { JSX } from 'hono/jsx/jsx-runtime';
import { HIDDEN_MESSAGE_LENGTH } from '../../../../machines/idlerpg/rules/penalties.ts';
import { Card, CopyButton, Heading, Notice } from '../../../platform/web/components.tsx';
import { useLocale, useText } from '../../../platform/web/visit.ts';
import { slashNameOf, SUMMARIES } from '../locales/discord/commands.ts';
import { explainCommand, usageOf, type CommandName } from '../locales/index.ts';
import { seasonText } from '../locales/seasons.ts';
import { helpText } from '../locales/site/help.ts';
import { realmText } from '../locales/site/realm.ts';
import { AchievementGuide } from './achievements.tsx';
import { Alignments, Battles, Events, Quests } from './help-chance.tsx';
import { Items, Levels, Penalties } from './help-tables.tsx';
import { RealmPage } from './layout.tsx';
import { paths } from './paths.ts';
import type { Summary } from './readings.ts';
import type { Realm } from './realm.ts';
import { rulebookOf } from './rulebook.ts';

const COMMANDS: CommandName[] = [
  'register',
  'login',
  'logout',
  'whoami',
  'status',
  'items',
  'why',
  'top',
  'fame',
  'quest',
  'info',
  'help',
  'align',
  'class',
  'lang',
  'link',
  'newpass',
  'removeme',
];

export function HelpPage({ realm, summary }: { realm: Realm; summary: Summary }): JSX.Element {
  const text = useText(helpText);
  const rulebook = rulebookOf(summary.rules);
  const chapters = [
    ['commands', realm.isOnDiscord && !realm.address ? <SlashCommands /> : <Commands {...summary} />],
    ['levels', <Levels {...rulebook} />],
    ['penalties', <Penalties {...rulebook} />],
    ['items', <Items />],
    ['battles', <Battles {...rulebook} />],
    ['alignment', <Alignments {...rulebook} />],
    ['events', <Events {...rulebook} />],
    ['quests', <Quests {...rulebook} />],
    ['seasons', <p>{useText(seasonText)('seasonsIntro')}</p>],
    ['achievements', <AchievementGuide />],
  ] as const;
  return (
    <RealmPage
      realm={realm}
      tab="help"
      title={useText(realmText)('help')}
      json={paths.api(paths.help(realm.id))}
    >
      <Heading eyebrow="IdleRPG" title={text('title')} lead={text('lead')} />
      <div class="handbook">
        <nav aria-label={text('contents')}>
          {chapters.map(([id]) => (
            <a href={`#${id}`}>{text(id)}</a>
          ))}
        </nav>
        <div class="stack">
          {realm.address && (
            <Notice>
              {text('where', realm.address)} <a href={realm.address.url}>{text('connect')}</a>
            </Notice>
          )}
          {realm.isOnDiscord && <Notice>{text('onDiscord', { length: HIDDEN_MESSAGE_LENGTH })}</Notice>}
          {chapters.map(([id, chapter]) => (
            <Card id={id} title={text(id)}>
              {chapter}
            </Card>
          ))}
        </div>
      </div>
    </RealmPage>
  );
}

function Commands({ botNick, rules }: Summary): JSX.Element {
  const locale = useLocale();
  return (
    <>
      <p>{useText(helpText)('commandsIntro', { bot: botNick })}</p>
      <ul class="commands">
        {COMMANDS.map((command) => (
          <li>
            <code>{usageOf(locale, command)}</code>
            {/* Without the placeholders, lest someone register as <name>. */}
            <CopyButton value={`/msg ${botNick} ${usageOf(locale, command).replace(/ .*/, ' ')}`} />
            <p class="muted">{explainCommand(locale, command, rules)}</p>
          </li>
        ))}
      </ul>
    </>
  );
}

function SlashCommands(): JSX.Element {
  const locale = useLocale();
  return (
    <ul class="commands">
      {COMMANDS.map(slashNameOf).map((name) => (
        <li>
          <code>/idle {name}</code>
          <CopyButton value={`/idle ${name}`} />
          <p class="muted">{SUMMARIES[name][locale]}</p>
        </li>
      ))}
    </ul>
  );
}
