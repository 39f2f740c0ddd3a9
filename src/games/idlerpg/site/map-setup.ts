/** What the browser's map needs from the server beside the atlas. */
export interface MapSetup {
  atlasUrl: string;
  /** Takes a character's `name` in the query. */
  characterUrl: string;
  /** By slot and by quarter, and `level`. */
  words: Record<string, string>;
}
