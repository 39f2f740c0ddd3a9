import { expect, test } from 'vitest';
import { fixture } from '../sheets/sheet.ts';
import { useBot } from './bot.ts';
import { answerTo, openServer } from './server.ts';

const bot = useBot();

const attached = (content, name = 'league.csv') => ({ name, data: Buffer.from(content) });
const PLACES = attached(fixture('places.csv'));
const RATINGS = { Lyra: 1046, Orion: 1019, Vega: 967, Зоря: 967 };

const ratingsOn = (server) =>
  server.read((view) =>
    Object.fromEntries(view.standings(view.season).map(({ name, rating }) => [name, rating])),
  );
const run = (server, command, options = {}) =>
  server.moderator.run(server.lobby, `sheet ${command}`, options);

async function fileOf(interaction) {
  const [{ filename, url }] = (await interaction).reply.attachments;
  return attached(await (await fetch(url)).arrayBuffer(), filename);
}

test.each([
  ['en', 'Would import 2 games.', 'Take the import back', ['imported a sheet', 'took the last import back']],
  ['uk', 'Нічого не записано', 'Скасувати імпорт', ['імпортує таблицю', 'скасовує останній імпорт']],
])(
  'a moderator tries a sheet, imports it and takes it back, in %s',
  async (language, tried, undo, logged) => {
    const server = await openServer(bot, language);
    const log = server.guild.createChannel('log');
    await server.guild.owner.run(server.lobby, 'options log', { channel: log });

    expect(await answerTo(run(server, 'import', { file: PLACES, 'dry-run': true }))).toContain(tried);
    expect(await ratingsOn(server)).toEqual({});
    await run(server, 'import', { file: PLACES });
    const { reply: question } = await run(server, 'undo');
    expect(await ratingsOn(server)).toEqual(RATINGS);

    await answerTo(server.moderator.press(question, undo), '№1.');
    expect(await ratingsOn(server)).toEqual({});
    for (const line of logged) await log.waitFor(line);
  },
);

test('an export of either kind gives another server the same ratings', async () => {
  const source = await openServer(bot);
  await run(source, 'import', { file: PLACES });
  for (const csv of [true, false]) {
    const [file, target] = [await fileOf(run(source, 'export', { csv })), await openServer(bot)];
    expect(file.name).toBe(csv ? 'league.csv' : 'league.xlsx');
    await run(target, 'import', { file });
    expect(await ratingsOn(target)).toEqual(RATINGS);
  }
});

test('a question about one import does not take back the next', async () => {
  const server = await openServer(bot);
  await run(server, 'import', { file: PLACES });
  const { reply: question } = await run(server, 'undo');
  await run(server, 'import', { file: attached('date,winner,loser\n2026-05-01,Ada,Bo') });
  await answerTo(server.moderator.press(question, 'Take the import back'), 'no import');
  expect(await server.read((view) => view.lastNumber)).toBe(3);
});

test('a member, a large file and a faulty one are refused', async () => {
  const server = await openServer(bot);
  for (const [command, options] of [['import', { file: PLACES }], ['export'], ['undo']] as const)
    expect(await answerTo(server.stranger.run(server.lobby, `sheet ${command}`, options))).toContain(
      'access',
    );

  const refusalOf = (content) => answerTo(run(server, 'import', { file: attached(content) }));
  expect(await refusalOf('x'.repeat(2 ** 20 + 1))).toContain('over the 1 MiB');
  expect(await refusalOf('date,winner,loser\n03/04/2026,Ada,Bo')).toContain('Give “date-order” dmy');
  expect(await refusalOf('date,winner,loser\n**@everyone**,Ada,Bo')).toContain('\\*\\*\\@everyone');

  const file = attached(`date,winner,loser\n${`${'soon '.repeat(12)},Ada,Bo\n`.repeat(30)}`);
  expect(String((await fileOf(run(server, 'import', { file }))).data)).toMatch(/line 21: .*\n…and 10 more/);
  expect(await server.read((view) => view.lastNumber)).toBe(0);
});
