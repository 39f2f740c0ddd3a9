import { expect, test } from 'vitest';
import { GUILD } from '../../../../machines/civ/guild/types.ts';
import { admin } from '../../../machines/civ/cast.ts';
import { eventually, useBot } from './bot.ts';
import { answerTo, confirm, openServer } from './server.ts';

const bot = useBot();

const setRole = ({ guild, lobby }, honour, role?) =>
  answerTo(guild.owner.run(lobby, 'options role', { for: honour, ...(role && { role }) }));

/** The names of those who hold each of the roles. */
const holders = ({ guild }, ...roles) =>
  roles.map(({ id }) =>
    guild.members
      .filter(({ record }) => record.roleIds.has(id))
      .map(({ name }) => name)
      .join(),
  );

test('roles follow results, corrections and seasons', async () => {
  const server = await openServer(bot);
  const { guild, moderator, players } = server;
  const [vega, orion] = players;
  const [one, two, champion] = ['Rank 1', 'Rank 2', 'Champion'].map((name) => guild.createRole(name));
  const held = () => holders(server, one, two, champion);
  orion.grant(two);
  for (const [honour, role] of [
    ['1', one],
    ['2', two],
    ['champion', champion],
  ])
    await setRole(server, honour, role);

  const { thread, card } = await server.start();
  await server.pickAll(card);
  bot.discord.faults.loseAnswer({ method: 'PUT' });
  await server.finish(thread, vega);
  await eventually(held).toEqual(['Orion,Kai', 'Vega', '']);

  await moderator.run(thread, 'game amend', { reason: 'A typo', winner: orion });
  await eventually(held).toEqual(['Vega,Kai', 'Orion', '']);
  await moderator.run(thread, 'game void', { reason: 'Cheating' });
  await eventually(held).toEqual(['', '', '']);
  await moderator.run(thread, 'game restore', { reason: 'It was not' });
  await eventually(held).toEqual(['Vega,Kai', 'Orion', '']);

  await bot.world(guild).submit({ to: GUILD, event: { type: 'startSeason', by: admin } }, { cause: 'test' });
  await eventually(held).toEqual(['', '', 'Orion']);
  await setRole(server, 'champion');
  await eventually(held).toEqual(['', '', '']);
});

test('a role reaches more members than one delivery takes, past those who have left', async () => {
  const server = await openServer(bot);
  const { guild } = server;
  const crowd = Array.from({ length: 13 }, (_, index) => guild.join(`Loser ${index}`));
  await server.importGames([0, 5, 10].map((from) => [server.players[0], ...crowd.slice(from, from + 5)]));
  crowd[0].leave();

  const role = guild.createRole('Rank 1');
  await setRole(server, '1', role);
  await eventually(() => holders(server, role)).toEqual([
    crowd
      .slice(1)
      .map(({ name }) => name)
      .join(),
  ]);
  await server.settled();
});

test('a role with powers is refused, and one out of reach waits for a moderator', async () => {
  const server = await openServer(bot);
  const { guild, players } = server;
  await server.importGames([players.slice(0, 3)]);
  for (const role of [guild.createRole('Staff', { permissions: ['BanMembers'] }), server.moderators]) {
    expect(await setRole(server, '2', role)).toContain('Anyone may earn this role');
  }

  const high = guild.createRole('High', { position: 2 });
  expect(await setRole(server, '2', high)).toContain(`The bot cannot give <@&${high.id}>`);
  await server.games.waitFor('drag the bot’s role above it');
  const low = guild.createRole('Low');
  await setRole(server, '1', low);
  await eventually(() => holders(server, low, high)).toEqual(['Orion,Kai', '']);
  high.position = 1;
  await eventually(() => holders(server, high)).toEqual(['Vega']);
});

test('a role passes to an heir, and comes back to whoever is seen without it', async () => {
  const server = await openServer(bot);
  const { guild, lobby, moderator, players } = server;
  const [vega, orion, kai, lyra] = players;
  await server.importGames([[vega, orion, kai]]);
  const role = guild.createRole('Rank 2');
  await setRole(server, '2', role);
  await eventually(() => holders(server, role)).toEqual(['Vega']);

  await confirm(moderator, (await moderator.run(lobby, 'player merge', { from: 'Vega', into: lyra })).reply);
  await eventually(() => holders(server, role)).toEqual(['Lyra']);
  await server.settled();

  // As after leaving and joining again, of which the bot hears nothing.
  lyra.record.roleIds.clear();
  await lyra.run(lobby, 'nations');
  await eventually(() => holders(server, role)).toEqual(['Lyra']);
});
