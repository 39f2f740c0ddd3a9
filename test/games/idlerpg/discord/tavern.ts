import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'smol-toml';
import { afterAll, beforeAll, expect, vi } from 'vitest';
import { OPERATOR } from '../../../../machines/idlerpg/events.ts';
import { idlerpg } from '../../../../machines/idlerpg/index.ts';
import { REALM } from '../../../../machines/idlerpg/protocol.ts';
import { openTestApp, testConfig } from '../../../support/app.ts';
import { startDiscord } from '../../../support/discord.ts';
import { startRedis } from '../../../support/redis.ts';
import { startRole } from '../../../support/roles.ts';
import { scratchDir } from '../../../support/scratch.ts';

export const eventually = (check) => vi.waitFor(check, { timeout: 25_000, interval: 20 });

/** As Discord would show it. */
export const shown = (markup) => markup.replaceAll(/\\(.)/g, '$1');

/** A server with a realm in its #idle, and an App to look at the realm through. */
export class Tavern {
  cwd = scratchDir();
  aheadMs = 0;
  #roles = [];

  async found(standinOptions = {}) {
    [this.redis, this.discord] = await Promise.all([startRedis(), startDiscord(standinOptions)]);
    this.guild = this.discord.createGuild();
    this.channel = this.guild.createChannel('idle');
    this.env = {
      REDIS_URL: this.redis.url,
      IDLERPG_DISCORD_CHANNEL: this.channel.id,
      ...this.discord.env,
    };
  }

  configure(realms) {
    writeFileSync(join(this.cwd, 'troupe.toml'), stringify({ realms }));
  }

  configWith(env) {
    return testConfig({ ...this.env, ...env });
  }

  async start(roles) {
    this.app = await openTestApp(this.env, { cwd: this.cwd, now: () => Date.now() + this.aheadMs });
    this.world = this.app.runtime.world(idlerpg, 'main');
    for (const role of roles) this.#roles.unshift(await startRole(role, this.app));
  }

  async close() {
    for (const role of this.#roles) await role.stop();
    await this.app?.close();
    await Promise.all([this.discord.stop(), this.redis.stop()]);
  }

  async part(name) {
    return (await this.app.health.report()).parts[name];
  }

  becomes(name, isOk) {
    return eventually(async () => expect(await this.part(name)).toMatchObject({ isOk }));
  }

  /** The answer to a command, which nobody else may see. */
  async ask(member, command, options = {}, channel = this.channel) {
    return this.answerOf(await member.run(channel, command, options));
  }

  async fillIn(member, command, fields) {
    const { modal } = await member.run(this.channel, command);
    return this.answerOf(await member.submit(modal, fields));
  }

  answerOf({ reply }) {
    expect(reply.ephemeral).toBe(true);
    return shown(reply.content);
  }

  async player(name, className = 'Monk') {
    const member = this.guild.join(name);
    expect(await this.ask(member, 'idle join', { name, class: className })).toContain(name);
    await this.shows(name, { online: true });
    return member;
  }

  async admin(name) {
    const member = await this.player(name);
    const event = { type: 'command', by: OPERATOR, order: { type: 'mkadmin', name } };
    await this.world.submit({ to: REALM, event }, { cause: 'test' });
    return member;
  }

  profile(name) {
    return this.world.read(({ view, nowMs }) => {
      const entry = view.byName(name);
      return entry && view.profile(entry.id, nowMs);
    });
  }

  shows(name, fields) {
    return eventually(async () => expect(await this.profile(name)).toMatchObject(fields));
  }

  get news() {
    return this.channel.messages.filter(({ record }) => record.author.bot);
  }

  hears(pattern) {
    return eventually(() =>
      expect(shown(this.news.map(({ content }) => content).join('\n'))).toMatch(pattern),
    );
  }

  /** Does something, and returns the way to have Discord deliver its events again. */
  recording(act) {
    const { state } = this.discord;
    const events = [];
    const note = (event) => events.push(event);
    state.on('dispatch', note);
    const outcome = act();
    state.off('dispatch', note);
    return Object.assign(() => events.forEach((event) => state.dispatch(event)), { outcome });
  }
}

/** One for the tests of a file, with its roles running in this process. */
export function useTavern({ roles = ['jobs', 'discord'], standin = {}, prepare }) {
  const tavern = new Tavern();
  beforeAll(async () => {
    await tavern.found(standin);
    await prepare?.(tavern);
    await tavern.start(roles);
    await tavern.becomes('discord:main/discord', true);
  });
  afterAll(() => tavern.close());
  return tavern;
}
