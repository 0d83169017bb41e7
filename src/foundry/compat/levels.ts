import { isV14 } from "./generation";

/** The id of the floor that a token stands on. Null unless its scene has several, which needs V14. */
export function getTokenLevel(token: TokenDocument.Implementation): string | null {
  if (!isV14()) return null;
  const { levels } = token.parent as unknown as { levels?: { size: number } };
  return (levels?.size ?? 0) > 1 ? ((token._source as { level?: string }).level ?? null) : null;
}

interface Level {
  id: string;
  elevation: { base: number };
}

/** The floor in view, in V14. */
export function getViewedLevel(): Level | null {
  return isV14() ? ((canvas as unknown as { level?: Level | null }).level ?? null) : null;
}

/** What a new token needs to stand on the floor in view. Without it, V14 puts it on a floor that may not exist. */
export function getViewedLevelData(): object {
  const level = getViewedLevel();
  return level ? { level: level.id, elevation: level.elevation.base } : {};
}

export function standsOnLevel(wall: WallDocument.Implementation, level: string): boolean {
  return (wall as unknown as { includedInLevel(level: string): boolean }).includedInLevel(level);
}
