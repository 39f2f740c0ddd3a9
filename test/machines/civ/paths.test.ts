import { civ } from '../../../machines/civ/index.ts';
import { describePaths } from '../../support/paths.ts';
import { checkLeague } from './invariants.ts';
import { gameWalks } from './walks/game.ts';
import { serverWalks } from './walks/server.ts';

describePaths(civ, [...gameWalks, ...serverWalks], checkLeague);
