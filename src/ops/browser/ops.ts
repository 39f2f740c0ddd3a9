/** Steps through an actor's history without loading the page anew, by click or by the arrow keys. */
import { showLive } from '../../platform/web/browser/shell/live.ts';

const KEYS: Record<string, string> = { ArrowLeft: 'prev', ArrowRight: 'next' };

/** Where the graph is wider than the screen, brings the lit state into view. */
function centreOnActive(): void {
  const [drawing, active] = ['.drawing', '[data-mark="active"]'].map((selector) =>
    document.querySelector(selector),
  );
  if (!drawing || !active) return;
  const [frame, box] = [drawing.getBoundingClientRect(), active.getBoundingClientRect()];
  drawing.scrollBy(box.left - frame.left - (frame.width - box.width) / 2, 0);
}

async function go(link: HTMLAnchorElement): Promise<void> {
  history.replaceState(null, '', link.href);
  if (link.closest('.timeline')) document.querySelector('.graph')?.scrollIntoView({ behavior: 'smooth' });
  await showLive(await fetch(link.href));
  centreOnActive();
}

centreOnActive();

document.addEventListener('click', (event) => {
  const link = event.target instanceof Element && event.target.closest('a[data-step]');
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link).catch(() => location.reload());
});

document.addEventListener('keydown', ({ key, target, altKey, metaKey }) => {
  const needsArrows = target instanceof Element && target.closest('input, .drawing, .table');
  if (needsArrows || altKey || metaKey || !(key in KEYS)) return;
  document.querySelector<HTMLElement>(`a[data-step][rel="${KEYS[key]}"]`)?.click();
});
