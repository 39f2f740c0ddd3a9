import { playerPresses } from '../commands/players.ts';
import { seasonPresses } from '../commands/seasons.ts';
import { sheetPresses } from '../commands/sheet.ts';
import type { Control, ControlName } from '../controls.ts';
import type { LeagueRoute } from '../gateway/exchange.ts';
import { gamePresses } from './game.ts';
import { gatheringPresses } from './gathering.ts';
import { panelPresses } from './panel.ts';
import type { Presses, PressInteraction } from './press.ts';
import { savePresses } from './saves.ts';
import { statsPresses } from './stats.ts';

const PRESSES: Presses<ControlName> = {
  ...panelPresses,
  ...gatheringPresses,
  ...gamePresses,
  ...savePresses,
  ...statsPresses,
  ...sheetPresses,
  ...playerPresses,
  ...seasonPresses,
};

export function pressRoute<Name extends ControlName>(
  { name, args }: Control<Name>,
  interaction: PressInteraction,
): LeagueRoute {
  const { replyStyle, form, handle } = PRESSES[name];
  return { replyStyle, form: form?.(args), run: (exchange) => handle(exchange, args, interaction) };
}
