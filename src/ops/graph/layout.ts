/** Gives a diagram's boxes and arrows their places, in pixels from its top left corner. */
import type { ElkExtendedEdge, ElkNode, ElkPoint } from 'elkjs';
import type { Arrow, Box, Diagram } from './diagram.ts';
import { placeWithElk } from './elk.ts';
import { columnsOf } from './labels.ts';

/** Text is monospaced and held to its length, so that it fits whichever fonts the reader has. */
export const TEXT = { size: 13, column: 7.8, line: 18 };
export const TITLE = { size: 16, column: 9.6, line: 30 };
export const MARGIN = { box: 12, label: 5 };
/** Beside a title, for the sign that folds a parent and for a count of actors. */
const TITLE_SPARE_COLUMNS = 10;
const CHILD_MARGIN = 16;
const DOT_SIZE = 10;

const OPTIONS = {
  'elk.algorithm': 'layered',
  'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
  'elk.json.shapeCoords': 'ROOT',
  'elk.json.edgeCoords': 'ROOT',
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
  'elk.layered.spacing.nodeNodeBetweenLayers': '16',
  'elk.layered.spacing.edgeNodeBetweenLayers': '14',
  'elk.spacing.edgeNode': '14',
  'elk.spacing.edgeEdge': '12',
  'elk.spacing.portsSurrounding': paddingOf(18, 0, 0),
};

/** A tall box's arrows are then in view along with its name. */
const ARROWS_BY_TITLE = { 'elk.portAlignment.default': 'BEGIN' };

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type PlacedBox = Box & Rectangle;

export interface Layout {
  width: number;
  height: number;
  /** Each parent before its children. */
  boxes: PlacedBox[];
  arrows: (Arrow & { points: ElkPoint[]; label: Rectangle })[];
  /** The arrows to initial states, each from a dot. */
  starts: ElkPoint[][];
}

export async function layOut({ detail, root, arrows }: Diagram): Promise<Layout> {
  // Long labels stack best between columns, and short ones fit between rows.
  const isSideways = detail === 'full';
  const boxes = boxesOf(root);
  const starts = boxes.flatMap(({ state, children }) =>
    children.length > 0 && state.initial
      ? [edgeOf(`start ${state.path}`, dotId(state.path), boxId(state.initial))]
      : [],
  );
  const graph = await placeWithElk({
    id: 'page',
    layoutOptions: {
      ...OPTIONS,
      'elk.direction': isSideways ? 'RIGHT' : 'DOWN',
      'elk.padding': paddingOf(4, 4, 4),
    },
    children: [nodeOf(root, isSideways)],
    edges: [...starts, ...arrows.map(labelledEdgeOf)],
  });
  const nodes = new Map(nodesOf(graph).map((node) => [node.id, node]));
  const edges = new Map(graph.edges?.map((edge) => [edge.id, edge]));
  return {
    ...rectangleOf(graph),
    boxes: boxes.map((box) => ({ ...box, ...rectangleOf(nodes.get(boxId(box.state.path))) })),
    arrows: arrows.map((arrow) => {
      const edge = edges.get(arrowId(arrow));
      return { ...arrow, points: pointsOf(edge), label: rectangleOf(edge?.labels?.[0]) };
    }),
    starts: starts.map(({ id }) => pointsOf(edges.get(id))),
  };
}

function nodeOf({ state, lines, children }: Box, isSideways: boolean): ElkNode {
  const id = boxId(state.path);
  const titleWidth = (state.name.length + TITLE_SPARE_COLUMNS) * TITLE.column;
  const width = Math.ceil(Math.max(titleWidth, columnsOf(lines) * TEXT.column)) + 2 * MARGIN.box;
  const height = TITLE.line + lines.length * TEXT.line + MARGIN.box;
  if (children.length === 0) return { id, width, height, layoutOptions: isSideways ? ARROWS_BY_TITLE : {} };
  const dot = { id: dotId(state.path), width: DOT_SIZE, height: DOT_SIZE };
  return {
    id,
    layoutOptions: {
      ...OPTIONS,
      // A parent's text takes the side through which no arrow runs.
      'elk.padding': paddingOf(
        isSideways ? height : CHILD_MARGIN,
        isSideways ? CHILD_MARGIN : width,
        CHILD_MARGIN,
      ),
      'elk.nodeSize.constraints': 'MINIMUM_SIZE',
      // ELK reads this size along its own direction.
      'elk.nodeSize.minimum': isSideways ? `(${width}, ${height})` : `(${height}, ${width})`,
    },
    children: [...(state.initial ? [dot] : []), ...children.map((child) => nodeOf(child, isSideways))],
  };
}

function labelledEdgeOf(arrow: Arrow): ElkExtendedEdge {
  const label = {
    // ELK makes no room for a label that has no text.
    text: arrowId(arrow),
    width: Math.ceil(columnsOf(arrow.lines) * TEXT.column) + 2 * MARGIN.label,
    height: arrow.lines.length * TEXT.line + 2 * MARGIN.label,
    layoutOptions: { 'elk.edgeLabels.inline': 'true' },
  };
  return { ...edgeOf(arrowId(arrow), boxId(arrow.from), boxId(arrow.to)), labels: [label] };
}

function edgeOf(id: string, source: string, target: string): ElkExtendedEdge {
  return { id, sources: [source], targets: [target] };
}

function paddingOf(top: number, left: number, others: number): string {
  return `[top=${top},left=${left},bottom=${others},right=${others}]`;
}

function pointsOf(edge: ElkExtendedEdge | undefined): ElkPoint[] {
  return (edge?.sections ?? [])
    .flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint])
    .map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
}

function rectangleOf({ x = 0, y = 0, width = 0, height = 0 }: Partial<Rectangle> = {}): Rectangle {
  return { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
}

function boxesOf(box: Box): Box[] {
  return [box, ...box.children.flatMap(boxesOf)];
}

function nodesOf(node: ElkNode): ElkNode[] {
  return [node, ...(node.children ?? []).flatMap(nodesOf)];
}

const boxId = (path: string): string => `box ${path}`;
const dotId = (path: string): string => `dot ${path}`;
const arrowId = ({ from, to }: Arrow): string => `arrow ${from}:${to}`;
