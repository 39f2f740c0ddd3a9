/** Discord refuses a whole message for one button that leads to a host with no dot, such as localhost. */
export function isLinkable(url: string): boolean {
  return URL.canParse(url) && new URL(url).hostname.includes('.');
}
