import morphdom from 'morphdom';
import { showClocks } from './clocks.ts';
import { poll } from './poll.ts';

/** A list grows at its top. Left to morphdom, every older item would be moved, which drops the focus. */
function prependNewItems(shown: Element, fresh: Element): void {
  const items = [...fresh.children];
  const newCount = items.findIndex(({ id }) => id === shown.firstElementChild?.id);
  if (newCount > 0) shown.prepend(...items.slice(0, newCount).map((item) => item.cloneNode(true)));
}

function patch(shown: Element, fresh: Element): void {
  morphdom(shown, fresh, {
    onBeforeElUpdated(from, to) {
      if (from instanceof HTMLDetailsElement) to.toggleAttribute('open', from.open);
      if (from instanceof HTMLOListElement) prependNewItems(from, to);
      return !from.isEqualNode(to);
    },
  });
}

/**
 * Makes each `data-live` element what the server has just rendered. Wording and escaping thus stay on the
 * server, and patching in place keeps the focus, the selection and the scroll position.
 */
export async function showLive(response: Response): Promise<void> {
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  const hasMovedOn = new URL(response.url).search !== location.search;
  if (hasMovedOn) return;
  showClocks(page);
  for (const shown of document.querySelectorAll<HTMLElement>('[data-live]')) {
    const fresh = page.querySelector(`[data-live="${shown.dataset.live}"]`);
    if (fresh) patch(shown, fresh);
  }
}

export function keepLive(): void {
  const seconds = Number(document.body.dataset.refreshSeconds);
  if (seconds) poll(location, { everyMs: seconds * 1000 }, showLive);
}
