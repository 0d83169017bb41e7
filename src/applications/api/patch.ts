/** A control is kept or replaced whole, never altered: a focused button must not come to mean something else. */
const WHOLE = /^(BUTTON|SELECT|TEXTAREA|SUMMARY)$/;

function hasSameTag(was: Node, next: Node): boolean {
  return was.hasChildNodes() && !WHOLE.test(was.nodeName) && was.cloneNode().isEqualNode(next.cloneNode());
}

/**
 * Brings `shown`, which was drawn as `was`, up to `next`, and leaves alone whatever is the same in both, so that the
 * browser need not lay it out and paint it again. Returns false, having done nothing, if it must be replaced instead.
 */
export function patch(shown: Node, was: Node, next: Node): boolean {
  if (was.isEqualNode(next)) return true;
  const [live, before, after] = [[...shown.childNodes], [...was.childNodes], [...next.childNodes]];
  // A module may have added something of its own.
  if (live.length !== before.length || !hasSameTag(was, next)) return false;
  let end: Node | null = null;
  while (before.at(-1)?.isEqualNode(after.at(-1) ?? null)) {
    before.pop();
    after.pop();
    end = live.pop() ?? null;
  }
  for (const [index, node] of after.entries()) {
    const [old, drawn] = [live[index], before[index]];
    if (!old || !drawn) shown.insertBefore(node.cloneNode(true), end);
    else if (!patch(old, drawn, node)) old.replaceWith(node.cloneNode(true));
  }
  for (const old of live.slice(after.length)) old.remove();
  return true;
}
