/** In milliseconds. */
export const TIMES = {
  /** How long a ping may go unanswered before another tab takes over. */
  ping: 1500,
  write: 15_000,
  dice: 5000,
  firstResend: 1000,
  slowestResend: 4000,
} as const;

/** Bounds well above real play. */
export const BOUNDS = {
  /** One socket message, in characters of JSON. */
  message: 32_000,
  /** One sealed choice, in characters of JSON. */
  sealedText: 16_000,
  /** Messages from one user: at once, and per second after that. */
  burst: 120,
  perSecond: 30,
  /** Unanswered intents in one tab. */
  unanswered: 40,
  /** Answers that a referee remembers. */
  answers: 1000,
  /** Entries in one card's log. */
  entries: 5000,
  /** Calls of `advance` for one entry. */
  advances: 1000,
} as const;
