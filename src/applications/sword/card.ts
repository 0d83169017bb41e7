import { t } from "../../foundry/text";
import type { Sword } from "../../rules/sword-state/state";
import { prepareBlade, type BladeView } from "./blade";
import { describeAnchor, describeDeclaration, getCombatantName, isUnseen } from "./labels";

interface CutView {
  number: number;
  title: string;
  telegraph: string;
  declarations: { name: string; text: string }[];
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
  const cuts = sword.played.map(({ telegraph, deeds }, index) => ({
    number: index + 1,
    title: t("KTB.sword.cut", { number: index + 1 }),
    telegraph,
    declarations: deeds
      .filter(({ who }) => !isUnseen(sword, who))
      .map((each) => ({ name: getCombatantName(sword, each.who), text: describeDeclaration(sword, each) })),
  }));
  return {
    blade: prepareBlade(sword),
    anchor: sword.anchor,
    announcement: sword.stage === "done" ? describeAnchor(sword) : "",
    history: cuts.filter(({ telegraph, declarations }) => telegraph || declarations.length > 0),
  };
}
