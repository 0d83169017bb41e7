/** An item's name without what Foundry adds to that of a duplicate. */
export function originalName(name: string): string {
  return name.replaceAll(" (Copy)", "").trim().toLowerCase();
}
