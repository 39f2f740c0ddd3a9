/** Reads an ICU message at compile time, so that a missing or misspelt argument is a type error. */

/** The names of a message's arguments: `name | count` for `{name} has {count, plural, other {# hats}}`. */
export type ArgumentsOf<Message extends string> = InText<Message, never>;

/** In plain text, `{` opens an argument and `}` ends the branch that the text is in. */
type InText<Rest, Found> = Rest extends `${infer Before}{${infer After}`
  ? Before extends `${string}}${infer Options}`
    ? InOptions<`${Options}{${After}`, Found>
    : InArgument<After, Found>
  : Found;

/** Among the options of a plural or a select, `{` opens a branch and `}` ends the argument. */
type InOptions<Rest, Found> = Rest extends `${infer Before}{${infer After}`
  ? Before extends `${string}}${infer Text}`
    ? InText<`${Text}{${After}`, Found>
    : InText<After, Found>
  : Found;

type InArgument<Rest, Found> = Rest extends `${infer Head}}${infer After}`
  ? Head extends `${string}{${string}`
    ? InOptions<Rest, Found | NameIn<Head>>
    : InText<After, Found | NameIn<Head>>
  : Found;

type NameIn<Head> = Head extends `${infer Name},${string}` ? Name : Head;
