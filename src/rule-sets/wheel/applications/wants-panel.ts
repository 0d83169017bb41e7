/** Where the Wants and the battlefield are written, and where the GM says how a deadline came out. */
import { compact } from "es-toolkit";
import { createCommandButton, ownsActor, world, type ButtonView } from "../../../api/toolkit/applications";
import { t } from "../../../api/toolkit/data";
import { listOverdueSides } from "../rules/deadlines";
import type { BattleCommand } from "../rules/decide";
import { WHEEL_LIMITS, type WheelBattle } from "../rules/state";
import { getSideIndex, listBattleFighters } from "../rules/turning";
import { getSideName, identifyCombatant } from "./labels";

/** A player writes through a fighter of theirs. The GM needs none, and has a blank `speaker`. */
interface Author {
  canWrite: boolean;
  speaker: string;
}

interface SideView extends Author {
  side: number;
  label: string;
  name: string;
  want: string;
  deadline: number | null;
  deadlineText: string;
  achieve: ButtonView | null;
}

export interface WantsPanelView extends Author {
  /** Open while the battle is being set. The key changes with that, which resets what the user chose. */
  open: boolean;
  key: string;
  sides: SideView[];
  buttons: ButtonView[];
  details: { text: string; author: string; remove: ButtonView | null }[];
}

export interface DeadlineQuestion {
  side: number;
  question: string;
  answers: ButtonView[];
}

const createButton = createCommandButton<BattleCommand>;

/** For one side's Want, or with no `side`, for the battlefield. */
function findAuthor(battle: WheelBattle, side?: number): Author {
  if (game.user.isGM) return { canWrite: true, speaker: "" };
  const fighter = listBattleFighters(battle, world).find(
    (each) => ownsActor(each.actor) && (side === undefined || getSideIndex(battle, each) === side),
  );
  return { canWrite: fighter !== undefined, speaker: fighter?.actor ?? "" };
}

function listGmButtons({ sides }: WheelBattle): ButtonView[] {
  const addSide = createButton(
    t("KTB.wheel.addSide"),
    { type: "side", side: sides.length },
    { cssClass: "ktb-quiet", icon: "add", data: { key: "add-side" } },
  );
  const breakOff = createButton(
    t("KTB.wheel.changed"),
    { type: "end", side: null },
    { cssClass: "ktb-quiet", tooltip: t("KTB.wheel.changedHint") },
  );
  return compact([sides.length < WHEEL_LIMITS.sides && addSide, breakOff]);
}

function createRemoveButton(id: number, text: string): ButtonView {
  const options = { cssClass: "ktb-quiet", icon: "remove", iconOnly: true };
  return createButton(t("KTB.wheel.strikeDetail", { text }), { type: "strikeDetail", id }, options);
}

export function prepareWantsPanel(battle: WheelBattle): WantsPanelView {
  const { isGM } = game.user;
  const open = battle.stage === "setting";
  return {
    ...findAuthor(battle),
    open,
    key: `setting-${open}`,
    sides: battle.sides.map(({ name, want, deadline }, side) => ({
      ...findAuthor(battle, side),
      side,
      label: getSideName(battle, side),
      name,
      want,
      deadline,
      deadlineText: deadline ? t("KTB.wheel.byTurn", { turn: deadline }) : "",
      achieve: isGM && !open ? createButton(t("KTB.wheel.achieve"), { type: "end", side }) : null,
    })),
    buttons: isGM ? listGmButtons(battle) : [],
    details: battle.details.map(({ id, text, by }) => ({
      text,
      author: by ? identifyCombatant(by).name : "",
      remove: isGM ? createRemoveButton(id, text) : null,
    })),
  };
}

export function prepareDeadlineQuestions(battle: WheelBattle): DeadlineQuestion[] {
  return listOverdueSides(battle).map((side) => ({
    side,
    question: t("KTB.wheel.overdue", { name: getSideName(battle, side), turn: battle.sides[side]?.deadline ?? 0 }),
    answers: [
      { action: "achieve", label: t("KTB.wheel.achieved"), data: { side, grave: "" } },
      createButton(t("KTB.wheel.failAndGoOn"), { type: "fail", side }),
      createButton(t("KTB.wheel.extend"), { type: "side", side, deadline: battle.turn }),
    ],
  }));
}
