/** In pixels: how near its end a log may be, and still count as being there. */
const END_MARGIN = 24;

/** Measuring forces a layout, so each log is measured once in a frame. */
const measured = new WeakSet<Element>();

/**
 * Call before a card changes. Foundry scrolls its log for a new message, but not when one grows, which would push
 * the next Roll button out of sight. A reader who has scrolled up is left where they are.
 */
export function keepLogAtEnd(card: HTMLElement): void {
  const log = card.closest(".chat-scroll");
  if (!log || measured.has(log)) return;
  measured.add(log);
  const wasAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight <= END_MARGIN;
  log.ownerDocument.defaultView?.requestAnimationFrame(() => {
    measured.delete(log);
    if (wasAtEnd) log.scrollTop = log.scrollHeight;
  });
}
