import { Hono, type Context } from 'hono';
import { csrf } from 'hono/csrf';
import type { App } from '../../platform/app.ts';
import { refuse } from '../../platform/web/errors.tsx';
import { rateLimit } from '../../platform/web/limits.ts';
import { hasBearerToken, isOperator, signIn, signOut } from './access.ts';
import { paths } from './paths.ts';

const SIGN_INS_PER_MINUTE = 20;

/** Only an address within the console, so that the form cannot lead anyone elsewhere. */
function destinationOf(asked: unknown): string {
  const url = typeof asked === 'string' ? URL.parse(asked, 'http://troupe') : null;
  return url?.pathname.startsWith(paths.ops) ? url.pathname + url.search : paths.ops;
}

function askForToken(c: Context, reason: string, next: string): Promise<Response> {
  c.header('WWW-Authenticate', 'Bearer');
  return refuse(
    c,
    401,
    reason,
    <form class="row" method="post" action={paths.opsSignIn}>
      <input type="hidden" name="next" value={next} />
      <input type="password" name="token" aria-label="OPS_TOKEN" placeholder="OPS_TOKEN" required />
      <button class="primary">Sign in</button>
    </form>,
  );
}

/** Lets nobody but an operator through to the console's routes, which are added after it. */
export function gate(app: App): Hono {
  const { config } = app;
  const sameOrigin = csrf({
    origin: (origin, c) => [config.publicUrl, c.req.url].some((url) => new URL(url).origin === origin),
  });
  const guesses = rateLimit(config, SIGN_INS_PER_MINUTE);
  const trusted = new WeakSet<Context>();

  async function admit(c: Context, token: unknown, next: string): Promise<Response> {
    const isRight = typeof token === 'string' && (await signIn(c, app, token.trim()));
    return isRight ? c.redirect(next, 303) : askForToken(c, 'That is not this server’s OPS_TOKEN.', next);
  }

  return new Hono()
    .use('/ops/*', async (c, next) => {
      c.set('language', 'en');
      c.header('Cache-Control', 'no-store');
      // A browser never adds a bearer token by itself, so only a cookie can be ridden on.
      return hasBearerToken(c, config.opsToken) ? next() : sameOrigin(c, next);
    })
    .use('/ops/*', async (c, next) => {
      if (!(await isOperator(c, app))) return guesses(c, next);
      trusted.add(c);
      return next();
    })
    .post(paths.opsSignIn, async (c) => {
      const form = await c.req.parseBody().catch(() => undefined);
      return admit(c, form?.token, destinationOf(form?.next));
    })
    .use('/ops/*', async (c, next) => {
      const url = new URL(c.req.url);
      const token = url.searchParams.get('token');
      // The redirect takes the token out of the address bar and the browser's history.
      url.searchParams.delete('token');
      if (token !== null) return admit(c, token, url.pathname + url.search);
      if (trusted.has(c)) return next();
      return askForToken(
        c,
        'The console needs the OPS_TOKEN. Open the link that Troupe printed at its start, or give the token here.',
        c.req.method === 'GET' ? url.pathname + url.search : paths.ops,
      );
    })
    .post(paths.opsSignOut, (c) =>
      signOut(c, app).then(
        () => c.redirect(paths.home, 303),
        () =>
          refuse(
            c,
            503,
            'You are still signed in, since Redis did not confirm it. Try again, or change the OPS_TOKEN.',
          ),
      ),
    );
}
