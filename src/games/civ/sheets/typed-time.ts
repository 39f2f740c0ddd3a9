/** A time that a moderator has typed. Null if they left it out, and undefined if it is no time. */
export async function readTypedTime(text: string, timeZone: string): Promise<number | null | undefined> {
  if (text === '') return null;
  // The calendar library is loaded only for the rare game that is recorded with a date.
  const [{ readTime }, { BadCell }] = await Promise.all([import('./times.ts'), import('./findings.ts')]);
  try {
    return readTime(text, timeZone, undefined).unixMs;
  } catch (error) {
    if (error instanceof BadCell) return undefined;
    throw error;
  }
}
