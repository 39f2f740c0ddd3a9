/** One realm in two channels of one server, through a season's end. */
import { expect, test } from 'vitest';
import { OPERATOR } from '../../../../machines/idlerpg/events.ts';
import { REALM } from '../../../../machines/idlerpg/protocol.ts';
import { BROADCASTS_KEY } from '../../../../src/runtime/broadcasts.ts';
import { endSeason } from '../../../machines/idlerpg/tables/moves.ts';
import { eventually, shown, useTavern } from './tavern.ts';

let cellar;
const tavern = useTavern({
  standin: { privilegedIntents: ['GuildMembers'] },
  prepare(tavern) {
    tavern.env.LEAGUE = 'off';
    cellar = tavern.guild.createChannel('cellar');
    tavern.configure({ main: { places: { cellar: { discord_channel: cellar.id, locale: 'uk' } } } });
  },
});
const ask = tavern.ask.bind(tavern);

test('a command goes to the place of its channel, and a code gives a seat in the other', async () => {
  await tavern.becomes('discord:main/cellar', true);
  const ann = await tavern.player('Ann');
  const answer = await ask(ann, 'idle whoami', {}, tavern.guild.createChannel('general'));
  for (const { id } of [tavern.channel, cellar]) expect(answer).toContain(`<#${id}>`);
  await eventually(() =>
    expect(shown(cellar.messages.map(({ content }) => content).join())).toMatch(/[а-я].*Ann/),
  );

  const [, code] = /code:(\S+)/.exec(await ask(ann, 'idle link'));
  await ask(ann, 'idle link', { code }, cellar);
  expect((await tavern.profile('Ann')).places.toSorted()).toEqual(['cellar', 'discord']);
  ann.post(cellar, 'hello');
  await tavern.shows('Ann', { penalties: { message: 20 } });

  await ask(ann, 'idle leave', {}, cellar);
  await tavern.shows('Ann', { places: ['discord'], penalties: { message: 20, logout: 0 } });
});

test('leaving the server with a seat in each costs one quit', async () => {
  const bob = await tavern.player('Bob');
  const [, code] = /code:(\S+)/.exec(await ask(bob, 'idle link'));
  await ask(bob, 'idle link', { code }, cellar);
  bob.leave();
  await tavern.shows('Bob', { online: false, places: [], penalties: { quit: 20 } });
});

test('/idle fame shows the podium and the asker’s own place', async () => {
  const cal = await tavern.player('*Cal*');
  expect(await ask(cal, 'idle fame', { season: 1 })).toMatch(/No season 1 has ended/);
  await tavern.world.submit(endSeason(), { cause: 'test' });
  await tavern.hears(/Season 1 is over!/);
  await tavern.world.timekeeper.finishBroadcasts();
  for (const options of [{}, { season: 1 }])
    expect(await ask(cal, 'idle fame', options)).toMatch(
      /Season 1: .*#\d \*Cal\* \(level 0\).* You came #\d of 3/,
    );
});

test('a reset that was cut short goes on while the realm is paused', async () => {
  const { world } = tavern;
  const pause = { type: 'command', by: OPERATOR, order: { type: 'pause' } };
  await world.submit({ to: REALM, event: pause }, { cause: 'test' });
  // What a crash leaves: a broadcast, and its deadline some way ahead.
  const work = ({ writes, arrival }) =>
    void writes.push({ type: 'deadline', key: BROADCASTS_KEY, dueMs: arrival.nowMs + 5000 });
  await Promise.all([
    world.submit(endSeason(2), { cause: 'test' }),
    world.queue.enqueue({ cause: 'test', work }),
  ]);
  const look = () => world.read(({ view }) => [view.paused, view.season.number, view.isBroadcasting()]);
  await eventually(async () => expect(await look()).toEqual([true, 3, false]));
});
