import { uniqBy } from "es-toolkit";
import { snapshotActor } from "../../documents/actor-snapshots";
import { isFriendly } from "../../documents/scene-snapshots";
import { registerPartials } from "../../foundry/templates";
import { t, warn } from "../../foundry/text";
import { world } from "../../referee";
import { toCharacter } from "../../rules/character/character";
import { SIDES, canFight, type Contender } from "../../rules/forecast/fight";
import { MAX_CONTENDERS } from "../../rules/forecast/forecast";
import { listSelectedTokens } from "../targeting/tokens";
import type { ContenderLabel } from "./context";
import { ForecastWindow } from "./window";

let current: ForecastWindow | null = null;

function listSelectedContenders(): (Contender & ContenderLabel)[] {
  const contenders = listSelectedTokens().flatMap((token): (Contender & ContenderLabel)[] => {
    const { actor, name } = token;
    if (!actor) return [];
    const side = isFriendly(actor, token) ? 0 : 1;
    return [{ actor: snapshotActor(actor), side, name, portrait: actor.img ?? "" }];
  });
  return uniqBy(contenders, ({ actor }) => actor.uuid).filter(({ actor }) => canFight(toCharacter(actor)));
}

/** Forecasts a fight between the selected tokens. A new forecast takes the place of the last. */
async function openForecast(): Promise<void> {
  const contenders = listSelectedContenders();
  if (!SIDES.every((side) => contenders.some((each) => each.side === side))) return warn(t("KTB.forecast.needsSides"));
  if (contenders.length > MAX_CONTENDERS) return warn(t("KTB.forecast.tooMany", { most: MAX_CONTENDERS }));
  const earlier = current;
  current = new ForecastWindow({ contenders, rules: world.rules, time: world.time }, contenders);
  await Promise.all([earlier?.close({ animate: false }), current.play()]);
}

export function registerForecast(): void {
  registerPartials({ "ktb-forecast-bar": "forecast/bar" });
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens || !game.user?.isGM) return;
    tokens.tools.ktbForecast = {
      name: "ktbForecast",
      title: "KTB.forecast.open",
      icon: "fa-solid fa-scale-balanced",
      order: Object.keys(tokens.tools).length + 1,
      button: true,
      onChange: () => void openForecast(),
    };
  });
}
