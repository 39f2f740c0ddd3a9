/** What the browser's map needs from the server beside the atlas. */
export interface MapSetup {
  atlasUrl: string;
  /** Takes a character's `name` in the query. */
  characterUrl: string;
  /** By slot and by quarter, `level`, and `notOnMap` with % for the name. */
  words: Record<string, string>;
}
