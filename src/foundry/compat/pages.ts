/** The main page, and each browser window into which V14 has detached an application. */
export function openPages(): Document[] {
  const apps = [...foundry.applications.instances.values()];
  return [...new Set([document, ...apps.flatMap(({ element }) => element?.ownerDocument ?? [])])];
}
