/** What the page can ask of the trial's server. */
import * as z from 'zod';

const text = z.string();
const values = z.record(text, text);

export const chatAction = z.object({ line: text, isPrivate: z.boolean() });

export const leagueAction = z.discriminatedUnion('type', [
  z.object({ type: z.literal('post'), text }),
  z.object({ type: z.literal('press'), messageId: text, customId: text }),
  z.object({ type: z.literal('choose'), messageId: text, customId: text, value: text }),
  z.object({ type: z.literal('dismiss'), messageId: text }),
  z.object({ type: z.literal('run'), command: text, values }),
  z.object({ type: z.literal('suggest'), command: text, option: text, text }),
  z.object({ type: z.literal('submit'), values }),
  /** Has the league's bot speak the page's language. */
  z.object({ type: z.literal('speak') }),
]);

export type LeagueAction = z.output<typeof leagueAction>;
