import { REENTERS, type Line, type Role } from './labels.ts';

export const INK: Record<Role | 'line', string> = {
  event: '#1f2430',
  timer: '#96480a',
  guard: '#1d5fa8',
  action: '#19663f',
  note: '#596273',
  line: '#7d8698',
};
export const PAPER = { page: '#ffffff', state: '#ffffff', parent: '#eceff6' };

/** A sign, in the colour of its role, and what it means. */
const SIGNS: [role: Role, sign: string, meaning: string][] = [
  ['event', 'event', 'what arrives'],
  ['timer', 'after', 'a timer'],
  ['guard', 'if, else', 'the first that holds is taken'],
  ['action', '/ action', 'with its parameters'],
  ['timer', REENTERS, 'enters again, restarting timers'],
  ['note', '●→', 'entered first'],
  ['note', 'frame', 'a parent, whose rules hold inside it'],
  ['note', 'dashed frame', 'its children run side by side'],
  ['note', 'double border', 'final'],
];

export const LEGEND: Line[] = SIGNS.map(([role, text, meaning]) => ({
  indent: 0,
  phrases: [
    { role, text },
    { role: 'note', text: `– ${meaning}` },
  ],
}));
