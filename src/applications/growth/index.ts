import { t } from "../../foundry/text";
import { growthWorkflow } from "../../rules/growth/workflow";
import { registerSheetButton } from "../api/sheet-extensions";
import { registerCard } from "../chat";
import { identifyInRun } from "../runs/card-definitions";
import { registerPartyCommand } from "../party/window";
import { describeEntry } from "../sheets/context/growth";
import { getActorRef } from "../targeting";
import { AwardDialog } from "./award-dialog";
import { GrowthWindow } from "./window";

interface GrowthCardView {
  lines: { text: string; left: string; sidhi: string | null }[];
  isLanded: boolean;
}

function promptAward(actors: readonly Actor.Implementation[]): Promise<void> {
  return new AwardDialog(actors.map(getActorRef)).open();
}

async function openGrowth(actor: Actor.Implementation): Promise<void> {
  const who = getActorRef(actor);
  const open = foundry.applications.instances.get(GrowthWindow.getId(who));
  await (open ?? new GrowthWindow(who)).render({ force: true });
}

function canGrow(actor: Actor.Implementation): boolean {
  return actor.type === "wanderer" && !actor.pack;
}

export function registerGrowth(): void {
  registerCard({
    workflow: growthWorkflow,
    template: "growth/card",
    title: ({ begun }) => t(`KTB.growth.title.${begun?.terms.verb ?? "award"}`),
    participants: ({ begun }) => begun?.party ?? [],
    view(run) {
      const { begun, results, landed } = run.state;
      const lines = (results ?? []).map(({ actor, entry, xp, sidhi }) => {
        const { name } = identifyInRun(run, actor);
        const data = { name, what: describeEntry(entry), xp: Math.abs(entry.xp) };
        return {
          text: t(`KTB.growth.line.${begun?.terms.verb ?? "award"}`, data),
          left: t("KTB.growth.unspent", { xp }),
          sidhi: sidhi === null ? null : t("KTB.growth.sidhi", { name, sidhi }),
        };
      });
      const context: GrowthCardView = { lines, isLanded: landed };
      return { subtitle: begun?.terms.verb === "award" ? begun.terms.reason : undefined, context };
    },
  });
  registerPartyCommand({ id: "award", label: "KTB.growth.award", run: promptAward });
  registerSheetButton({
    id: "spendXp",
    label: "KTB.growth.spend",
    icon: "icons/upgrade.svg",
    order: 70,
    visible: canGrow,
    run: openGrowth,
  });
  registerSheetButton({
    id: "awardXp",
    label: "KTB.growth.award",
    icon: "icons/laurels.svg",
    order: 71,
    visible: (actor) => game.user.isGM && canGrow(actor),
    run: (actor) => promptAward([actor]),
  });
}
