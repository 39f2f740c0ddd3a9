/** The work of `troupe erase`, which needs neither Discord nor a running server. */
import { gamesOf, mergedPlayers } from '../../../../machines/civ/member/merge.ts';
import type { CivProtocol } from '../../../../machines/civ/protocol.ts';
import type { App } from '../../../platform/app.ts';
import { describeLeftovers, eraseWorld } from '../../../platform/erase.ts';
import { counted } from '../../../platform/wording/counted.ts';
import { Problem } from '../../../runtime/problem.ts';
import { WorldEraser } from '../../../runtime/redis/erasure.ts';
import type { World } from '../../../runtime/world.ts';
import { namesInLists, scrub, type ErasureDelivery } from '../players/scrub.ts';
import { storedLeague } from './league.ts';

const ADD_YES = 'It cannot be undone. Add --yes to go on.';

export async function eraseMember(app: App, guildId: string, id: string, isSure: boolean): Promise<void> {
  const world = await storedLeague(app, guildId);
  const { member, games } = await world.read(({ view }) => ({
    member: view.member(id) ?? mergedPlayers(view).find(({ former }) => former.id === id)?.former,
    games: gamesOf(view, id).length,
  }));
  // A moderator who never played is known only from the histories. Any other id must not be rewritten.
  const name = member?.name ?? (await namesInLists(new WorldEraser(app, guildId), id))[0];
  const isUnfinished = (await pendingErasures(world, id)).length > 0;
  if (name === undefined && games === 0 && !isUnfinished)
    throw new Problem(`Server ${guildId} knows no member ${id}.`);
  if (!isSure)
    throw new Problem(`This would erase ${name ?? id}, who is in ${counted(games, 'game')}. ${ADD_YES}`);

  if (!isUnfinished || member) {
    const letter = { to: `member/${id}`, event: { type: 'erase', by: null } } as const;
    const { facts } = await world.submit(letter, { cause: 'operator' });
    const wait = facts.find((fact) => fact.type === 'erasureWaits');
    if (wait) {
      const day = new Date(wait.untilMs).toISOString().slice(0, 10);
      process.stdout.write(
        `Member ${id} will be erased when their games in play end, or on ${day} at the latest.\n`,
      );
      return;
    }
  }
  for (const key of await pendingErasures(world, id)) {
    await world.outbox.deliver(key, (_, delivery: ErasureDelivery) => scrub(app, guildId, delivery));
  }
  const suspension = await world.read(({ view, wallMs }) => view.suspension(id, wallMs));
  const kept = suspension ? ' Their id alone is kept until their suspension ends.' : '';
  process.stdout.write(`Erased member ${id}.${kept}\n${describeLeftovers(app)}`);
}

export async function eraseServer(app: App, guildId: string, isSure: boolean): Promise<void> {
  const world = await storedLeague(app, guildId);
  if (!isSure) {
    const what = await world.read(({ view }) => {
      const { total } = view.games();
      return `${view.settings?.name ?? guildId}, with its ${counted(total, 'game')}`;
    });
    throw new Problem(`This would erase the league of ${what}. ${ADD_YES}`);
  }
  await eraseWorld(app, world);
  process.stdout.write(`Erased the league of server ${guildId}.\n${describeLeftovers(app)}`);
}

/** Their keys in the outbox. One is left there if an earlier run was cut short. */
async function pendingErasures(world: World<CivProtocol>, id: string): Promise<string[]> {
  const pending = await world.outbox.pending();
  return pending
    .filter(({ delivery }) => (delivery as Partial<ErasureDelivery>).erasure?.playerId === id)
    .map(({ key }) => key);
}
