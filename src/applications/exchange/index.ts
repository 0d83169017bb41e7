/** KILL THE BUDDHA as users see it: the start dialog, the window and the card. */
export { showExchange } from "./opener";
export { registerExchange } from "./register";
export type { ExchangeSource, ExchangeSession } from "./source";
export { startExchange, type StartOptions } from "./start";
export { ExchangeWindow } from "./window";
