import type { Camera } from './camera.ts';

const KEY_PAN_PX = 60;
const KEY_ZOOMS: Record<string, number> = { '+': 2, '=': 2, '-': 0.5 };
const KEY_PANS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-KEY_PAN_PX, 0],
  ArrowRight: [KEY_PAN_PX, 0],
  ArrowUp: [0, -KEY_PAN_PX],
  ArrowDown: [0, KEY_PAN_PX],
};

/** Lets buttons, keys and dragging move the camera. The wheel is left to scroll the page. */
export function attachControls(canvas: HTMLCanvasElement, camera: Camera, onMove: () => void): void {
  function zoom(factor: number): void {
    camera.zoomBy(factor);
    canvas.classList.toggle('zoomed', camera.zoom > 1);
    onMove();
  }

  function pan(right: number, down: number): void {
    camera.panBy(right, down);
    onMove();
  }

  for (const button of document.querySelectorAll<HTMLElement>('[data-zoom]')) {
    button.addEventListener('click', () => zoom(Number(button.dataset.zoom)));
  }

  canvas.addEventListener('keydown', (event) => {
    const [factor, step] = [KEY_ZOOMS[event.key], KEY_PANS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(factor || step)) return;
    event.preventDefault();
    if (factor) zoom(factor);
    if (step) pan(...step);
  });

  canvas.addEventListener('pointermove', (event) => {
    if (event.buttons === 1) pan(-event.movementX, -event.movementY);
  });
}
