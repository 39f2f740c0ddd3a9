import type { Control, ControlName } from '../controls.ts';
import type { Route } from '../gateway/exchange.ts';
import { gamePresses } from './game.ts';
import { gatheringPresses } from './gathering.ts';
import { panelPresses } from './panel.ts';
import type { Presses, PressInteraction } from './press.ts';
import { statsPresses } from './stats.ts';

/** The button that opens a form is answered with the form itself, and never begins an exchange. */
type Answered = Exclude<ControlName, 'lobbyForm'>;

const PRESSES: Presses<Answered> = { ...panelPresses, ...gatheringPresses, ...gamePresses, ...statsPresses };

export function pressRoute<Name extends Answered>(
  { name, args }: Control<Name>,
  interaction: PressInteraction,
): Route {
  const { manner, handle } = PRESSES[name];
  return { manner, run: (exchange) => handle(exchange, args, interaction) };
}
