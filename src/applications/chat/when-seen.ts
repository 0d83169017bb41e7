/**
 * Calls `draw` once the browser is about to show this element. An IntersectionObserver belongs to one window, whereas
 * this event follows the element into a detached one.
 */
export function drawWhenSeen(element: HTMLElement, draw: () => void): void {
  const listening = new AbortController();
  element.classList.add("ktb-undrawn");
  element.addEventListener(
    "contentvisibilityautostatechange",
    (event) => {
      if ((event as ContentVisibilityAutoStateChangeEvent).skipped) return;
      listening.abort();
      element.classList.remove("ktb-undrawn");
      draw();
    },
    { signal: listening.signal },
  );
}
