/** The runtime hides every field named `secret`, but an error's free text may quote an address on Discord. */
export function withoutTokens(text: string): string {
  return text.replaceAll(/\/(webhooks|interactions)\/(\d+)\/[\w.%=-]+/g, '/$1/$2/(hidden)');
}
