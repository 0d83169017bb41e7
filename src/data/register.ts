import { CheckModel } from "./messages/check";
import { MODELS } from "./models";

export function registerData(): void {
  Object.assign(CONFIG.Actor.dataModels, MODELS.Actor);
  Object.assign(CONFIG.Item.dataModels, MODELS.Item);
  Object.assign(CONFIG.ChatMessage.dataModels, { check: CheckModel });
  const tracked = { bar: ["vitality", "morale", "flame"], value: ["movement.value"] };
  Object.assign(CONFIG.Actor.trackableAttributes, {
    wanderer: tracked,
    goon: tracked,
    stash: { bar: [], value: ["purse"] },
  });
}
