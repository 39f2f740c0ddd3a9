import { describe, expect, it } from 'vitest';
import { button, openScene, row } from './scene.ts';

const hello = { content: 'hello' };

describe('messages', () => {
  it('names the field of a malformed body, and sends nothing', async () => {
    const { call, messages, channel } = await openScene();
    const { status, json } = await call('POST', messages, { components: [row(button('a'), button('a'))] });
    expect([status, json.code]).toEqual([400, 50035]);
    expect(json.errors.components._errors[0].code).toBe('COMPONENT_CUSTOM_ID_DUPLICATED');
    expect((await call('POST', messages, { content: ' ' })).code).toBe(50006);
    expect((await call('POST', messages, hello, 'Bot wrong')).status).toBe(401);
    expect(channel.messages).toEqual([]);
  });

  it('edits only the fields given, and only its own messages', async () => {
    const { call, messages, channel, vega } = await openScene();
    const { json } = await call('POST', messages, { ...hello, components: [row(button('a'))] });
    await call('PATCH', `${messages}/${json.id}`, { content: 'changed' });
    expect(channel.messages[0]).toMatchObject({ content: 'changed', edits: 1, buttons: [{ label: 'a' }] });
    expect((await call('PATCH', `${messages}/${json.id}`, { content: null, components: [] })).code).toBe(
      50006,
    );
    const theirs = `${messages}/${vega.post(channel, 'mine').id}`;
    expect((await call('PATCH', theirs, hello)).code).toBe(50005);
    expect((await call('DELETE', theirs)).code).toBe(50013);
  });

  it('pages through history, newest first', async () => {
    const { channel, vega, connect } = await openScene();
    const posts = ['1', '2', '3', '4'].map((text) => vega.post(channel, text));
    const page = await (await connect()).games.messages.fetch({ limit: 2, before: posts[3]!.id });
    expect(page.map(({ content }) => content)).toEqual(['3', '2']);
  });

  it('knows what is gone', async () => {
    const { call, messages, channel, guild, vega } = await openScene();
    const post = vega.post(channel, 'soon gone');
    post.delete();
    expect((await call('GET', `${messages}/${post.id}`)).code).toBe(10008);
    channel.delete();
    expect((await call('POST', messages, hello)).code).toBe(10003);
    vega.leave();
    expect((await call('GET', `/guilds/${guild.id}/members/${vega.id}`)).code).toBe(10007);
    guild.removeBot();
    expect((await call('GET', `/guilds/${guild.id}`)).code).toBe(10004);
  });

  it.each([
    ['ViewChannel', hello, 50001],
    ['SendMessages', hello, 50013],
    ['EmbedLinks', { embeds: [{ title: 't' }] }, 50013],
  ] as const)('needs %s', async (permission, body, code) => {
    const { call, messages, channel } = await openScene();
    channel.denyBot(permission);
    expect((await call('POST', messages, body)).code).toBe(code);
    channel.allowBot(permission);
    expect((await call('POST', messages, body)).status).toBe(200);
  });

  it('honours an enforced nonce, for a few minutes', async () => {
    const { call, messages, discord } = await openScene();
    const send = async (enforce_nonce: boolean) =>
      (await call('POST', messages, { ...hello, nonce: 'n', enforce_nonce })).json.id;
    const first = await send(true);
    expect(await send(true)).toBe(first);
    const second = await send(false);
    discord.advance(5 * 60_000);
    expect(new Set([first, second, await send(true)]).size).toBe(3);
  });

  it('pings whom Discord would', async () => {
    const { call, messages, channel, guild, vega } = await openScene();
    const [open, closed] = [guild.createRole('Open', { mentionable: true }), guild.createRole('Closed')];
    const content = `<@${vega.id}> <@&${open.id}> <@&${closed.id}> @everyone`;
    await call('POST', messages, { content });
    await call('POST', messages, { content, allowed_mentions: { parse: [] } });
    await call('POST', messages, { content, allowed_mentions: { roles: [open.id] } });
    await call('POST', messages, { embeds: [{ description: content }] });
    expect(channel.messages.map(({ pinged }) => pinged)).toEqual([[vega.id, open.id], [], [open.id], []]);
  });

  it('carries files both ways, by links that expire', async () => {
    const { discord, channel, connect } = await openScene();
    const { games } = await connect();
    const sent = await games.send({ files: [{ name: 'гра 1.txt', attachment: Buffer.from('turn 1') }] });
    const { url } = sent.attachments.first()!;
    expect(await (await fetch(url)).text()).toBe('turn 1');
    discord.advance(25 * 60 * 60_000);
    expect((await fetch(url)).status).toBe(404);
    expect((await fetch(channel.messages[0]!.attachments[0]!.url)).status).toBe(200);
    await expect(games.send({ files: [Buffer.alloc(10 * 2 ** 20 + 1)] })).rejects.toMatchObject({
      code: 40005,
    });
  });

  it('delivers direct messages to those who accept them', async () => {
    const { guild, vega, connect } = await openScene();
    const shy = guild.join('Shy', { closedToDirectMessages: true });
    const { client } = await connect();
    await client.users.send(vega.id, 'psst');
    expect(vega.directMessages).toEqual(['psst']);
    await expect(client.users.send(shy.id, 'psst')).rejects.toMatchObject({ code: 50007 });
  });
});

describe('threads', () => {
  it('starts one thread from a message, with its id', async () => {
    const { call, messages, channel, vega } = await openScene();
    const { id } = vega.post(channel, 'start');
    expect((await call('POST', `${messages}/${id}/threads`, { name: 'one' })).json).toMatchObject({
      id,
      type: 11,
    });
    expect((await call('POST', `${messages}/${id}/threads`, { name: 'two' })).code).toBe(160004);
    // With no type it would be private, which takes another permission.
    expect((await call('POST', `/channels/${channel.id}/threads`, { name: 'three' })).code).toBe(50013);
  });

  it('refuses edits when archived, reopens on a send, and locks', async () => {
    const { call, channel } = await openScene();
    const { json } = await call('POST', `/channels/${channel.id}/threads`, { name: 'one', type: 11 });
    const [thread, messages] = [channel.threads[0]!, `/channels/${json.id}/messages`];
    const card = (await call('POST', messages, hello)).json;
    thread.archive();
    expect((await call('PATCH', `${messages}/${card.id}`, hello)).code).toBe(50083);
    expect((await call('PATCH', `/channels/${thread.id}`, { name: 'renamed' })).code).toBe(50083);
    await call('POST', messages, hello);
    expect(thread.archived).toBe(false);
    thread.lock();
    channel.denyBot('ManageThreads');
    expect((await call('POST', messages, hello)).code).toBe(160005);
    expect((await call('PATCH', `/channels/${thread.id}`, { archived: false })).code).toBe(160005);
  });
});

describe('rate limits', () => {
  it('allows five sends in five seconds for each channel', async () => {
    const { call, messages, guild, discord } = await openScene({ rateLimits: true, now: () => 1.8e12 });
    for (const remaining of '43210') {
      expect((await call('POST', messages, hello)).headers.get('x-ratelimit-remaining')).toBe(remaining);
    }
    expect(await call('POST', messages, hello)).toMatchObject({
      status: 429,
      json: { retry_after: 5, global: false },
    });
    expect((await call('POST', `/channels/${guild.createChannel('other').id}/messages`, hello)).status).toBe(
      200,
    );
    discord.advance(5000);
    expect((await call('POST', messages, hello)).status).toBe(200);
  });

  it('allows fifty requests a second in all', async () => {
    const { call } = await openScene({ rateLimits: true, now: () => 1.8e12 });
    for (let count = 0; count < 50; count++) expect((await call('GET', '/users/@me')).status).toBe(200);
    expect(await call('GET', '/users/@me')).toMatchObject({ status: 429, json: { global: true } });
  });

  it('caps the edits to a message that is over an hour old', async () => {
    const { call, messages, discord } = await openScene({ rateLimits: true, now: () => 1.8e12 });
    const { json: message } = await call('POST', messages, hello);
    const edit = () => call('PATCH', `${messages}/${message.id}`, hello);
    for (let count = 0; count < 4; count++) expect((await edit()).status).toBe(200);
    discord.advance(61 * 60_000);
    for (let count = 0; count < 3; count++) expect((await edit()).status).toBe(200);
    expect(await edit()).toMatchObject({ status: 429, code: 30046 });
  });
});

it('refuses a link to a host with no dot', async () => {
  const { call, messages } = await openScene();
  const post = (url) =>
    call('POST', messages, {
      components: [{ type: 1, components: [{ type: 2, style: 5, label: 'Go', url }] }],
    });
  expect((await post('http://localhost:8080/a.html')).code).toBe(50035);
  expect((await post('http://127.0.0.1:8080')).status).toBe(200);
});

describe('faults', () => {
  const sends = { method: 'POST', path: /messages$/ };

  it('fails and limits requests before they take effect', async () => {
    const { discord, channel, connect } = await openScene();
    const { games } = await connect();
    discord.faults.fail(sends, { status: 403, code: 200000 });
    await expect(games.send('blocked')).rejects.toMatchObject({ code: 200000 });
    discord.faults.fail(sends, { status: 502, times: 2 });
    discord.faults.rateLimit(sends, { retryAfterMs: 10 });
    await games.send('retried');
    expect(channel.messages.map(({ content }) => content)).toEqual(['retried']);
  });

  it('loses an answer, so that only a nonce keeps a retry from doubling', async () => {
    const { discord, channel, connect } = await openScene();
    const { games } = await connect();
    discord.faults.loseAnswer(sends);
    await games.send('twice');
    discord.faults.loseAnswer(sends);
    await games.send({ content: 'once', nonce: 'n', enforceNonce: true });
    expect(channel.messages.map(({ content }) => content)).toEqual(['twice', 'twice', 'once']);
  });

  it.each([false, true])('holds a request (applied: %s)', async (applied) => {
    const { discord, channel, call, messages } = await openScene();
    const held = discord.faults.hold(sends, { applied });
    const sending = call('POST', messages, hello);
    await held.arrived;
    expect(channel.messages).toHaveLength(applied ? 1 : 0);
    held.release();
    expect((await sending).json.id).toBe(channel.messages.at(-1)!.id);
    expect(channel.messages).toHaveLength(1);
  });
});

describe('roles', () => {
  it('are given and taken only below the bot’s own, and with Manage Roles', async () => {
    const { call, guild, vega } = await openScene();
    const own = [...guild.record.roles.values()].find(({ managed }) => managed)!;
    const [low, high] = [guild.createRole('Low'), guild.createRole('High', { position: 2 })];
    const change = async (method, { id }) =>
      (await call(method, `/guilds/${guild.id}/members/${vega.id}/roles/${id}`)).code;

    const answers = await Promise.all([low, high, own, { id: '1' }].map((role) => change('PUT', role)));
    expect([answers, [...vega.record.roleIds]]).toEqual([[undefined, 50013, 50013, 10011], [low.id]]);
    own.permissions = 0n;
    expect(await change('DELETE', low)).toBe(50013);
  });
});
