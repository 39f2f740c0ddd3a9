import { IntlMessageFormat } from 'intl-messageformat';
import type { ArgumentsOf } from './arguments.ts';
import type { Locale } from './locale.ts';

/** ICU messages by key. Declare the English ones `as const`: they give the others their types. */
export type Messages = Readonly<Record<string, string>>;

/** Another language's messages: the same keys as the English ones, no more and no fewer. */
export type Translation<English extends Messages> = Readonly<Record<keyof English, string>>;

type Value = string | number | boolean | Date;

type Values<Message extends string> = [ArgumentsOf<Message>] extends [never]
  ? [values?: Record<string, unknown>]
  : [values: Record<ArgumentsOf<Message> & string, Value>];

export type Translate<English extends Messages> = <Key extends keyof English & string>(
  key: Key,
  ...values: Values<English[Key]>
) => string;

/** `catalogue.uk('greeting', { name })`. Values are inserted as they are, never parsed. */
export type Catalogue<English extends Messages> = Record<Locale, Translate<English>>;

export function defineCatalogue<const English extends Messages>(messages: {
  en: English;
  uk: Translation<NoInfer<English>>;
}): Catalogue<English> {
  return { en: translator('en', messages.en), uk: translator('uk', messages.uk) };
}

/** Compiles each message on its first use, so that a process pays only for what it says. */
function translator<English extends Messages>(
  locale: Locale,
  messages: Translation<English>,
): Translate<English> {
  const compiled = new Map<string, IntlMessageFormat>();
  return (key, ...[values]) => {
    let message = compiled.get(key);
    if (!message) {
      message = new IntlMessageFormat(messages[key], locale, undefined, { ignoreTag: true });
      compiled.set(key, message);
    }
    return String(message.format(values));
  };
}
