import { QUARTERS } from '../../../../../machines/idlerpg/rules/geography.ts';
import type { Camera } from './camera.ts';
import type { Mark, Figures } from './figures.ts';

const GRID_CELLS = 10;
const MAX_LABELS = 80;
/** Past this many in view, marks are plain squares, which a canvas fills several times faster. */
const MAX_ROUND_MARKS = 1_500;

const TOKENS = {
  land: '--land',
  grid: '--land-line',
  muted: '--muted',
  accent: '--accent',
  good: '--info',
  neutral: '--walker',
  evil: '--bad',
  npc: '--npc',
  item: '--find',
  unique: '--gold',
};

type Ink = keyof typeof TOKENS;

export class Painter {
  readonly #pen: CanvasRenderingContext2D;
  readonly #camera: Camera;
  readonly #words: Record<string, string>;
  readonly #inks = new Map<string, string>();

  constructor(pen: CanvasRenderingContext2D, camera: Camera, words: Record<string, string>) {
    this.#pen = pen;
    this.#camera = camera;
    this.#words = words;
  }

  /** Follows the canvas's size and the colour scheme. */
  adapt(): void {
    const { canvas } = this.#pen;
    this.#camera.screen = { x: canvas.clientWidth, y: canvas.clientHeight };
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    this.#pen.scale(devicePixelRatio, devicePixelRatio);
    // A canvas knows no `light-dark()`, so the element resolves each token for it.
    for (const [ink, token] of Object.entries(TOKENS)) {
      canvas.style.color = `var(${token})`;
      this.#inks.set(ink, getComputedStyle(canvas).color);
    }
  }

  paint(figures: Figures, chosen: Mark | undefined): void {
    const { screen, zoom } = this.#camera;
    const walkers = this.#inView(figures.walkers.values());
    const items = this.#inView(figures.items);
    const radius = Math.min(4.5, Math.max(1, screen.x / 7 / Math.sqrt(walkers.length + items.length)));

    this.#pen.clearRect(0, 0, screen.x, screen.y);
    this.#land();
    if (zoom === 1) this.#quarterNames();
    this.#marks(items, ['item', 'unique'], radius * 0.75, 'diamond');
    this.#marks(walkers, ['npc', 'neutral', 'good', 'evil'], radius, 'disc');
    if (figures.atlas.waypoint) this.#ring(figures.atlas.waypoint, 'accent', 8);
    if (chosen) this.#ring(chosen, chosen.kind, 11);
    if (walkers.length <= MAX_LABELS) this.#labels(walkers);
  }

  #ink(ink: Ink): string {
    return this.#inks.get(ink) ?? 'grey';
  }

  #inView(marks: Iterable<Mark>): Mark[] {
    const camera = this.#camera;
    return [...marks].filter((mark) => {
      const [x, y] = [camera.toScreenX(mark.x), camera.toScreenY(mark.y)];
      return x >= 0 && y >= 0 && x <= camera.screen.x && y <= camera.screen.y;
    });
  }

  #land(): void {
    const [pen, camera] = [this.#pen, this.#camera];
    const { extent } = camera;
    pen.lineWidth = 1;
    for (let line = 0; line <= GRID_CELLS; line++) {
      const isBorder = 2 * line === GRID_CELLS;
      const x = camera.toScreenX((extent.x * line) / GRID_CELLS);
      const y = camera.toScreenY((extent.y * line) / GRID_CELLS);
      pen.strokeStyle = this.#ink(isBorder ? 'muted' : 'grid');
      pen.setLineDash(isBorder ? [6, 6] : []);
      pen.beginPath();
      pen.moveTo(x, camera.toScreenY(0));
      pen.lineTo(x, camera.toScreenY(extent.y));
      pen.moveTo(camera.toScreenX(0), y);
      pen.lineTo(camera.toScreenX(extent.x), y);
      pen.stroke();
    }
  }

  #quarterNames(): void {
    const [pen, { screen }] = [this.#pen, this.#camera];
    pen.font = `600 ${screen.x / 24}px 'Alegreya Variable', serif`;
    pen.textAlign = 'center';
    pen.fillStyle = this.#ink('muted');
    pen.globalAlpha = 0.35;
    for (const quarter of QUARTERS) {
      const x = screen.x * (quarter.endsWith('East') ? 0.74 : 0.26);
      const y = screen.y * (quarter.startsWith('south') ? 0.75 : 0.27);
      pen.fillText(this.#words[quarter] ?? '', x, y);
    }
    pen.globalAlpha = 1;
  }

  #marks(marks: Mark[], kinds: Mark['kind'][], radius: number, shape: 'disc' | 'diamond'): void {
    const [pen, camera] = [this.#pen, this.#camera];
    for (const kind of kinds) {
      pen.fillStyle = this.#ink(kind);
      pen.beginPath();
      for (const mark of marks) {
        if (mark.kind !== kind) continue;
        const [x, y] = [camera.toScreenX(mark.x), camera.toScreenY(mark.y)];
        if (marks.length > MAX_ROUND_MARKS) {
          pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
          continue;
        }
        pen.moveTo(x + radius, y);
        if (shape === 'disc') pen.arc(x, y, radius, 0, 2 * Math.PI);
        else {
          pen.lineTo(x, y + radius);
          pen.lineTo(x - radius, y);
          pen.lineTo(x, y - radius);
        }
      }
      pen.fill();
    }
  }

  #ring({ x, y }: Pick<Mark, 'x' | 'y'>, ink: Ink, radius: number): void {
    const pen = this.#pen;
    pen.strokeStyle = this.#ink(ink);
    pen.lineWidth = 2.5;
    pen.beginPath();
    pen.arc(this.#camera.toScreenX(x), this.#camera.toScreenY(y), radius, 0, 2 * Math.PI);
    pen.stroke();
  }

  /** Players before NPCs, and no name over another. */
  #labels(walkers: Mark[]): void {
    const [pen, camera] = [this.#pen, this.#camera];
    const lineHeight = 14;
    const placed: { left: number; right: number; y: number }[] = [];
    pen.font = '600 12px system-ui, sans-serif';
    pen.textAlign = 'left';
    pen.lineJoin = 'round';
    pen.lineWidth = 3;
    pen.strokeStyle = this.#ink('land');
    for (const mark of walkers.toSorted((a, b) => Number(a.kind === 'npc') - Number(b.kind === 'npc'))) {
      const { width } = pen.measureText(mark.name);
      const [x, y] = [camera.toScreenX(mark.x), camera.toScreenY(mark.y) + 4];
      const left = x + 8 + width < camera.screen.x ? x + 8 : x - 8 - width;
      const right = left + width;
      if (
        placed.some((other) => Math.abs(other.y - y) < lineHeight && other.left < right && left < other.right)
      )
        continue;
      placed.push({ left, right, y });
      pen.fillStyle = this.#ink(mark.kind);
      pen.strokeText(mark.name, left, y);
      pen.fillText(mark.name, left, y);
    }
  }
}
