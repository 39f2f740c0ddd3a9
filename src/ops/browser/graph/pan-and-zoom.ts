/** The drawing scrolls like any element, by keys and touch too. This adds dragging, zooming and following the state. */
const ZOOM = { least: 0.1, most: 3, step: 1.25 };
const MARGIN_PX = 24;
/** A smaller movement is a click. */
const DRAG_PX = 4;
/** What to look at, the best first. */
const PRESENT = ['[data-mark="active"]', '[data-mark="occupied"]', '[data-state]:not([data-state=""])'];

export function panAndZoom(drawing: HTMLElement): void {
  let zoom = 1;

  /** The point under `x` and `y` stays there. */
  function zoomTo(wanted: number, x = drawing.clientWidth / 2, y = drawing.clientHeight / 2): void {
    const ratio = Math.min(ZOOM.most, Math.max(ZOOM.least, wanted)) / zoom;
    const [left, top] = [(drawing.scrollLeft + x) * ratio - x, (drawing.scrollTop + y) * ratio - y];
    zoom *= ratio;
    // On the parent, since the server's next rendering replaces the drawing's own attributes.
    drawing.parentElement?.style.setProperty('--zoom', String(zoom));
    drawing.scrollTo(left, top);
  }

  /** By key. A button names the key that it stands for. */
  const commands: Record<string, () => void> = {
    '+': () => zoomTo(zoom * ZOOM.step),
    '=': () => zoomTo(zoom * ZOOM.step),
    '-': () => zoomTo(zoom / ZOOM.step),
    f() {
      const { width = 1, height = 1 } = drawing.querySelector('svg')?.viewBox.baseVal ?? {};
      zoomTo(
        Math.min(1, drawing.offsetWidth / (width + MARGIN_PX), drawing.offsetHeight / (height + MARGIN_PX)),
      );
    },
    s: () =>
      void (document.fullscreenElement
        ? document.exitFullscreen()
        : drawing.parentElement?.requestFullscreen()),
    0() {
      zoomTo(1);
      showPresent(drawing);
    },
  };

  document.addEventListener('click', ({ target }) => {
    if (target instanceof HTMLElement) commands[target.dataset.key ?? '']?.();
  });
  drawing.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
    if (!ctrlKey && !metaKey) commands[key]?.();
  });
  drawing.addEventListener('wheel', (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const { left, top } = drawing.getBoundingClientRect();
    zoomTo(zoom * ZOOM.step ** (-event.deltaY / 100), event.clientX - left, event.clientY - top);
  });
  panByDragging(drawing);
  followPresent(drawing);
}

function panByDragging(drawing: HTMLElement): void {
  let grip: { x: number; y: number; left: number; top: number } | undefined;
  drawing.addEventListener('pointerdown', ({ x, y, pointerType, button, target }) => {
    const isGrab = pointerType === 'mouse' && button === 0 && target instanceof SVGElement;
    grip = isGrab ? { x, y, left: drawing.scrollLeft, top: drawing.scrollTop } : undefined;
  });
  drawing.addEventListener('pointermove', ({ x, y, buttons, pointerId }) => {
    if (!grip || buttons === 0 || Math.hypot(x - grip.x, y - grip.y) < DRAG_PX) return;
    // Once it is captured, letting go over a link is no click on it.
    drawing.setPointerCapture(pointerId);
    drawing.scrollTo(grip.left + grip.x - x, grip.top + grip.y - y);
  });
}

/** Only when what is lit or laid out has changed: a page that refreshes each second must not undo a reader's panning. */
function followPresent(drawing: HTMLElement): void {
  let shown = { size: '', lit: '' };
  const follow = (): void => {
    const parts = [...drawing.querySelectorAll('[data-mark="active"], [data-mark="taken"]')];
    const lit = parts.map((part) => part.getAttribute('data-state') ?? part.getAttribute('data-edge')).join();
    const size = drawing.querySelector('svg')?.getAttribute('viewBox') ?? '';
    const justFolded = size === shown.size ? null : drawing.querySelector('[data-state]:has(.fold:focus)');
    if (justFolded) centre(drawing, justFolded);
    else if (size !== shown.size || lit !== shown.lit) showPresent(drawing);
    shown = { size, lit };
  };
  new MutationObserver(follow).observe(drawing, { subtree: true, attributes: true, childList: true });
  follow();
}

function showPresent(drawing: HTMLElement): void {
  const state = PRESENT.map((selector) => drawing.querySelector(selector)).find(Boolean);
  if (state) centre(drawing, state, drawing.querySelector('[data-mark="taken"] .label') ?? state);
}

/** Centres a state, along with an arrow's label if both fit. Of a box that is too large, the name shows. */
function centre(drawing: HTMLElement, state: Element, arrow = state): void {
  const [box, label] = [state.getBoundingClientRect(), arrow.getBoundingClientRect()];
  const frame = drawing.getBoundingClientRect();

  const offset = (start: 'left' | 'top', end: 'right' | 'bottom', room: number): number => {
    const from = Math.min(box[start], label[start]);
    const centred = (from + Math.max(box[end], label[end]) - room) / 2;
    const earliest = Math.min(box[end] + MARGIN_PX - room, box[start] - room / 2);
    return Math.max(earliest, Math.min(centred, from - MARGIN_PX)) - frame[start];
  };
  drawing.scrollBy(
    offset('left', 'right', drawing.clientWidth),
    offset('top', 'bottom', drawing.clientHeight),
  );
}
