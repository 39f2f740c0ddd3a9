/** Follows `data-in-place` links without loading the page anew, so that the zoom and the focus stay. */
import { showLive } from '../../../platform/web/browser/shell/live.ts';

const KEYS: Record<string, string> = { ArrowLeft: 'earlier', ArrowRight: 'later' };

let presses = Promise.resolve();

async function follow(pressed: Element): Promise<void> {
  // The press before this one has changed where the link leads.
  const link = pressed.id ? document.getElementById(pressed.id) : pressed;
  const href = link?.getAttribute('href');
  if (!link || !href || link.ariaDisabled) return;
  history.replaceState(null, '', href);
  const response = await fetch(location.href);
  if (!response.ok) return location.reload();

  const hadFocus = document.activeElement === link;
  await showLive(response);
  if (hadFocus && link.id) (document.getElementById(link.id) ?? document.getElementById('happened'))?.focus();
  if (link.closest('.timeline, .lanes'))
    document.querySelector('.graph')?.scrollIntoView({ behavior: 'smooth' });
}

/** Presses take their turns, so that each of a quick few makes one step. */
function press(link: Element): void {
  presses = presses.then(() => follow(link)).catch(() => location.reload());
}

export function followInPlace(): void {
  document.addEventListener('click', (event) => {
    const link = event.target instanceof Element && event.target.closest('a[data-in-place]');
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    press(link);
  });

  document.addEventListener('keydown', ({ key, target, altKey, metaKey, repeat }) => {
    const needsArrows = target instanceof Element && target.closest('input, textarea, .drawing, .table');
    const link = document.getElementById(KEYS[key] ?? '');
    if (link && !needsArrows && !altKey && !metaKey && !repeat) press(link);
  });
}
