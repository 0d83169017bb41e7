/** Times, in milliseconds, and bounds that lie well above real play. */

/** How long a ping may go unanswered before another tab takes over. */
export const PING_WAIT = 1500;
export const WRITE_WAIT = 15_000;
export const DICE_WAIT = 5000;
export const FIRST_RESEND = 1000;
export const SLOWEST_RESEND = 4000;
/** A request that has waited this long for a GM belongs to another evening's play, and is not sent after a reload. */
export const UNSENT_LIFETIME = 12 * 60 * 60 * 1000;

export const REQUEST_ID_LENGTH = 9;
/** Cards that one request deletes, so that it fits in a socket message. */
export const MAX_DELETIONS = 1000;
/** One socket message, in characters of JSON. */
export const MAX_MESSAGE = 32_000;
/** One sealed choice, in characters of JSON. */
export const MAX_SEALED_TEXT = 16_000;
/** Messages from one user: at once, and per second after that. */
export const MAX_BURST = 120;
export const MAX_PER_SECOND = 30;
/** Unanswered requests in one tab. */
export const MAX_UNANSWERED = 40;
/** Answers that a referee remembers, and deleted starts that a tab does. */
export const MAX_ANSWERS = 1000;
/** Entries in one card's log. */
export const MAX_ENTRIES = 5000;
/** Calls of `advance` for one entry. */
export const MAX_ADVANCES = 1000;

/** The runs that one request may start. */
export const MAX_STARTS = 100;
