import * as z from 'zod';
import { Refusal } from '../errors.ts';

type ErrorTree = { [field: string]: ErrorTree } & { _errors?: never };
type Complaint = { path: PropertyKey[]; code: string; message: string };

/** Discord counts code points, where JavaScript counts UTF-16 units. */
export function lengthOf(value: string | null | undefined): number {
  return Array.from(value ?? '').length;
}

/** The second argument of a refinement, carrying Discord's name for the mistake. */
export function mistake(code: string, message: string): { message: string; params: { code: string } } {
  return { message, params: { code } };
}

export function text(min: number, max: number): z.ZodString {
  return z
    .string()
    .refine(
      (value) => lengthOf(value) <= max && lengthOf(value.trim()) >= min,
      mistake('BASE_TYPE_BAD_LENGTH', `Must be between ${min} and ${max} in length.`),
    );
}

/** A web address needs a dot in its host. */
export function link(max: number, ...schemes: string[]): z.ZodString {
  return text(1, max)
    .refine(
      (value) => URL.canParse(value) && schemes.includes(new URL(value).protocol.slice(0, -1)),
      mistake(
        'URL_TYPE_INVALID_SCHEME',
        `Not a well formed URL. Scheme must be one of ${schemes.join(', ')}.`,
      ),
    )
    .refine(
      (value) => !/^https?:\/\/[^./?#]*([/?#]|$)/i.test(value),
      mistake('URL_TYPE_INVALID_URL', 'Not a well formed URL.'),
    );
}

export const snowflake = z.string().regex(/^\d{1,20}$/, 'Value is not snowflake.');

export function allDistinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Error 50035, with each complaint filed under the path of its field. */
export function invalidForm(...complaints: Complaint[]): Refusal {
  const tree: ErrorTree = {};
  for (const { path, code, message } of complaints) {
    const field = path.reduce<ErrorTree>((node, key) => (node[String(key)] ??= {}), tree);
    Object.assign(field, { _errors: [{ code, message }] });
  }
  return new Refusal('invalidForm', tree);
}

export function readForm<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  throw invalidForm(
    ...result.error.issues.map((issue) => ({
      path: issue.path,
      code: issue.code === 'custom' ? String(issue.params?.code) : `BASE_TYPE_${issue.code.toUpperCase()}`,
      message: issue.message,
    })),
  );
}
