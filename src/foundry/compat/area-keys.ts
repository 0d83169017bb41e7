import { SYSTEM_ID } from "../system";
import { isV14 } from "./generation";

/** The keys of all the areas that are drawn, on any scene. */
export function listAreaKeys(): string[] {
  const areas = game.scenes.contents.flatMap((scene): object[] => (isV14() ? scene.regions : scene.templates).contents);
  return areas.flatMap((area) => (foundry.utils.getProperty(area, `flags.${SYSTEM_ID}.blast`) as string) ?? []);
}
