import { findDocument } from "../documents/live-documents";

interface Hoverable {
  visible: boolean;
  _onHoverIn(event: Event, options: { hoverOutOthers: boolean }): void;
  _onHoverOut(event: Event): void;
}

/** Lights up a fighter's token while the pointer is over an element of `root` with its uuid in `data-token`. */
export function highlightTokensOnHover(root: HTMLElement): void {
  let lit: string | undefined;
  // A token that has been deleted, or whose scene is no longer in view, has no object.
  const findTokenObject = (uuid: string | undefined): Hoverable | undefined =>
    (findDocument(uuid ?? "") as TokenDocument | null)?.object as Hoverable | undefined;
  const light = (event: Event, uuid: string | undefined): void => {
    if (uuid === lit) return;
    findTokenObject(lit)?._onHoverOut(event);
    const token = findTokenObject(uuid);
    lit = token?.visible ? uuid : undefined;
    if (lit) token?._onHoverIn(event, { hoverOutOthers: true });
  };
  root.addEventListener("pointerover", (event) =>
    light(event, (event.target as Element).closest<HTMLElement>("[data-token]")?.dataset.token),
  );
  root.addEventListener("pointerleave", (event) => light(event, undefined));
}
