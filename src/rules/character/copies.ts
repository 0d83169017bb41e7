import { getPath } from "../../engine/workflow/paths";

/** An item's name without what Foundry adds to that of a duplicate. */
export function originalName(name: string): string {
  return name.replaceAll(" (Copy)", "").trim().toLowerCase();
}

/** The English name of a document or index entry, which Babele keeps in a flag when it translates one. */
export function getUntranslatedName(entry: { name: string }): string {
  const name = getPath(entry, "flags.babele.originalName");
  return typeof name === "string" ? name : entry.name;
}
