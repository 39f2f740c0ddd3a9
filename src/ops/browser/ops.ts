import { followInPlace } from './graph/in-place.ts';
import { panAndZoom } from './graph/pan-and-zoom.ts';

const drawing = document.querySelector<HTMLElement>('.drawing');
if (drawing) {
  panAndZoom(drawing);
  followInPlace();
}
