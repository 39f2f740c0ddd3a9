import { describe, expect, it } from 'vitest';
import { hasOpenApi, objectionTo } from '../../support/discord-openapi.ts';
import { startDiscord } from '../../support/discord.ts';

async function stopAfterSending(body: object) {
  const discord = await startDiscord();
  const channel = discord.createGuild().createChannel('games');
  await fetch(`${discord.apiUrl}/v10/channels/${channel.id}/messages`, {
    method: 'POST',
    headers: { authorization: `Bot ${discord.token}`, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  return discord.stop();
}

it('fails a test whose bot sent something malformed', async () => {
  await expect(stopAfterSending({ content: 'fine' })).resolves.toBeUndefined();
  await expect(stopAfterSending({ content: 'x'.repeat(2001) })).rejects.toThrow('malformed');
});

describe.skipIf(!hasOpenApi)("Discord's OpenAPI file (in TROUPE_REFERENCE_DATA)", () => {
  it('catches what the stand-in lets through', async () => {
    await expect(stopAfterSending({ content: 'fine', tts: 'loudly' })).rejects.toThrow('tts');
  });

  it('knows the operations', () => {
    const commands = [{ name: 'setup', description: 'd', default_member_permissions: '32' }];
    expect(objectionTo({ method: 'PUT', path: '/applications/1/commands', body: commands })).toBeUndefined();
    expect(
      objectionTo({ method: 'POST', path: '/interactions/1/t/callback', body: { type: 6 } }),
    ).toBeUndefined();
    expect(
      objectionTo({ method: 'POST', path: '/interactions/1/t/callback', body: { type: 99 } }),
    ).toBeDefined();
    expect(objectionTo({ method: 'PUT', path: '/channels/1', body: {} })).toBe('no such operation');
  });
});
