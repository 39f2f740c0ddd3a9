import { createContext } from 'preact';
import type { LeagueAction } from '../../../actions.ts';
import type { ActionResult } from '../../../screen.ts';
import type { Files } from '../server.ts';

/** How the controls of the league's pane act, as whoever is being played. */
export interface Stagehand {
  act: (action: LeagueAction, files?: Files) => Promise<ActionResult>;
  /** The control that the guide is pointing at. */
  hintedId?: string;
}

export const StagehandContext = createContext<Stagehand>({ act: async () => ({}) });
