/** Writes a checked source into a realm. */
import type { Character } from '../../../../machines/idlerpg/character.ts';
import { MAX_IMPORTS_PER_TURN, type RealmRequest } from '../../../../machines/idlerpg/events.ts';
import type { Fact } from '../../../../machines/idlerpg/facts.ts';
import { isEarlierSelf } from '../../../../machines/idlerpg/player/replacement.ts';
import { playerAt, REALM, type IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import { MAX_CHARACTERS } from '../../../../machines/idlerpg/settings.ts';
import type { RealmView } from '../../../../machines/idlerpg/view/view.ts';
import { Problem } from '../../../runtime/problem.ts';
import type { World } from '../../../runtime/world.ts';
import type { Veteran } from './characters.ts';
import { quote } from './findings.ts';
import { sceneryDigest, type Source } from './source.ts';

const MAX_NAMES_SHOWN = 10;
const PASTS_AT_ONCE = 250;
const ORIGIN = { cause: 'import' };

/** What to do about a name that the realm already has. */
export type Policy = 'refuse' | 'skip' | 'overwrite';

export interface Plan {
  /** Those who will be written. */
  veterans: Veteran[];
  created: number;
  replaced: number;
  skipped: number;
}

function earlierSelf(view: RealmView, imported: Veteran['character']): Character | undefined {
  const entry = view.byName(imported.name);
  const namesake = entry && view.character(entry.id);
  return namesake && isEarlierSelf(namesake, imported) ? namesake : undefined;
}

export async function planMove(world: World<IdleRpg>, { veterans }: Source, policy: Policy): Promise<Plan> {
  const { newcomers, clashes, size } = await world.read(({ view }) => ({
    size: view.size,
    newcomers: veterans.filter(({ character }) => !view.byName(character.name)),
    clashes: veterans.filter(({ character }) => {
      const namesake = view.byName(character.name);
      return namesake && !earlierSelf(view, character);
    }),
  }));

  if (policy === 'refuse' && clashes.length > 0) {
    const names = clashes.slice(0, MAX_NAMES_SHOWN).map(({ character }) => quote(character.name));
    const rest = clashes.length - names.length;
    throw new Problem(
      `Realm ${world.id} already has other characters named ${names.join(', ')}${rest > 0 ? ` and ${rest} more` : ''}. ` +
        'Nothing was imported. Add --skip-existing to keep them, or --overwrite to replace them.',
    );
  }
  if (size + newcomers.length > MAX_CHARACTERS) {
    throw new Problem(
      `A realm holds at most ${MAX_CHARACTERS.toLocaleString('en')} characters. Nothing was imported.`,
    );
  }
  const known = veterans.length - newcomers.length;
  return policy === 'overwrite'
    ? { veterans, created: newcomers.length, replaced: known, skipped: 0 }
    : { veterans: newcomers, created: newcomers.length, replaced: 0, skipped: known };
}

async function submit(world: World<IdleRpg>, event: RealmRequest): Promise<Fact[]> {
  return (await world.submit({ to: REALM, event }, ORIGIN)).facts;
}

/** Each chunk is one commit, so an interruption leaves whole characters only. Returns what really happened. */
export async function moveCharacters(
  world: World<IdleRpg>,
  plan: Plan,
  onProgress: (done: number) => void,
): Promise<Plan> {
  const done = { ...plan, created: 0, replaced: 0 };
  for (let from = 0; from < plan.veterans.length; from += MAX_IMPORTS_PER_TURN) {
    const chunk = plan.veterans.slice(from, from + MAX_IMPORTS_PER_TURN);
    // An export cannot hold a password that was set here, and putting it back must not wipe that.
    const secret = await world.read(({ view }) =>
      chunk.map((veteran) => veteran.secret ?? earlierSelf(view, veteran.character)?.secret),
    );
    const facts = await submit(world, {
      type: 'importCharacters',
      characters: chunk.map(({ character, online, position }) => ({ character, online, position })),
      secret,
      overwrite: plan.replaced > 0,
    });
    for (const fact of facts.filter((told) => told.type === 'imported')) {
      done.created += fact.created;
      done.replaced += fact.replaced;
      done.skipped += fact.skipped;
    }
    onProgress(from + chunk.length);
  }
  return done;
}

/** Each replaces the past of an earlier run. Returns how many characters have one. */
export async function movePasts(world: World<IdleRpg>, { veterans, pasts }: Source): Promise<number> {
  const remembered = veterans.filter(({ character }) => pasts.has(character.name));
  let moved = 0;
  for (let from = 0; from < remembered.length; from += PASTS_AT_ONCE) {
    const turns = remembered.slice(from, from + PASTS_AT_ONCE).map(({ character }) =>
      world.submit((view) => {
        const self = earlierSelf(view, character);
        return (
          self && { to: playerAt(self.id), event: { type: 'importPast', past: pasts.get(self.name) ?? [] } }
        );
      }, ORIGIN),
    );
    moved += (await Promise.all(turns)).filter(({ status }) => status !== 'missing').length;
  }
  return moved;
}

/** Nothing comes back if the realm has had this ground and quest before. */
export async function moveScenery(
  world: World<IdleRpg>,
  source: Source,
): Promise<{ quest: boolean } | undefined> {
  const { litter, quest } = source;
  const facts = await submit(world, { type: 'importScenery', digest: sceneryDigest(source), litter, quest });
  return facts.find((fact) => fact.type === 'sceneryImported');
}
