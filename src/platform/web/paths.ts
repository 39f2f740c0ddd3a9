/** The site's own addresses, to which each game adds. All are relative to PUBLIC_URL, and `join` encodes each part. */

export type Query = Record<string, string | number | undefined>;

/** Empty values are left out. */
export function withQuery(path: string, query: Query): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== '') search.set(name, String(value));
  }
  return search.size === 0 ? path : `${path}?${search.toString()}`;
}

export function join(...parts: (string | number)[]): string {
  return `/${parts.map((part) => encodeURIComponent(part)).join('/')}`;
}

export const paths = {
  home: '/',
  privacy: '/privacy',
  asset: (name: string): string => join('assets', name),
  /** The JSON beside a page. */
  api: (pagePath: string): string => `/api${pagePath}`,

  trial: '/trial',
};
