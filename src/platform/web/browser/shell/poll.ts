const PATIENCE_MS = 10_000;

/**
 * Fetches an address again and again while the tab is in view, one request at a time. The page's
 * `#stale` notice shows for as long as that fails.
 */
export function poll(
  url: string | Location,
  { everyMs, firstMs = everyMs }: { everyMs: number; firstMs?: number },
  use: (response: Response) => Promise<void>,
): void {
  const notice = document.getElementById('stale');

  async function attempt(): Promise<boolean> {
    const response = await fetch(url.toString(), { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.ok) await use(response);
    // What the page showed is gone, or no longer ours to see, and the server's own page says which.
    else if (response.status === 404 || response.status === 401) location.reload();
    return response.ok;
  }

  async function round(): Promise<void> {
    if (!document.hidden) {
      const isFresh = await attempt().catch(() => false);
      if (notice) notice.hidden = isFresh;
    }
    setTimeout(() => void round(), everyMs);
  }

  setTimeout(() => void round(), firstMs);
}
