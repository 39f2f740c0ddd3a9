import morphdom from 'morphdom';
import { showClocks } from './clocks.ts';
import { poll } from './poll.ts';

function patch(shown: Element, fresh: Element): void {
  morphdom(shown, fresh, {
    onBeforeElUpdated(from, to) {
      if (from instanceof HTMLDetailsElement) to.toggleAttribute('open', from.open);
      return !from.isEqualNode(to);
    },
  });
}

/**
 * Keeps each `data-live` element as the server would render it now. Wording and escaping thus stay on the
 * server, and patching in place keeps the focus, the selection and the scroll position.
 */
export function keepLive(): void {
  const seconds = Number(document.body.dataset.refreshSeconds);
  if (!seconds) return;
  poll(location.href, seconds * 1000, async (response) => {
    const page = new DOMParser().parseFromString(await response.text(), 'text/html');
    showClocks(page);
    for (const shown of document.querySelectorAll<HTMLElement>('[data-live]')) {
      const fresh = page.querySelector(`[data-live="${shown.dataset.live}"]`);
      if (fresh) patch(shown, fresh);
    }
  });
}
