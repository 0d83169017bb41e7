import { characterView } from "../../documents/views";
import { blowProcedure } from "../../rules/blows/blow";
import type { Manner } from "../../rules/blows/plan";
import { t } from "../../text";
import { registerSheetCommand } from "../actions";
import { awaitingLeave } from "../attack/card";
import { whoIs } from "../targeting";
import { registerAction } from "../shared/action";
import { BlowDialog } from "./dialog";

async function startBlow(actor: Actor.Implementation, manner: Manner["type"]): Promise<void> {
  const character = characterView(actor);
  if (character) await new BlowDialog(whoIs(actor), character, manner).render({ force: true });
}

export function registerBlows(): void {
  registerAction({
    procedure: blowProcedure,
    template: "blows/card",
    title: ({ plan }) => t(`KTB.blow.${plan?.manner.type ?? "surprise"}`),
    parties: ({ plan }) => [plan?.attacker, plan?.target],
    view: ({ state }) => ({ waiting: awaitingLeave(state) }),
  });
  registerSheetCommand({
    id: "surprise",
    label: "KTB.blow.surprise",
    icon: "icons/backstab.svg",
    order: 10,
    run: (actor) => startBlow(actor, "surprise"),
  });
  registerSheetCommand({
    id: "unopposed",
    label: "KTB.blow.unopposed",
    icon: "icons/decapitation.svg",
    order: 11,
    run: (actor) => startBlow(actor, "unopposed"),
  });
}
