/** Writes a realm as an `irpg.db`. */
import { profileOf, type Character, type Profile } from '../../../../machines/idlerpg/character.ts';
import type { Point } from '../../../../machines/idlerpg/rules/geography.ts';
import { itemIn } from '../../../../machines/idlerpg/rules/items.ts';
import { MAIN_PLACE } from '../../../../machines/idlerpg/rules/seats.ts';
import type { RealmView } from '../../../../machines/idlerpg/view/view.ts';
import { COLUMNS, ITEM_COLUMNS, PENALTY_COLUMNS } from './columns.ts';
import { writeItem } from './values.ts';

/** What crypt(3) can check: DES, and the MD5, Blowfish and SHA forms that came in with an import. */
const CRYPT_HASH = /^([./\dA-Za-z]{13}|\$(1|2[aby]?|5|6)\$\S+)$/;

function fieldsOf(
  { secret = '', seats, gear }: Character,
  profile: Profile,
  { x, y }: Point,
): (string | number)[] {
  const identity = seats?.[MAIN_PLACE];
  return [
    profile.name,
    CRYPT_HASH.test(secret) ? secret : '*',
    Number(profile.admin),
    profile.level,
    profile.class,
    profile.secondsToLevel,
    identity?.nick ?? '',
    identity?.host ? `${identity.nick}!${identity.user}@${identity.host}` : '',
    Number(profile.online),
    profile.secondsIdled,
    x,
    y,
    ...PENALTY_COLUMNS.map(([, penalty]) => profile.penalties[penalty]),
    Math.floor(profile.createdWallMs / 1000),
    Math.floor(profile.seenWallMs / 1000),
    ...ITEM_COLUMNS.map((slot) => writeItem(itemIn(gear, slot))),
    profile.alignment.charAt(0),
  ];
}

/** The header, then a line for each character. The classic bot has no NPCs, so they stay behind. */
export function exportLines(view: RealmView, nowMs: number): string[] {
  const lines = [`# ${COLUMNS.join('\t')}`];
  for (const { id, npc, presence } of view.entries()) {
    const character = npc ? undefined : view.character(id);
    if (!character) continue;
    lines.push(fieldsOf(character, profileOf(character, presence, nowMs), view.position(id)).join('\t'));
  }
  return lines;
}
