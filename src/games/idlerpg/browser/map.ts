/** The live map of a realm. */
import { required } from '../../../platform/web/browser/shell/dom.ts';
import { poll } from '../../../platform/web/browser/shell/poll.ts';
import { withQuery } from '../../../platform/web/paths.ts';
import type { Atlas } from '../site/atlas.ts';
import type { MapSetup } from '../site/map-setup.ts';
import { Camera } from './map/camera.ts';
import { attachControls } from './map/controls.ts';
import { Figures, type Mark } from './map/figures.ts';
import { Painter } from './map/painter.ts';

const REFRESH_MS = 2_500;
const GLIDE_MS = matchMedia('(prefers-reduced-motion: reduce)').matches ? 1 : 1_500;
const REACH_PX = 16;

const canvas = required('#map', HTMLCanvasElement);
const caption = required('#map-caption', HTMLAnchorElement);
const missing = required('#map-missing', HTMLParagraphElement);
const followed = required('#map-find', HTMLInputElement);
const setup: MapSetup = JSON.parse(canvas.dataset.setup ?? '');
const pen = canvas.getContext('2d');
if (!pen) throw new Error('This browser cannot draw the map');

const camera = new Camera();
const painter = new Painter(pen, camera, setup.words);
let figures: Figures | undefined;
let sceneBeganMs = 0;
let pointedAt: Mark | undefined;
let isPinned = false;
let frame: number | undefined;

const isItem = ({ kind }: Mark): boolean => kind === 'item' || kind === 'unique';

/** Nothing is drawn while nothing changes. */
function redraw(): void {
  frame ??= requestAnimationFrame(() => {
    frame = undefined;
    if (!figures) return;
    figures.advance(Math.min(1, (performance.now() - sceneBeganMs) / GLIDE_MS));
    const name = followed.value.trim();
    const hero = figures.walkers.get(name);
    tellMissing(hero || pointedAt ? '' : name);
    if (hero) camera.lookAt(hero);
    painter.paint(figures, pointedAt ?? hero);
    describe(pointedAt ?? hero);
    if (figures.isMoving) redraw();
  });
}

function tellMissing(name: string): void {
  const text = name && (setup.words.notOnMap ?? '').replace('%', () => name);
  // A screen reader speaks each change.
  if (missing.textContent !== text) missing.textContent = text;
}

function describe(mark: Mark | undefined): void {
  caption.hidden = !mark;
  if (!mark) return;
  const name = isItem(mark) ? setup.words[mark.name] : mark.name + (mark.kind === 'npc' ? ' (NPC)' : '');
  caption.textContent = `${name} · ${setup.words.level} ${mark.level} · [${Math.round(mark.x)}, ${Math.round(mark.y)}]`;
  if (isItem(mark)) caption.removeAttribute('href');
  else caption.href = withQuery(setup.characterUrl, { name: mark.name });
}

/** A click pins the choice, so that the pointer can cross a crowd to the caption's link. */
function pointAt({ offsetX, offsetY, type }: PointerEvent): void {
  const isClick = type === 'pointerdown';
  if (isPinned && pointedAt && !isClick) return;
  let nearest: Mark | undefined;
  let nearestPx = REACH_PX;
  for (const mark of figures ? [...figures.walkers.values(), ...figures.items] : []) {
    const distancePx = Math.hypot(camera.toScreenX(mark.x) - offsetX, camera.toScreenY(mark.y) - offsetY);
    if (distancePx < nearestPx) [nearest, nearestPx] = [mark, distancePx];
  }
  pointedAt = nearest;
  isPinned = isClick;
  redraw();
}

async function show(response: Response): Promise<void> {
  const atlas: Atlas = await response.json();
  figures = new Figures(atlas, figures);
  sceneBeganMs = performance.now();
  camera.extent = { x: atlas.width, y: atlas.height };
  if (pointedAt && !isItem(pointedAt)) pointedAt = figures.walkers.get(pointedAt.name);
  redraw();
}

function adapt(): void {
  painter.adapt();
  redraw();
}

attachControls(canvas, camera, redraw);
canvas.addEventListener('pointermove', pointAt);
canvas.addEventListener('pointerdown', pointAt);
followed.addEventListener('input', () => {
  pointedAt = undefined;
  redraw();
});
new ResizeObserver(adapt).observe(canvas);
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', adapt);
void document.fonts.ready.then(redraw);
poll(setup.atlasUrl, { firstMs: 0, everyMs: REFRESH_MS }, show);
