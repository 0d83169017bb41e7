/** In pixels: how near its end a log may be, and still count as being there. */
const END_MARGIN = 24;

/** Measuring forces a layout, so each log is measured once in a frame. */
const measured = new WeakSet<Element>();
/** The logs in which a card has changed: the sidebar's, and a pop-out's while it is open. */
const followed = new Set<Element>();

function keepAtEnd(log: Element): void {
  if (measured.has(log)) return;
  measured.add(log);
  const wasAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight <= END_MARGIN;
  log.ownerDocument.defaultView?.requestAnimationFrame(() => {
    measured.delete(log);
    if (wasAtEnd) log.scrollTop = log.scrollHeight;
  });
}

/**
 * Call before a card changes. Foundry scrolls its log for a new message, but not when one grows, which would push
 * the next Roll button out of sight. A reader who has scrolled up is left where they are.
 */
export function keepLogAtEnd(card: HTMLElement): void {
  const log = card.closest(".chat-scroll");
  if (!log) return;
  followed.add(log);
  keepAtEnd(log);
}

/** Call before any message is added. One that comes just as a card grows finds the log short of its end, and stays. */
export function keepFollowedLogsAtEnd(): void {
  for (const log of followed) {
    if (log.isConnected) keepAtEnd(log);
    else followed.delete(log);
  }
}
