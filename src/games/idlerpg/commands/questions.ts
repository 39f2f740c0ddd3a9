/** The commands that only ask. */
import { BOOK } from '../../../../machines/idlerpg/rules/book.ts';
import { isLive } from '../../../../machines/idlerpg/rules/seats.ts';
import manifest from '../../../../package.json' with { type: 'json' };
import { formatDuration, formatList } from '../../../platform/wording/index.ts';
import {
  alignmentName,
  characterName,
  className,
  describeItems,
  describeQuest,
  formatWait,
  partyName,
  pointName,
} from '../locales/index.ts';
import { replies } from '../locales/words.ts';
import { paths } from '../site/paths.ts';
import { NOTHING, ONE_WORD_OR_NONE, type Question } from './command.ts';
import type { QuestionContext } from './request.ts';

const TOP_PLAYERS = 5;
const MAX_ADMINS_LISTED = 10;
const TO_THE_SECOND = { units: 4 };

function whoami({ view, nowMs, locale, words: say, player }: QuestionContext): string[] {
  const profile = player && view.profile(player.id, nowMs);
  if (!profile) return [say('notLoggedIn')];
  const text = say('whoami', {
    ...profile,
    class: className(locale, profile),
    left: formatDuration(locale, profile.secondsToLevel, TO_THE_SECOND),
  });
  return [view.paused ? `${text} ${say('paused')}` : text];
}

function status({ view, nowMs, locale, words: say, player }: QuestionContext, name: string): string[] {
  const entry = name ? view.byName(name) : player;
  const profile = entry && view.profile(entry.id, nowMs);
  if (!profile) return [say(name ? 'refused.noSuchCharacter' : 'notLoggedIn')];
  return [
    say('status', {
      ...profile,
      class: className(locale, profile),
      name: characterName(locale, profile),
      left: formatDuration(locale, profile.secondsToLevel, TO_THE_SECOND),
      idled: formatWait(locale, profile.secondsIdled),
      alignment: alignmentName(locale, profile.alignment),
    }),
  ];
}

function items({ view, nowMs, locale, words, player }: QuestionContext, name: string): string[] {
  const entry = name ? view.byName(name) : player;
  const profile = entry && view.profile(entry.id, nowMs);
  if (!profile) return [words(name ? 'refused.noSuchCharacter' : 'notLoggedIn')];
  return [describeItems(locale, profile)];
}

function quest({ view, nowMs, locale }: QuestionContext): string[] {
  const say = replies[locale];
  if (!view.quest) {
    const restSeconds = Math.floor((view.nextQuestMs - nowMs) / 1000);
    if (restSeconds > 0) return [say('quest.resting', { wait: formatWait(locale, restSeconds) })];
    const { fromLevel: level, onlineSeconds } = view.rules.quest;
    const count = BOOK.quest.partySize;
    return [say('quest.none', { count, level, online: formatWait(locale, onlineSeconds) })];
  }
  const { party, goal } = view.quest;
  const task = { party: partyName(locale, party), goal: describeQuest(locale, view.quest) };
  if (goal.kind === 'vigil') {
    return [say('quest.vigil', { ...task, left: formatDuration(locale, (goal.endsMs - nowMs) / 1000) })];
  }
  const positions = party.map(({ id }) => pointName(view.position(id)));
  const waypoint = pointName(goal.waypoints[goal.leg]);
  return [
    say('quest.journey', { ...task, waypoint, leg: goal.leg + 1, positions: formatList(locale, positions) }),
  ];
}

function info({ view, locale, venue }: QuestionContext): string[] {
  const admins = view
    .admins()
    .flatMap((id) => view.entry(id) ?? [])
    .filter((admin) => admin.presence === 'online')
    .slice(0, MAX_ADMINS_LISTED)
    .map(({ name, seats }) => {
      const seat = seats?.[venue.place];
      // Only a nick in this place is of use to the asker. Without a host it is a bare account's id.
      return seat?.host && isLive(seat) && seat.nick !== name ? `${name} (${seat.nick})` : name;
    });
  return [
    replies[locale]('info', {
      version: manifest.version,
      online: view.online().length,
      size: view.size,
      count: admins.length,
      admins: formatList(locale, admins),
      url: venue.app.config.publicUrl + paths.realm(venue.world.id),
    }),
  ];
}

function top({ view, nowMs, locale, separator }: QuestionContext): string[] {
  const say = replies[locale];
  const rows = view.ranking({ nowMs, limit: TOP_PLAYERS }).rows.map((row) =>
    say('top.row', {
      ...row,
      class: className(locale, row),
      name: characterName(locale, row),
      left: formatDuration(locale, row.secondsToLevel),
    }),
  );
  return [rows.join(separator) || say('top.none')];
}

export const questions = {
  whoami: { takes: NOTHING, ask: whoami },
  status: { takes: ONE_WORD_OR_NONE, ask: status },
  items: { takes: ONE_WORD_OR_NONE, ask: items },
  quest: { takes: NOTHING, ask: quest },
  info: { takes: NOTHING, ask: info },
  top: { takes: NOTHING, ask: top },
} satisfies Record<string, Question>;
