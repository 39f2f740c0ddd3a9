/** Finding members by what someone typed. */
import type { Member } from '../../../../machines/civ/member/types.ts';
import type { LeagueView } from '../../../../machines/civ/view/types.ts';

/** `@name` as people type it, and `<@id>` as Discord copies it. */
export function withoutMention(text: string): string {
  return text.replace(/^<@!?(\d+)>$|^@/, '$1');
}

/** The members that a Discord id or a whole name may mean: in any letter case, and with or without a list's tag. */
export function membersCalled(view: LeagueView, typed: string): Member[] {
  const text = withoutMention(typed.trim());
  const byId = view.member(text);
  if (byId) return [byId];
  const wanted = new Set([text, typed].map((name) => name.toLowerCase()));
  return view
    .findMembers(text.replace(/ #\w+$/, ''), Infinity)
    .filter((member) => [member, view.shown(member)].some(({ name }) => wanted.has(name.toLowerCase())));
}

/** Those, or else all whose name contains the text. */
export function membersLike(view: LeagueView, typed: string): Member[] {
  const called = membersCalled(view, typed);
  return called.length > 0 ? called : view.findMembers(withoutMention(typed), Infinity);
}
