import type { Dice } from '../../kit/dice.ts';
import { ALIGNMENTS, type Character } from '../character.ts';
import type { Settings } from '../settings.ts';

const OPENINGS =
  'Al Bor Cas Dun El Fen Gal Hed Is Jor Kel Lum Mar Nor Os Pel Ran Sev Tor Ul Vel Wyn Yar Zor'.split(' ');
const ENDINGS = 'a an ard bel da dric en ia im ko la mir na o ric ska ta und ven wyn'.split(' ');
/** After so many names that are taken, the next has a number. */
const PLAIN_NAME_ATTEMPTS = 5;

/** An NPC's first level takes up to this many times the usual wait, so that they do not level in step. */
const STAGGER = 6;

export function rollNpcName(isTaken: (name: string) => boolean, dice: Dice): string {
  for (let attempt = 1; ; attempt++) {
    const stem = dice.pick(OPENINGS) + dice.pick(ENDINGS);
    const name = attempt <= PLAIN_NAME_ATTEMPTS ? stem : `${stem}${dice.between(2, 99_999)}`;
    if (!isTaken(name)) return name;
  }
}

export function rollNpc(settings: Settings, dice: Dice): Pick<Character, 'class' | 'alignment' | 'npc'> {
  return { class: dice.pick(settings.npcClasses), alignment: dice.pick(ALIGNMENTS), npc: true };
}

/** The seconds by which a new NPC's first wait is moved, either way. */
export function rollStagger(usualSeconds: number, dice: Dice): number {
  return dice.between(1, STAGGER * usualSeconds) - usualSeconds;
}
