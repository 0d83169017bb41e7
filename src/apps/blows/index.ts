import { characterView } from "../../documents/views";
import { registerProcedure, type Action } from "../../referee";
import { blowProcedure } from "../../rules/blows/blow";
import type { Manner } from "../../rules/blows/plan";
import { t } from "../../text";
import { registerSheetCommand } from "../actions";
import { AFTERMATH_CHANGES, aftermathContext } from "../aftermath/card";
import { CALL_OFF, awaitingLeave, leaveContext, rolledBy } from "../attack/card";
import { whoIs } from "../attack/people";
import { personOf, registerCard, type CardView } from "../cards";
import { BlowDialog } from "./dialog";

function titleOf(manner: Manner | undefined): string {
  return t(`KTB.blow.${manner?.type ?? "surprise"}`);
}

function view(action: Action<typeof blowProcedure>): CardView {
  const { state } = action;
  const { plan, rolled, landed, leave, aftermath } = state;
  const title = titleOf(plan?.manner);
  if (!plan) return { title, context: {} };
  const { attacker, target } = plan;
  const buttons = leave === "given" && !landed ? [CALL_OFF] : [];
  return {
    title,
    waiting: awaitingLeave(state),
    context: {
      plan,
      attacker: personOf(attacker),
      target: personOf(target),
      leave: leaveContext(state, attacker),
      rolled: rolled && rolledBy(attacker, rolled),
      harmless: landed && aftermath.harms.length === 0,
      aftermath: aftermathContext(action, [attacker, target], { buttons }),
    },
  };
}

export async function startBlow(actor: Actor.Implementation, manner: Manner): Promise<void> {
  const character = characterView(actor);
  if (character) await new BlowDialog(whoIs(actor), character, manner).render({ force: true });
}

export function registerBlows(): void {
  registerProcedure(blowProcedure, ({ plan }) => titleOf(plan?.manner));
  registerCard({
    procedure: blowProcedure,
    template: "blows/card",
    view,
    who: ({ state: { plan } }, actor) => [plan?.attacker, plan?.target].find((party) => party?.actor === actor),
    changes: AFTERMATH_CHANGES,
  });
  registerSheetCommand({
    id: "surprise",
    label: "KTB.blow.surprise",
    icon: "icons/backstab.svg",
    order: 10,
    run: (actor) => startBlow(actor, { type: "surprise" }),
  });
  registerSheetCommand({
    id: "unopposed",
    label: "KTB.blow.unopposed",
    icon: "icons/decapitation.svg",
    order: 11,
    run: (actor) => startBlow(actor, { type: "unopposed", wounds: 1 }),
  });
}
