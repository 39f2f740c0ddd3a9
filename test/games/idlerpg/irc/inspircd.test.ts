import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import tls from 'node:tls';
import { beforeAll, describe, expect, test, type TestContext } from 'vitest';
import { OPERATOR } from '../../../../machines/idlerpg/events.ts';
import { FLOOD_LIMIT, startInspircd, type TestInspircd } from '../../../support/irc/inspircd.ts';
import { User } from '../../../support/irc/user.ts';
import { Wire } from '../../../support/irc/wire.ts';
import { eventually, realmsOn } from './support/realm.ts';

let inspircd: TestInspircd;
beforeAll(async () => {
  inspircd = await startInspircd();
  return () => inspircd.stop();
});
const { open, launch } = realmsOn(() => inspircd);

function openSecurely(t: TestContext, server = inspircd) {
  const servers: [string] = [`ircs://127.0.0.1:${server.tlsPort}`];
  const linesPerSecond = FLOOD_LIMIT.perSecond / 2;
  return open(t, { servers, tls: { caFile: server.caFile }, linesPerSecond }, server);
}

describe.concurrent('the bot on InspIRCd', () => {
  test('refuses a certificate that it cannot verify', async (t) => {
    const realm = await launch(t, { servers: [`ircs://127.0.0.1:${inspircd.tlsPort}`] });
    await realm.reports(/self.signed certificate/);
  });

  test('would be thrown off for a flood', async () => {
    const socket = tls.connect(inspircd.tlsPort, '127.0.0.1', { ca: readFileSync(inspircd.caFile) });
    const wire = new Wire(socket, () => {});
    await wire.exchange(['NICK flooder', 'USER u 0 * :Flood'], / 001 /);
    wire.send(...Array<string>(2 * FLOOD_LIMIT.burst).fill('PRIVMSG flooder :news'));
    await once(socket, 'close');
    expect(wire.lines.at(-1)).toMatch(/Excess Flood/);
  });

  test('outlasts a burst of events, and sums up what it skipped', async (t) => {
    const realm = await openSecurely(t);
    const ann = await realm.player('ann');
    const push = {
      type: 'command',
      by: OPERATOR,
      order: { type: 'push', name: 'ann', seconds: -1 },
    } as const;
    await Promise.all(Array.from({ length: 200 }, () => realm.decree(push)));

    await ann.hears(/and 1\d\d more things happened\. Read it all at http.*\/feed$/);
    await ann.ask('WHOAMI', /You are ann/);
    expect(ann.lines.join()).not.toContain('QUIT');
  });

  test('follows a forced nick of its own and a new host of a player', async (t) => {
    const realm = await openSecurely(t);
    const bob = await realm.player('bob');
    await bob.exchange('OPER root secret', / 381 /);
    await bob.exchange(['CHGHOST bob cloak.test', `SANICK ${realm.bot} Guest1`], / NICK :?Guest1/);
    bob.place.bot = 'Guest1';

    await bob.ask('WHOAMI', /You are bob/);
    expect(await realm.world.read(({ view }) => view.byName('bob')?.seats?.irc?.host)).toBe('cloak.test');
    expect((await realm.profile('bob'))?.penalties).toMatchObject({ message: 0, quit: 0 });
  });

  test('tells a real split from a typed one, which this server passes on unmarked', async (t) => {
    const near = await startInspircd();
    const far = await startInspircd({ name: 'b.insp.test', peer: near });
    for (const server of [near, far]) t.onTestFinished(() => server.stop());
    const oper = await User.connect('oper', { port: far.port, channel: '', bot: '' });
    await oper.exchange(['OPER root secret', `CONNECT ${near.name}`], / 381 /);
    await eventually(async () => expect(await oper.exchange('LUSERS', / 251 /)).toContain('2 servers'));
    const realm = await openSecurely(t, near);
    const dee = await realm.player('dee', far.port);

    await (await realm.player('cal')).quit('a.insp.test b.insp.test');
    await dee.hears(/^:cal!.* QUIT :a.insp.test b.insp.test$/);
    await eventually(async () => expect((await realm.profile('cal'))?.penalties.quit).toBe(20));

    await far.stop();
    await eventually(async () => expect((await realm.profile('dee'))?.online).toBe(false));
    expect(await realm.profile('dee')).toMatchObject({ presence: 'split', penalties: { quit: 0 } });
  });
});
