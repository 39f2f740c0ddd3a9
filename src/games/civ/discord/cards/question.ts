import { button, textCard, type Card } from '../../../../platform/discord/card.ts';
import { controlId } from '../controls.ts';

/** The button that confirms is the red one. */
export function question(text: string, yes: { id: string; label: string }, no: string): Card {
  return textCard(text, [button(yes.id, yes.label, { style: 'Danger' }), button(controlId('dismiss'), no)]);
}
