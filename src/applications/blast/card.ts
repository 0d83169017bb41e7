import { sendCommand } from "../../referee";
import { awaitsRelease, blastWorkflow } from "../../rules/blast/workflow";
import { isLive } from "../../rules/blast/state";
import { toActorRef, type ActorRef } from "../../rules/targeting/actor-ref";
import { t } from "../../foundry/text";
import { describeApprovalWait } from "../attack/card";
import { getExchangeKey } from "../../rules/exchange/linked-runs";
import { startExchangeFromAttack } from "../attack/launch";
import { listRollRequests, readPickedActor, type CardClick, type CardDefinition } from "../chat";
import { identifyInRun } from "../runs/card-definitions";
import { prepareBlastContext } from "./card-context";
import { isChoosing, togglePart, type BlastRun } from "./part-choice";

function listAwaitedNames(run: BlastRun): string[] {
  const { state } = run;
  if (awaitsRelease(state)) return [t("KTB.attack.theGm")];
  const choosers = isLive(state) ? state.targets.filter(isChoosing).map(({ party }) => party) : [];
  return [...listRollRequests(run), ...choosers].map(({ actor }) => {
    const { name, unseen } = identifyInRun(run, actor);
    return unseen ? t("KTB.attack.theGm") : name;
  });
}

async function fightOut({ key, whisper, state: { plan } }: BlastRun, by: ActorRef): Promise<void> {
  if (!plan?.source) return;
  const bomber = { ...toActorRef(plan.source.party), bomb: plan.source.weapon };
  await startExchangeFromAttack([by, bomber], null, { key: getExchangeKey(key), private: whisper.length > 0 });
}

async function intercept({ run, target }: CardClick<typeof blastWorkflow>): Promise<void> {
  const by = readPickedActor(target, run.state.plan?.source?.party);
  if (by && !(await sendCommand(run, { type: "intercept", by }))) await fightOut(run, by);
}

export const BLAST_CARD: CardDefinition<typeof blastWorkflow> = {
  workflow: blastWorkflow,
  attacker: ({ state }) => state.plan?.source?.party,
  template: "blast/card",
  title: () => t("KTB.blast.title"),
  participants: ({ plan, interceptor, targets }) => [
    ...targets.map(({ party }) => party),
    plan?.source?.party,
    interceptor,
  ],
  view(run) {
    const { state } = run;
    if (!state.plan) return {};
    return {
      subtitle: state.plan.charge.name || t("KTB.blast.explosion"),
      waiting: describeApprovalWait(state) ?? listAwaitedNames(run),
      live: state.interceptor !== null,
      context: prepareBlastContext(run, state.plan),
    };
  },
  clicks: {
    markPart({ run, data, target }) {
      const index = target.closest<HTMLElement>("[data-target]")?.dataset.target;
      const part = data.part;
      if (part) togglePart(run, Number(index), part);
    },
    intercept,
    fightOut: ({ run }) => run.state.interceptor && fightOut(run, toActorRef(run.state.interceptor)),
  },
  changes: {
    intercept,
    catch({ run, target }) {
      const who = readPickedActor(target, run.state.plan?.source?.party);
      return who && sendCommand(run, { type: "catch", who, zone: "core" });
    },
  },
};
