/** A token's name once its actor is renamed. "Monk 2" follows "Monk" and keeps its number; a disguise stays. */
export function followRename(token: string, before: string, after: string): string {
  const rest = token.slice(before.length);
  return token.startsWith(before) && /^( \d+| \(\d+\))?$/.test(rest) ? after + rest : token;
}
