/** What has gone wrong in other IdleRPG bots, where it takes veterans, a crowd or a slow server to show it. */
import { describe, expect, test, type TestContext } from 'vitest';
import { OPERATOR, type ImportedQuest } from '../../../../machines/idlerpg/events.ts';
import { DEFAULT_RULES } from '../../../../machines/idlerpg/rules/book.ts';
import { penaltySeconds } from '../../../../machines/idlerpg/rules/penalties.ts';
import { realmSettings } from '../../../../src/games/idlerpg/settings/realm.ts';
import { dial } from '../../../../src/platform/irc/dial.ts';
import { startScript } from '../../../support/irc/script.ts';
import { eventually, realmsOn, type Settings } from './support/realm.ts';
import { importVeterans } from './support/veterans.ts';

const { open, launch } = realmsOn();
const PARTY = ['ann', 'bob', 'cal', 'dee'];
const maskOf = (nick: string) => `${nick}!u@${nick}.test`;

async function questing(t: TestContext, goal: ImportedQuest['goal'], settings?: Settings) {
  const server = await startScript(t, { members: PARTY.map(maskOf) });
  const realm = await open(t, settings, server);
  await importVeterans(realm, PARTY.map(maskOf));
  const quest = { names: PARTY, tale: { variant: 0, text: 'mind the kettle' }, goal };
  await realm.decree({ type: 'importScenery', digest: 'test', litter: [], quest });
  return { server, realm };
}

describe.concurrent('quests', () => {
  const vigil = { kind: 'vigil', secondsLeft: 7200 } as const;

  test('a quester who leaves pays the quest penalty too', async (t) => {
    const { server, realm } = await questing(t, vigil);
    expect(await server.ask(maskOf('bob'), 'QUEST')).toMatch(
      /^ann, bob, cal and dee must mind the kettle\. Time to go: [12] hour/,
    );
    await server.wire.exchange(`:${maskOf('ann')} QUIT :bye`, /The quest has failed, for ann/);

    const quest = penaltySeconds(15, 40, DEFAULT_RULES);
    for (const name of PARTY) {
      await eventually(async () => expect((await realm.profile(name))?.penalties.quest).toBe(quest));
    }
    await server.ask(maskOf('bob'), 'QUEST', /the next is at least 1[12] hours/);
  });

  test('a quester missing after a reconnect calls the quest off, at no cost', async (t) => {
    const { server, realm } = await questing(t, vigil);
    server.members.pop();
    server.wire.socket.destroy();
    await eventually(() => expect(server.wires).toHaveLength(2));

    await server.wire.hears(/The quest is called off: dee/);
    await server.ask(maskOf('ann'), 'WHOAMI', /You are ann/);
    expect(await realm.profile('dee')).toMatchObject({ online: false, penalties: { quit: 0, quest: 0 } });
  });

  test('a journey ends', async (t) => {
    const waypoints = [
      { x: 103, y: 98 },
      { x: 100, y: 100 },
    ] as const;
    const { server } = await questing(
      t,
      { kind: 'journey', waypoints: [...waypoints], leg: 0 },
      { speed: 2000 },
    );
    await server.wire.hears(/Quest complete! ann, bob, cal and dee/);
  });
});

test.concurrent('a bot that is kicked on arrival does not start the clock', async (t) => {
  const server = await startScript(t, { isHostile: true });
  const realm = await launch(t, {}, server);
  await realm.reports(/kicked by op/);
  await server.ask(maskOf('ann'), 'WHOAMI', /I am not in #/);
  expect(await realm.rate()).toBe(0);
});

describe.concurrent('load', () => {
  test('a connection that has stopped reading can still be ended', async (t) => {
    const { port } = await startScript(t);
    const settings = realmSettings.parse({ servers: [`irc://127.0.0.1:${port}`] });
    const { transport, ended } = dial(settings.servers[0], settings, () => {});
    transport.backpressure = () => new Promise(() => setImmediate(() => transport.fail('given up')));
    expect(await ended).toBe('given up');
  });

  test('a flood of talk is charged in full, and is read no faster than it is stored', async (t) => {
    const server = await startScript(t, { members: [maskOf('ann')] });
    const realm = await open(t, {}, server);
    await importVeterans(realm, [maskOf('ann')], 0);
    let deepest = 0;
    realm.world.onFact(() => (deepest = Math.max(deepest, realm.world.backlog)));
    server.wire.send(...Array<string>(5000).fill(`:${maskOf('ann')} PRIVMSG ${realm.channel} :hi`));
    await server.settle();

    expect((await realm.profile('ann'))?.penalties.message).toBe(10_000);
    expect(deepest).toBeLessThan(1100);
  });

  test('an answer overtakes a backlog of announcements, which CLEARQ drops', async (t) => {
    const server = await startScript(t, { members: [maskOf('ann')] });
    const realm = await open(t, { linesPerSecond: 1, burstLines: 1 }, server);
    await importVeterans(realm, [maskOf('ann')]);
    await realm.decree({ type: 'command', by: OPERATOR, order: { type: 'mkadmin', name: 'ann' } });
    const hog = { type: 'command', by: OPERATOR, order: { type: 'hog' } } as const;
    await Promise.all(Array.from({ length: 20 }, () => realm.decree(hog)));

    await server.ask(maskOf('ann'), 'LOGIN ann secret', /logged in/);
    expect(await server.ask(maskOf('ann'), 'CLEARQ', /Dropped/)).toMatch(/^Dropped [12]\d unsent lines/);
  });

  test('a sender with 32 lines waiting has further commands ignored, but not their talk', async (t) => {
    const ann = maskOf('ann');
    const server = await startScript(t, { members: [ann] });
    const realm = await open(t, {}, server);
    const commands = ['REGISTER ann pw Idler', ...Array<string>(40).fill('WHOAMI')];
    await server.wire.exchange(
      [
        ...commands.map((text) => `:${ann} PRIVMSG ${realm.bot} :${text}`),
        `:${ann} PRIVMSG ${realm.channel} :hi`,
      ],
      /Penalty for talking/,
    );
    expect(server.wire.lines.filter((line) => line.includes('You are ann'))).toHaveLength(31);
  });

  test('a stalled process loses nobody any time', async (t) => {
    const server = await startScript(t, { members: [maskOf('ann')] });
    const realm = await open(t, { speed: 1000 }, server);
    await importVeterans(realm, [maskOf('ann')]);
    const before = await realm.profile('ann');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);

    expect((await realm.profile('ann'))!.secondsIdled - before!.secondsIdled).toBeGreaterThanOrEqual(198);
  });
});
