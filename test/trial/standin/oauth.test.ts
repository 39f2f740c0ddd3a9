import { describe, expect, it } from 'vitest';
import { openScene } from './scene.ts';

const redirect_uri = 'http://127.0.0.1:1/login/callback';

async function openLogin() {
  const scene = await openScene();
  const { apiUrl, applicationId: client_id, clientSecret: client_secret } = scene.discord;
  const consentUrl = (more = {}) => {
    const query = { client_id, redirect_uri, response_type: 'code', scope: 'identify', state: 's', ...more };
    return `${new URL(apiUrl).origin}/oauth2/authorize?${new URLSearchParams(query).toString()}`;
  };
  const consent = async () => new URL(await scene.vega.authorize(consentUrl())).searchParams;
  const exchange = async (code: string | null, more = {}): Promise<any> => {
    const form = {
      grant_type: 'authorization_code',
      code: code!,
      client_id,
      client_secret,
      redirect_uri,
      ...more,
    };
    return (
      await fetch(`${apiUrl}/v10/oauth2/token`, { method: 'POST', body: new URLSearchParams(form) })
    ).json();
  };
  return { ...scene, consentUrl, consent, exchange };
}

describe('OAuth2', () => {
  it('trades a code, once, for a token with the scopes asked', async () => {
    const { call, vega, discord, messages, consent, exchange } = await openLogin();
    const callback = await consent();
    expect(callback.get('state')).toBe('s');
    const bearer = `Bearer ${(await exchange(callback.get('code'))).access_token}`;
    expect((await call('GET', '/users/@me', undefined, bearer)).json.id).toBe(vega.id);
    expect((await call('GET', '/users/@me/guilds', undefined, bearer)).status).toBe(403);
    expect((await call('GET', messages, undefined, bearer)).status).toBe(401);
    expect(await exchange(callback.get('code'))).toEqual({ error: 'invalid_grant' });
    discord.advance(8 * 24 * 60 * 60_000);
    expect((await call('GET', '/users/@me', undefined, bearer)).status).toBe(401);
  });

  it('refuses a wrong secret, another redirect and a JSON body', async () => {
    const { call, consentUrl, consent, exchange } = await openLogin();
    const code = (await consent()).get('code');
    expect((await call('POST', '/oauth2/token', { grant_type: 'authorization_code', code })).status).toBe(
      400,
    );
    expect(await exchange(code, { client_secret: 'wrong' })).toEqual({ error: 'invalid_client' });
    expect(await exchange(code, { redirect_uri: `${redirect_uri}2` })).toEqual({ error: 'invalid_grant' });
    expect((await fetch(consentUrl({ redirect_uri: 'https://example.com/' }))).status).toBe(400);
  });

  it('shows names as text, and takes no consent from another site', async () => {
    const { guild, vega, consentUrl } = await openLogin();
    guild.join('<b>Bold</b>');
    expect(await (await fetch(consentUrl())).text()).toContain('&lt;b&gt;Bold');
    const forged = {
      method: 'POST',
      body: new URLSearchParams({ user: vega.id }),
      headers: { origin: 'https://example.com' },
    };
    expect((await fetch(consentUrl(), forged)).status).toBe(403);
  });
});
