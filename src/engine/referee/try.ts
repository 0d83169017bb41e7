/** Undefined if `work` throws. */
export function tryOrUndefined<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Undefined for anything but JSON text. */
export function parseJson(text: unknown): unknown {
  return typeof text === "string" ? tryOrUndefined((): unknown => JSON.parse(text)) : undefined;
}
