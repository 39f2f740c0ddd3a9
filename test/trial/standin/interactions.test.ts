import { MessageFlags, PermissionFlagsBits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { button, openScene, row } from './scene.ts';

const flags = MessageFlags.Ephemeral;
const named = (name: string, uk: string) => ({ name, name_localizations: { uk }, description: name });
const finishOptions = [
  { ...named('winner', 'переможець'), type: 6, required: true },
  { ...named('turns', 'ходи'), type: 4, min_value: 1, max_value: 9999 },
  {
    ...named('victory', 'перемога'),
    type: 3,
    choices: [{ ...named('Science', 'Наукова'), value: 'science' }],
  },
  { ...named('nation', 'нація'), type: 3, autocomplete: true },
];
const commands = [
  {
    ...named('game', 'гра'),
    options: [{ ...named('finish', 'завершити'), type: 1, options: finishOptions }],
  },
  { ...named('setup', 'налаштувати'), default_member_permissions: String(PermissionFlagsBits.ManageGuild) },
  { type: 2, name: 'Show Stats' },
];
const menu = { type: 3, custom_id: 'nation', options: [{ label: 'Poland', value: 'pl' }] };
const form = {
  custom_id: 'steam',
  title: 'Steam',
  components: [
    { type: 18, label: 'Link', component: { type: 4, style: 1, custom_id: 'link', max_length: 20 } },
  ],
};

async function openPanel() {
  const scene = await openScene();
  const bot = await scene.connect();
  await scene.call('PUT', `/applications/${scene.discord.applicationId}/commands`, commands);
  await bot.games.send({ content: 'panel', components: [row(button('go')), row(menu)] });
  const panel = await scene.channel.waitFor('panel');
  /** Presses the button, and hands over both ends of the interaction. */
  const press = async () => {
    const outcome = scene.vega.press(panel, 'go');
    return { outcome, interaction: await bot.next() };
  };
  return { ...scene, ...bot, panel, press };
}

describe('acknowledgement', () => {
  it('happens once', async () => {
    const { call, press } = await openPanel();
    const { interaction, outcome } = await press();
    const callback = `/interactions/${interaction.id}/${interaction.token}/callback`;
    expect((await call('POST', callback, { type: 4, data: { content: 'x'.repeat(2001) } })).code).toBe(50035);
    await interaction.deferUpdate();
    expect((await call('POST', callback, { type: 6 })).code).toBe(40060);
    expect((await outcome).kind).toBe('update');
  });

  it('comes within 3 seconds or never', async () => {
    const { discord, press } = await openPanel();
    const { interaction, outcome } = await press();
    discord.advance(3001);
    await expect(interaction.reply('late')).rejects.toMatchObject({ code: 10062 });
    await expect(outcome).rejects.toThrow('did not respond within 3 seconds');
  });

  it('opens a token that lives 15 minutes', async () => {
    const { discord, press } = await openPanel();
    const { interaction, outcome } = await press();
    await expect(interaction.webhook.send('early')).rejects.toMatchObject({ code: 10015 });
    await interaction.reply('first');
    discord.advance(14 * 60_000);
    await interaction.editReply('second');
    discord.advance(61_000);
    await expect(interaction.editReply('third')).rejects.toMatchObject({ code: 50027 });
    expect((await outcome).reply!.content).toBe('second');
  });

  it('fixes privacy, and a private reply exists only for its member and its token', async () => {
    const { call, messages, channel, guild, vega, press } = await openPanel();
    const { interaction, outcome } = await press();
    await interaction.deferReply({ flags, withResponse: true });
    await interaction.followUp({ content: 'meant for all', components: [row(button('more'))] });
    const reply = (await outcome).reply!;
    expect(reply).toMatchObject({ ephemeral: true, content: 'meant for all' });
    expect([vega.sees(channel).length, guild.owner.sees(channel).length]).toEqual([2, 1]);
    await expect(guild.owner.press(reply, 'more')).rejects.toThrow('private to Vega');
    expect((await call('PATCH', `${messages}/${reply.id}`, { content: 'x' })).code).toBe(10008);
    await interaction.deleteReply();
    expect(reply.deleted).toBe(true);
  });
});

describe('components', () => {
  it('updates the message of a menu', async () => {
    const { vega, panel, next } = await openPanel();
    const outcome = vega.choose(panel, 'Poland');
    const interaction = await next();
    await interaction.update({ content: interaction.values.join(), components: [] });
    expect((await (await outcome).answer()).id).toBe(panel.id);
    expect(panel).toMatchObject({ content: 'pl', buttons: [] });
  });

  it('cannot update a message deleted since the press', async () => {
    const { panel, press } = await openPanel();
    const { interaction, outcome } = await press();
    panel.delete();
    await expect(interaction.update('x')).rejects.toMatchObject({ code: 10008 });
    await interaction.reply({ content: 'gone', flags });
    expect((await outcome).reply!.content).toBe('gone');
  });

  it('submits a modal, which another modal cannot answer', async () => {
    const { call, vega, press, next } = await openPanel();
    const opening = await press();
    await opening.interaction.showModal(form);
    const { modal } = await opening.outcome;
    await expect(vega.submit(modal, {})).rejects.toThrow('Link is required');
    await expect(vega.submit(modal, { link: 'x'.repeat(21) })).rejects.toThrow('0 to 20 characters');
    const outcome = vega.submit(modal, { Link: 'steam://' });
    const submission = await next();
    const callback = `/interactions/${submission.id}/${submission.token}/callback`;
    expect((await call('POST', callback, { type: 9, data: form })).code).toBe(50035);
    await submission.update(submission.fields.getTextInputValue('link'));
    expect((await (await outcome).answer()).content).toBe('steam://');
  });
});

describe('commands', () => {
  it("are typed in the member's language and arrive under default names", async () => {
    const { guild, channel, vega, next } = await openPanel();
    const lesia = guild.join('Леся', { locale: 'uk' });
    const outcome = lesia.run(channel, 'гра завершити', { переможець: vega, ходи: 210, перемога: 'Наукова' });
    const interaction = await next();
    expect(interaction).toMatchObject({ locale: 'uk', guildLocale: 'en-US' });
    expect(String(interaction)).toBe(`/game finish winner:${vega.id} turns:210 victory:science`);
    await interaction.reply(interaction.options.getMember('winner').displayName);
    expect((await outcome).reply!.content).toBe('Vega');
  });

  it('are not sent when the client would stop them', async () => {
    const { channel, vega } = await openPanel();
    const finish = (values: object) => vega.run(channel, 'game finish', { winner: vega, ...values });
    await expect(finish({ winner: undefined })).rejects.toThrow('needs winner');
    await expect(finish({ turns: 10_000 })).rejects.toThrow('at most 9999');
    await expect(finish({ turns: 1.5 })).rejects.toThrow('whole number');
    await expect(finish({ victory: 'time' })).rejects.toThrow('not a choice');
    await expect(finish({ colour: 'red' })).rejects.toThrow('no option colour');
    await expect(vega.run(channel, 'setup')).rejects.toThrow('Vega has no command /setup');
  });

  it('ask for suggestions, and run from the menu of a user', async () => {
    const { guild, channel, vega, next } = await openPanel();
    const suggestions = vega.suggest(channel, 'game finish', {}, 'nation', 'Pol');
    const typing = await next();
    await typing.respond([{ name: `${typing.options.getFocused()}and`, value: 'pl' }]);
    expect(await suggestions).toEqual([{ name: 'Poland', value: 'pl' }]);

    const outcome = guild.owner.runOn(channel, 'Show Stats', vega);
    const interaction = await next();
    await interaction.reply(`<@${interaction.targetUser.id}>`);
    expect((await outcome).reply!.pinged).toEqual([vega.id]);
  });
});
