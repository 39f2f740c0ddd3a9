import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { Call } from '../../src/trial/standin/rest/call.ts';

const folder = process.env.TROUPE_REFERENCE_DATA;
const file = folder && join(folder, 'discord-openapi.json');

/** Discord's OpenAPI file is not ours to ship, so the checks that need it are skipped without it. */
export const hasOpenApi = Boolean(file && existsSync(file));

let reference: ReturnType<typeof load> | undefined;

function load() {
  const document = JSON.parse(readFileSync(file!, 'utf8'));
  const ajv = new Ajv2020({
    strict: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
    logger: false,
    formats: { snowflake: /^\d+$/, nonce: true, uri: (text) => URL.canParse(text) },
  }).addSchema(document, 'discord');
  // Literal segments such as `@original` win over parameters.
  const routes = Object.keys(document.paths)
    .toSorted((a, b) => a.split('{').length - b.split('{').length)
    .map((template) => ({ template, pattern: new RegExp(`^${template.replaceAll(/\{\w+\}/g, '[^/]+')}$`) }));
  return { paths: document.paths, ajv, routes };
}

/** The file types these permissions as a number, though Discord documents and takes a string. */
function withNumericPermissions(body: unknown) {
  if (!Array.isArray(body)) return body;
  return body.map((command) => ({
    ...command,
    default_member_permissions:
      command.default_member_permissions && Number(command.default_member_permissions),
  }));
}

/** What Discord's OpenAPI file has against a request, if anything. */
export function objectionTo({ method, path, body }: Call): string | undefined {
  // The file leaves out the token exchange.
  if (path === '/oauth2/token') return undefined;
  const { paths, ajv, routes } = (reference ??= load());
  const verb = method.toLowerCase();
  const route = routes.find(({ template, pattern }) => pattern.test(path) && paths[template][verb]);
  if (!route) return 'no such operation';
  if (!paths[route.template][verb].requestBody) return undefined;

  const pointer = ['paths', route.template, verb, 'requestBody', 'content', 'application/json', 'schema']
    .map((key) => encodeURIComponent(key.replaceAll('/', '~1')))
    .join('/');
  const validate = ajv.getSchema(`discord#/${pointer}`)!;
  return validate(withNumericPermissions(body)) ? undefined : ajv.errorsText(validate.errors);
}
