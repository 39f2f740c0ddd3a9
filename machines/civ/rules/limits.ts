export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export const GATHERING_LIFE_MS = 3 * HOUR_MS;
export const VOTE_LIFE_MS = 24 * HOUR_MS;
export const MENU_LIFE_MS = 3 * MINUTE_MS;
export const NOTIFY_COOLDOWN_MS = 10 * MINUTE_MS;
export const LEADERBOARD_INTERVAL_MS = 1 * HOUR_MS;
/** For this long after its start the site looks for a game's lobby; after it, the game is "without a result". */
export const PLAY_WINDOW_MS = 48 * HOUR_MS;

export const MAX_GATHERINGS_EACH = 3;
export const MAX_GATHERINGS = 25;
export const MAX_MENUS_EACH = 20;
/** In one game. Enough to confirm every seat of a save. */
export const MAX_PROPOSALS_EACH = 6;
/** How often a player may ping others in each way: by a vote or a request to swap in a game, and by a rematch. */
export const MAX_PINGS_A_DAY = 5;
export const MAX_SEASONS = 999;
/** With the players' own 12 bans, this leaves enough of the 43 nations to deal 18. */
export const MAX_STANDING_BANS = 10;
export const MAX_READY_MINUTES = GATHERING_LIFE_MS / MINUTE_MS;
export const LEADERBOARD_LENGTH = 15;

export const MAX_NAME_LENGTH = 100;
export const MAX_REASON_LENGTH = 500;
export const MAX_LINK_LENGTH = 512;

/** It has to fit into the id of the button that confirms it. */
export const MAX_SEASON_NAME_LENGTH = 40;

export const ERASURE_WAIT_DAYS = 30;

export const MAX_SUSPENSION_DAYS = 3650;
/** A member's record keeps the newest. */
export const MAX_SUSPENSIONS = 20;

/** A game keeps the newest of each. */
export const MAX_SAVES = 5;
export const MAX_KICKED = 100;
export const MAX_CORRECTIONS = 20;
export const MAX_PENDING_NOTICES = 20;

/** Games or members in one turn of an import. */
export const IMPORT_CHUNK_SIZE = 200;
