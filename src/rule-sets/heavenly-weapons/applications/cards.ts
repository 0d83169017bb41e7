import {
  answersForActor,
  identify,
  joinNames,
  postDice,
  registerCard,
  sendCommand,
  world,
  type StateOf,
  type WorkflowRun,
} from "../../../api/toolkit/applications";
import { t } from "../../../api/toolkit/data";
import type { Participant, RollRequest } from "../../../api/toolkit/rules";
import { WarRoll } from "../dice/war-roll";
import { attackWorkflow } from "../rules/attack";
import { battleWorkflow, listStandingForces, listVictors } from "../rules/battle";
import type { Battle } from "../rules/battle-state";
import { declarationWorkflow } from "../rules/declaration";
import type { WarDeclaration } from "../rules/declaration-state";
import { TARGET_NUMBER, type WarRequest } from "../rules/dice";
import type { Guard } from "../rules/force";
import { warRestWorkflow } from "../rules/rest";
import { findChooser, prepareAttackCard } from "./attack-card";
import { prepareClock, readCharmUses, type ClockView } from "./context";

const WAR_ROLLS = {
  roll(run: WorkflowRun, request: RollRequest): Promise<void> {
    const { pools, purpose } = request as WarRequest;
    const formula = pools.map((dice) => `${dice}d10cs>=${TARGET_NUMBER}`).join(" + ");
    return postDice(run, request, new WarRoll(formula, {}, { purpose } as object));
  },
  rollLabel: (_run: WorkflowRun, request: RollRequest): string =>
    t(`KTB.heavenly.purpose.${(request as WarRequest).purpose}`),
};

interface DeclarationCardView {
  name: string;
  /** Null for those who may not see the force. */
  details: { charms: WarDeclaration["charms"]; summary: string } | null;
}

function prepareDeclarationCard({ who, charms, surcharge, motes }: WarDeclaration): DeclarationCardView {
  const { name, unseen } = identify(who);
  return { name, details: unseen ? null : { charms, summary: t("KTB.heavenly.declared", { surcharge, motes }) } };
}

/** Null until somebody has won. */
export function describeVictory(battle: Battle): string | null {
  const victors = battle.stage === "over" ? battle.victors : listVictors(battle, world);
  if (victors.length === 0) return null;
  return t("KTB.heavenly.won", { names: joinNames(victors.map((victor) => identify(victor).name)) });
}

interface BattleCardView {
  clock: ClockView;
  status: string;
}

function prepareBattleCard(battle: Battle): BattleCardView {
  return { clock: prepareClock(battle), status: describeVictory(battle) ?? t(`KTB.heavenly.stage.${battle.stage}`) };
}

function listBattleParticipants({ combat }: Battle): Participant[] {
  const combatants = world.document(combat)?.combatants ?? [];
  return combatants.flatMap(({ actor, name, hidden }) => (actor ? { actor, name, hidden } : []));
}

/** A name for each action that waits for this user. A force that has fallen or left the Combat has none. */
function listAwaitedActions(battle: Battle): string[] {
  const standing = listStandingForces(battle, world).map(({ uuid }) => uuid);
  return battle.members
    .filter(({ actor, acting }) => acting && standing.includes(actor) && answersForActor(actor))
    .map(({ actor, actions }) => actor + actions);
}

function describeRest({ begun, regained }: StateOf<typeof warRestWorkflow>): string[] {
  return (begun?.champions ?? []).flatMap((champion, index) => {
    const { name, unseen } = identify(champion);
    return unseen || !regained ? [] : t("KTB.heavenly.regained", { name, motes: regained[index] ?? 0 });
  });
}

export function registerWarCards(): void {
  registerCard<typeof attackWorkflow>({
    ...WAR_ROLLS,
    workflow: attackWorkflow,
    template: "rule-sets/heavenly-weapons/attack",
    title: () => t("KTB.heavenly.attack"),
    participants: ({ attacker, target }) => [attacker, target],
    view({ state }) {
      const chooser = findChooser(state);
      return { context: prepareAttackCard(state), waiting: chooser ? [identify(chooser).name] : undefined };
    },
    asks({ state }) {
      const chooser = findChooser(state);
      return chooser && answersForActor(chooser.actor) ? [state.stage] : [];
    },
    clicks: {
      answer: ({ run, data, card }) => sendCommand(run, { guard: data.guard as Guard, uses: readCharmUses(card) }),
    },
  });
  registerCard({
    workflow: declarationWorkflow,
    template: "rule-sets/heavenly-weapons/declaration",
    title: () => t("KTB.heavenly.declaration"),
    view: ({ state }) => ({ context: prepareDeclarationCard(state) }),
  });
  registerCard<typeof battleWorkflow>({
    ...WAR_ROLLS,
    workflow: battleWorkflow,
    template: "rule-sets/heavenly-weapons/battle",
    title: () => t("KTB.heavenly.battle"),
    participants: listBattleParticipants,
    view: ({ state }) => ({ context: prepareBattleCard(state) }),
    asks: ({ state }) => listAwaitedActions(state),
  });
  registerCard({
    workflow: warRestWorkflow,
    template: "rule-sets/heavenly-weapons/rest",
    title: () => t("KTB.heavenly.rest"),
    view: ({ state }) => ({ context: { lines: describeRest(state) } }),
  });
}
