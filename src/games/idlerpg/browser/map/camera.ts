import type { Point } from '../../../../../machines/idlerpg/rules/geography.ts';

const MAX_ZOOM = 32;
const MARGIN_PX = 14;

/** Which part of the map the canvas shows. */
export class Camera {
  zoom = 1;
  /** The canvas's size, in CSS pixels. */
  screen: Point = { x: 1, y: 1 };
  /** The map's highest coordinates. */
  extent: Point = { x: 1, y: 1 };
  /** As fractions of the map. */
  #centre: Point = { x: 0.5, y: 0.5 };

  toScreenX(x: number): number {
    return (x / this.extent.x - this.#centre.x) * this.#span('x') + this.screen.x / 2;
  }

  toScreenY(y: number): number {
    return (y / this.extent.y - this.#centre.y) * this.#span('y') + this.screen.y / 2;
  }

  zoomBy(factor: number): void {
    this.zoom = Math.min(MAX_ZOOM, Math.max(1, this.zoom * factor));
    this.panBy(0, 0);
  }

  /** In pixels. */
  panBy(right: number, down: number): void {
    this.#centreOn(this.#centre.x + right / this.#span('x'), this.#centre.y + down / this.#span('y'));
  }

  lookAt({ x, y }: Point): void {
    this.#centreOn(x / this.extent.x, y / this.extent.y);
  }

  #centreOn(x: number, y: number): void {
    const edge = 0.5 / this.zoom;
    const within = (fraction: number): number => Math.min(1 - edge, Math.max(edge, fraction));
    this.#centre = { x: within(x), y: within(y) };
  }

  #span(axis: keyof Point): number {
    return (this.screen[axis] - 2 * MARGIN_PX) * this.zoom;
  }
}
