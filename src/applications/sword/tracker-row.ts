/** One combatant's row in the Sword's tracker. */
import { t } from "../../foundry/text";
import { isVisible, listOpenRuns, world, type WorkflowRun } from "../../referee";
import { actsAlone, toCharacter } from "../../rules/character/character";
import { listReadiedWeapons } from "../../rules/character/weapons";
import type { CheckRequest } from "../../rules/checks/request";
import { exchangeWorkflow } from "../../rules/exchange/workflow";
import type { Intention } from "../../rules/sword/goon-intentions";
import { findLastDeclaration } from "../../rules/sword/repeat";
import { findOutReason, listCombatants } from "../../rules/sword/roster";
import { getCurrentCut, listDeclarations, type Sword } from "../../rules/sword-state/state";
import type { ButtonView } from "../api/buttons";
import { answersForActor, listRollRequests } from "../chat";
import { attackerName } from "../chat/frame";
import { isCheck } from "../chat/rolls";
import { createDodgeAllButton, listShotsToDodge } from "../shot/dodge-all";
import type { CombatantRow } from "../sidebar";
import { describeDeclaration } from "./labels";
import { prepareVitals, type ExchangeStatusView, type VitalsView } from "./row-status";

const ROLL_CLASS = "ktb-chip is-on";

interface DeclareForm {
  /** It changes in each Cut and once they have acted, which resets whether the form is open. */
  key: string;
  open: boolean;
  /** Again, and an attack with each weapon in hand. */
  buttons: ButtonView[];
  text: string;
  textLabel: string;
}

export interface SwordRow extends CombatantRow {
  state?: string;
  /** What they have declared in this Cut. `hint` stands in while there is nothing. */
  summary?: { declarations: string[]; hint: string; isBlocked: boolean };
  form?: DeclareForm | null;
  rolls?: ButtonView[];
  vitals?: VitalsView | null;
  exchange?: ExchangeStatusView;
}

interface WantedCheck {
  run: WorkflowRun;
  request: CheckRequest;
}

/** What is worked out once for all the rows. Actors are named by uuid. */
export interface RowFacts {
  intentions: readonly Intention[];
  /** Those who would get no nearer to their targets if the Cut closed now. */
  blocked: ReadonlySet<string>;
  exchanges: ReadonlyMap<string, ExchangeStatusView>;
  checks: readonly WantedCheck[];
}

/** The Checks that cards other than an exchange's are waiting for. */
export function listWantedChecks(): WantedCheck[] {
  const runs = listOpenRuns().filter((run) => run.workflow.kind !== exchangeWorkflow.kind && isVisible(run));
  return runs.flatMap((run) =>
    listRollRequests(run)
      .filter(isCheck)
      .map((request) => ({ run, request })),
  );
}

function createRollButton({ run, request }: WantedCheck): ButtonView {
  const check = t(`KTB.check.${request.kind}`);
  const name = attackerName(run, request);
  return {
    action: "roll",
    label: name ? t("KTB.sword.rollAgainst", { check, name }) : check,
    icon: "dice",
    cssClass: ROLL_CLASS,
    data: { card: run.key, request: request.id },
  };
}

/** The chat log shares the sidebar with the tracker, so the rolls that its cards wait for are offered here too. */
function listRollButtons(actor: string, checks: readonly WantedCheck[]): ButtonView[] {
  const own = checks.filter(({ request }) => request.actor === actor);
  const shots = own.length > 1 ? listShotsToDodge(actor) : [];
  const dodgeAll = createDodgeAllButton(shots, ROLL_CLASS);
  if (!dodgeAll) return own.map(createRollButton);
  return [dodgeAll, ...own.filter(({ run }) => !shots.some(({ key }) => key === run.key)).map(createRollButton)];
}

function listAttackButtons(actor: string, rowId: string): ButtonView[] {
  const character = toCharacter(world.actor(actor));
  if (!character) return [];
  const button = { action: "attack", cssClass: "ktb-chip" };
  const weapons = listReadiedWeapons(character).map(({ id, name }) => ({
    ...button,
    label: name,
    data: { weapon: id, key: `attack-${rowId}-${id}` },
  }));
  return [...weapons, { ...button, label: t("KTB.common.emptyHand"), data: { key: `fist-${rowId}` } }];
}

function prepareDeclareForm(sword: Sword, { id, name }: CombatantRow, actor: string): DeclareForm {
  const character = toCharacter(world.actor(actor));
  const declarations = listDeclarations(getCurrentCut(sword), actor);
  const hasActed = declarations.length > 0;
  const open = !hasActed && answersForActor(actor) && !(character && actsAlone(character));
  const buttons = listAttackButtons(actor, id);
  const last = hasActed ? null : findLastDeclaration(sword, actor);
  if (last) {
    buttons.unshift({
      action: "repeat",
      label: t("KTB.sword.again", { deed: describeDeclaration(sword, last) }),
      icon: "again",
      cssClass: "ktb-chip ktb-sword-again",
      data: { key: `again-${id}` },
    });
  }
  return {
    key: `${sword.key} ${sword.played.length} ${actor} ${open}`,
    open,
    buttons,
    text: declarations.find(({ kind }) => kind === "words")?.text ?? "",
    textLabel: t("KTB.sword.say", { name }),
  };
}

function describeIdleness(
  sword: Sword,
  outReason: string | null | undefined,
  intention: Intention | undefined,
  isBlocked: boolean,
): string {
  if (intention && isBlocked) return t("KTB.sword.deed.blocked", { target: intention.target.name });
  if (intention?.kind === "art") return t("KTB.sword.will.art", { art: intention.name });
  if (intention) return t(`KTB.sword.will.${intention.kind}`, { target: intention.target.name });
  if (outReason) return t(`KTB.sword.out.${outReason}`);
  return t(sword.stage === "open" ? "KTB.sword.yetToAct" : "KTB.sword.didNothing");
}

export function prepareSwordRow(
  sword: Sword,
  row: CombatantRow,
  { intentions, blocked, exchanges, checks }: RowFacts,
): SwordRow {
  const { actor, owned } = row;
  if (!actor) return row;
  const combatant = listCombatants(world, sword).find(({ id }) => id === row.id);
  const outReason = combatant && findOutReason(world, combatant);
  const declarations = listDeclarations(getCurrentCut(sword), actor).map((each) =>
    describeDeclaration(sword, each, blocked.has(actor)),
  );
  const intention = intentions.find(({ goon }) => goon.actor === actor);
  const canDeclare = sword.stage === "open" && !outReason;
  const activity = canDeclare && declarations.length === 0 ? "is-active" : "";
  return {
    ...row,
    state: outReason ? "is-out" : activity,
    summary: {
      declarations: outReason ? [] : declarations,
      isBlocked: blocked.has(actor),
      hint: describeIdleness(sword, outReason, intention, blocked.has(actor)),
    },
    vitals: prepareVitals(actor),
    exchange: outReason ? undefined : exchanges.get(actor),
    form: canDeclare && owned ? prepareDeclareForm(sword, row, actor) : null,
    rolls: owned && answersForActor(actor) ? listRollButtons(actor, checks) : [],
  };
}
