import type { Exchange } from '../../src/trial/standin/rest/api.ts';
import { type StandinOptions, startStandin } from '../../src/trial/standin/standin.ts';
import { hasOpenApi, objectionTo } from './discord-openapi.ts';
export type TestDiscord = Awaited<ReturnType<typeof startDiscord>>;

const MAX_REQUESTS_KEPT = 10_000;

/** The refusals that can only be the bot's own mistake. */
function mistakeIn({ status, code, errors }: Exchange) {
  if (code === 50035) return `malformed: ${JSON.stringify(errors)}`;
  if (code === 50006) return 'an empty message';
  return status === 404 && code === 0 ? 'a route that the stand-in does not have' : undefined;
}

/** The stand-in, with a log of requests. Stopping it throws if the bot sent anything malformed. */
export async function startDiscord(options: StandinOptions = {}) {
  const requests: Exchange[] = [];
  const violations: string[] = [];
  // Checked in batches, away from the 3 seconds that an acknowledgement has: compiling a schema is slow.
  const unchecked: Exchange[] = [];

  function note({ method, path }: Exchange, violation: string | undefined) {
    if (violation) violations.push(`${method} ${path}: ${violation}`);
  }

  function checkAgainstOpenApi() {
    for (const exchange of unchecked.splice(0)) note(exchange, objectionTo(exchange));
  }

  const standin = await startStandin({
    ...options,
    onExchange(exchange) {
      if (requests.push(exchange) > MAX_REQUESTS_KEPT) requests.shift();
      const mistake = mistakeIn(exchange);
      note(exchange, mistake);
      if (hasOpenApi && !mistake && unchecked.push(exchange) >= MAX_REQUESTS_KEPT) checkAgainstOpenApi();
    },
  });
  const stop = standin.stop.bind(standin);

  return Object.assign(standin, {
    requests,
    violations,
    env: {
      DISCORD_TOKEN: standin.token,
      DISCORD_API_URL: standin.apiUrl,
      DISCORD_CLIENT_SECRET: standin.clientSecret,
    },
    async stop() {
      await stop();
      checkAgainstOpenApi();
      if (violations.length > 0) throw new Error(`Discord would refuse:\n${violations.join('\n')}`);
    },
  });
}
