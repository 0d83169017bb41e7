import { compact } from "es-toolkit";
import { t } from "../../foundry/text";
import type { Sword } from "../../rules/sword-state/state";
import { describeFact } from "../art-facts/describe";
import { findKnownRef } from "../targeting";
import { prepareBlade, type BladeView } from "./blade";
import { describeAnchor, describeArrival, describeDeclaration, getCombatantName, isUnseen } from "./labels";

interface CutView {
  number: number;
  title: string;
  /** The GM's own, and then those of the waves that arrived. */
  telegraphs: string[];
  declarations: { name: string; text: string }[];
  /** What arts did as it ended. */
  facts: string[];
}

export interface SwordCardContext {
  blade: BladeView;
  anchor: string;
  /** Empty until the last Cut has closed. */
  announcement: string;
  /** The Cuts that have something to show. */
  history: CutView[];
}

export function prepareSwordCardContext(sword: Sword): SwordCardContext {
  const cuts = sword.played.map(({ telegraph, deeds, arrivals = [], blocked = [], facts = [] }, index) => ({
    number: index + 1,
    title: t("KTB.sword.cut", { number: index + 1 }),
    telegraphs: compact([telegraph, ...arrivals.map(describeArrival)]),
    declarations: deeds
      .filter(({ who }) => !isUnseen(sword, who))
      .map((each) => ({
        name: getCombatantName(sword, each.who),
        text: describeDeclaration(sword, each, blocked.includes(each.who.actor)),
      })),
    facts: facts
      .filter(({ actor }) => !isUnseen(sword, findKnownRef(actor)))
      .map((fact) => describeFact(fact, (actor) => getCombatantName(sword, findKnownRef(actor)))),
  }));
  return {
    blade: prepareBlade(sword),
    anchor: sword.anchor,
    announcement: sword.stage === "done" ? describeAnchor(sword) : "",
    history: cuts.filter(
      ({ telegraphs, declarations, facts }) => telegraphs.length + declarations.length + facts.length > 0,
    ),
  };
}
