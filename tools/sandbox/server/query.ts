import { type Data, getProperty } from "../common/objects";

/** A query matches fields exactly, or with `field__in` any of a list. */
export function select(sources: Data[], query: Data): Data[] {
  const matches = (source: Data, [key, wanted]: [string, unknown]): boolean =>
    key.endsWith("__in")
      ? (wanted as unknown[]).includes(getProperty(source, key.slice(0, -"__in".length)))
      : getProperty(source, key) === wanted;
  return sources.filter((source) => Object.entries(query).every((condition) => matches(source, condition)));
}
