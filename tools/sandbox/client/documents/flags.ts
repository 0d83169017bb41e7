import { session } from "../session";

export function flagPath(scope: string, key: string): string {
  if (!["core", "world", session.manifest.id].includes(scope))
    throw new Error(`The flag scope "${scope}" is not active.`);
  return `flags.${scope}.${key}`;
}
