/** The kinds of value that a setting can have, each with what to say of a wrong one. */
import * as z from 'zod';

/** The environment has only text, and TOML lets a token of digits pass for a number. */
export const text = z.union([z.string(), z.number().transform(String)], 'must be text');

export function number(schema: z.ZodNumber): z.ZodType<number> {
  return z.preprocess(
    (value) => (typeof value === 'string' && /^-?(\d+\.?\d*|\.\d+)$/.test(value) ? Number(value) : value),
    schema,
  );
}

export const anyNumber = number(z.number('must be a number such as 2 or 0.5'));
export const port = number(z.int('must be a port, a whole number from 0 to 65535').min(0).max(65_535));

export function choice<const Option extends string>(...options: [Option, ...Option[]]): z.ZodType<Option> {
  return text
    .transform((value) => value.toLowerCase())
    .pipe(z.enum(options, `must be one of ${options.join(', ')}`));
}

export const token = text.pipe(
  z.string().regex(/^[!-~]+$/, 'must be one word, in Latin letters, digits and signs'),
);

export function url(protocols: string[], example: string): z.ZodType<string> {
  const isValid = (value: string): boolean =>
    URL.canParse(value) && protocols.some((protocol) => value.startsWith(`${protocol}://`));
  return text.refine(isValid, `must be an address such as ${example}`);
}

export const httpUrl = url(['http', 'https'], 'https://games.example.org').transform((value) =>
  value.replace(/\/+$/, ''),
);
