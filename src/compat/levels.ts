import { isV14 } from "./generation";

/** The id of the floor that a token stands on. Null unless its scene has several, which needs V14. */
export function levelOf(token: TokenDocument.Implementation): string | null {
  if (!isV14()) return null;
  const { levels } = token.parent as unknown as { levels?: { size: number } };
  return (levels?.size ?? 0) > 1 ? ((token._source as { level?: string }).level ?? null) : null;
}

export function standsOnLevel(wall: WallDocument.Implementation, level: string): boolean {
  return (wall as unknown as { includedInLevel(level: string): boolean }).includedInLevel(level);
}
