import type { ImportedCharacter } from '../../../../../machines/idlerpg/events.ts';
import { NO_GEAR } from '../../../../../machines/idlerpg/rules/items.ts';
import type { Realm } from './realm.ts';

/** DES crypt(3) of "secret". */
const CLASSIC_HASH = 'abNANd1rDfiNc';

/** Brings in characters who count as online, each named for the nick in its mask. */
export async function importVeterans(realm: Realm, masks: string[], level = 40) {
  const characters = masks.map((mask): ImportedCharacter => {
    const [nick, user, host] = mask.split(/[!@]/) as [string, string, string];
    const character = {
      name: nick,
      class: 'Veteran',
      level,
      clock: { leftMs: 1e9, idledMs: 0 },
      gear: NO_GEAR,
      alignment: 'neutral' as const,
      penalties: {},
      identity: { nick, user, host },
      createdWallMs: 0,
      seenWallMs: 0,
    };
    return { character, online: true, position: { x: 100, y: 100 } };
  });
  const secret = masks.map(() => CLASSIC_HASH);
  await realm.decree({ type: 'importCharacters', characters, secret, overwrite: false });
}
