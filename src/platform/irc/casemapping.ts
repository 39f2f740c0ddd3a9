const CAPITALS: Record<string, RegExp> = {
  ascii: /[A-Z]/g,
  'strict-rfc1459': /[A-\]]/g,
  rfc1459: /[A-^]/g,
};

/** Lower-cases a nick or a channel as the server does. An unknown mapping merges only what all of them do. */
export function fold(name: string, casemapping: string): string {
  const capitals = CAPITALS[casemapping] ?? /[A-Z]/g;
  return name.replace(capitals, (capital) => String.fromCharCode(capital.charCodeAt(0) + 32));
}
