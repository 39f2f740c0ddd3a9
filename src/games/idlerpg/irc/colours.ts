import type { News } from '../../../../machines/idlerpg/facts.ts';
import type { Colour } from '../../../platform/irc/output/lines.ts';

/** Comings and goings stay plain, so that the rest stands out. */
const COLOURS: Partial<Record<News['type'], Colour>> = {
  levelledUp: 'green',
  itemBlessed: 'green',
  prayer: 'green',
  questCompleted: 'green',
  itemDamaged: 'red',
  itemTaken: 'red',
  questFailed: 'red',
  uniqueFound: 'orange',
  war: 'orange',
  achieved: 'orange',
  seasonEnded: 'purple',
  questBegan: 'teal',
  waypointReached: 'teal',
  questCalledOff: 'teal',
  questStopped: 'teal',
  announced: 'purple',
};

/** Whatever else moves a clock is green for the better and red for the worse. */
export function colourOf(fact: News): Colour | undefined {
  const seconds = ('seconds' in fact && fact.seconds) || 0;
  if (seconds === 0 || fact.type in COLOURS) return COLOURS[fact.type];
  return seconds < 0 ? 'green' : 'red';
}
