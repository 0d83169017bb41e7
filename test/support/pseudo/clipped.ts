/** Runs in the page. Finds translated text that is cut off, spills out of its box, or breaks in mid-word. */
export function findClippedText(roots: string): string[] {
  const { listTexts, letter } = (window as any).pseudo;
  /** Pixels, for rounding and for letter spacing after the last letter. */
  const SLACK = 1.5;
  const describe = (element: Element) => `${element.localName}.${[...element.classList].join(".")}`;

  /** The first box round a text that does not hold it. */
  function findTightBox(text: Text, root: Element): Element | undefined {
    const range = new Range();
    range.selectNodeContents(text);
    const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
    let [isFloating, isScrolled] = [false, false];
    for (let box = text.parentElement; box && box !== root.parentElement; box = box.parentElement) {
      const { display, marginLeft, overflowX, overflowY, position } = getComputedStyle(box);
      if (["inline", "contents"].includes(display)) continue;
      const { left, right, top, bottom, width } = box.getBoundingClientRect();
      // It is there for screen readers only.
      if (width <= 1 && overflowX !== "visible") return undefined;
      isScrolled ||= ["auto", "scroll"].includes(overflowY);
      const isOutside = (line: DOMRect) => {
        // A line may be taller than its letters, so only its middle half must be inside.
        const isAboveOrBelow =
          line.top + line.height / 4 < top - SLACK || line.bottom - line.height / 4 > bottom + SLACK;
        return line.left < left - SLACK || line.right > right + SLACK || (isAboveOrBelow && !isScrolled);
      };
      // What is placed outside its parent on purpose may stay there, so long as that does not hide it.
      if ((!isFloating || overflowX !== "visible") && lines.some(isOutside)) return box;
      isFloating ||= ["absolute", "fixed"].includes(position) || parseFloat(marginLeft) < 0;
    }
    return undefined;
  }

  /** Where a word does not fit, the browser breaks it anywhere. */
  function hasBrokenWord(text: Text): boolean {
    return [...text.data.matchAll(/\p{L}+/gu)].some(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const tops = [...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => top);
      return letter.test(word) && Math.max(...tops) - Math.min(...tops) > SLACK;
    });
  }

  /** A menu's choice and a placeholder have no box to ask, so they are measured. */
  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  function findTightField(field: HTMLInputElement | HTMLSelectElement): string | string[] {
    const isMenu = field instanceof HTMLSelectElement;
    const text = (isMenu ? field.selectedOptions[0]?.text : !field.value && field.placeholder) || "";
    const { paddingLeft, paddingRight, opacity } = getComputedStyle(field);
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(field, isMenu ? null : "::placeholder");
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const arrow = isMenu ? 16 : 0;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
    const isTight = letter.test(text) && opacity !== "0" && ruler.measureText(text).width > room + SLACK;
    return isTight ? `Clipped "${text}" in ${describe(field)}[name=${field.name}]` : [];
  }

  const shown = [...document.querySelectorAll(roots)].filter(
    (root) => root.matches(":not(.window-title)") && root.checkVisibility(),
  );
  return shown.flatMap((root) => {
    const texts = listTexts(root).flatMap((node: Node) => {
      if (!(node instanceof Text) || !letter.test(node.data) || !node.parentElement.checkVisibility()) return [];
      const [box, where] = [findTightBox(node, root), `"${node.data.trim()}" in ${describe(node.parentElement)}`];
      if (box) return `Clipped ${where} by ${describe(box)}`;
      return hasBrokenWord(node) ? `Broken ${where} of ${describe(node.parentElement.parentElement)}` : [];
    });
    const fields = [...root.querySelectorAll<HTMLInputElement>("select, input")].filter((field) =>
      field.checkVisibility(),
    );
    const frame = root.closest(".ktb.application");
    const { width = 0, height = 0 } = frame?.getBoundingClientRect() ?? {};
    const tooLarge = width > innerWidth || height > innerHeight ? [`Larger than the screen: ${describe(frame)}`] : [];
    return [...texts, ...fields.flatMap(findTightField), ...tooLarge];
  });
}
