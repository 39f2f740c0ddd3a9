/** A visitor without a browser: keeps cookies, and follows no redirect. */
export class Client {
  cookies = new Map();
  csrfToken;

  constructor(origin) {
    this.origin = origin;
  }

  async request(path, init = {}) {
    const cookie = [...this.cookies].map((pair) => pair.join('=')).join('; ');
    const headers = { cookie, ...init.headers };
    const response = await fetch(new URL(path, this.origin), { ...init, headers, redirect: 'manual' });
    for (const line of response.headers.getSetCookie()) this.cookies.set(...line.split(';')[0].split('='));

    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = response.headers.get('content-type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      location: response.headers.get('location'),
      bytes,
      // Decoded on demand, so that a benchmark times the answer and not its own reading of it.
      get text() {
        return bytes.toString();
      },
      get json() {
        return isJson ? JSON.parse(bytes.toString()) : undefined;
      },
    };
  }

  async api(path) {
    return (await this.request(`/api${path}`)).json;
  }

  /** As a page's form would send it. */
  submit(path, fields = {}) {
    const body = new URLSearchParams({ csrf: this.csrfToken ?? '', ...fields });
    return this.request(path, { method: 'POST', body });
  }

  /** As a script would send it. */
  post(path, fields = {}) {
    const headers = { 'content-type': 'application/json', 'x-csrf-token': this.csrfToken ?? '' };
    return this.request(`/api${path}`, { method: 'POST', headers, body: JSON.stringify(fields) });
  }

  upload(gamePath, file, name = 'game.Civ5Save') {
    const body = new FormData();
    body.set('csrf', this.csrfToken ?? '');
    body.set('save', new File([file], name));
    return this.request(`/api${gamePath}/saves`, { method: 'POST', body });
  }

  /** Goes to Discord as the member, and gives the address that Discord sends them back to. */
  async authorize(member, next = '/') {
    const { location } = await this.request(`/login?${new URLSearchParams({ next }).toString()}`);
    const { pathname, search } = new URL(await member.authorize(location));
    return pathname + search;
  }

  async logIn(member, next) {
    const landing = await this.request(await this.authorize(member, next));
    this.csrfToken = (await this.api('/me')).csrfToken;
    return landing;
  }
}
