/** The card after a fight. */
import { compact } from "es-toolkit";
import { SYSTEM_ID } from "../../foundry/system";
import { render } from "../../foundry/templates";
import { joinLabel, t } from "../../foundry/text";
import { getPath } from "../../engine/workflow/paths";
import { startRun, world, type WorkflowRun } from "../../referee";
import { afterFightWorkflow, listFates, type Fate } from "../../rules/things/after-fight";
import { listLoot } from "../../rules/character/things";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import type { ButtonView } from "../api/buttons";
import type { CardDefinition } from "../runs/card-definitions";
import { listWoundLines, type WoundsView } from "../chat/wounds";
import { getActorRef, getTokenRefs, identify, joinNames, listCandidates, numberNamesakes } from "../targeting";
import { take } from "./hand-over";
import { prepareLoot, type LootView } from "./loot";

type Run = WorkflowRun<typeof afterFightWorkflow>;

interface AfterFightView {
  lists: { title: string; names: string }[];
  wanderers: WoundsView[];
  piles: LootView[];
  save: ButtonView | null;
}

function prepareAfterFight({ key, state, voided }: Run): AfterFightView {
  const fates = state.begun?.fates ?? [];
  const names = numberNamesakes(fates.map(({ who }) => identify(who))).map(({ publicName, name, hidden }) =>
    hidden ? publicName : name,
  );
  const listNames = (wanted: "dead" | "givenUp"): AfterFightView["lists"] => {
    const some = names.filter((_name, index) => fates[index]?.fate === wanted);
    return some.length > 0 ? [{ title: t(`KTB.things.afterFight.${wanted}`), names: joinNames(some) }] : [];
  };
  const wanderers = fates.flatMap(({ wounds, fate }, index) => {
    if (!wounds || fate === "dead") return [];
    const lines = wounds.length > 0 ? listWoundLines(wounds) : [{ text: t("KTB.things.afterFight.unhurt") }];
    return { name: names[index] ?? "", lines };
  });
  return {
    lists: [...listNames("dead"), ...listNames("givenUp")],
    wanderers,
    piles: voided
      ? []
      : prepareLoot(
          fates.map(({ who }) => who),
          key,
        ),
    save: game.user.isGM && !voided ? { label: t("KTB.things.afterFight.save"), action: "saveToJournal" } : null,
  };
}

/** One entry for each card: a second press opens it again. */
async function saveToJournal(run: Run): Promise<void> {
  const title = t("KTB.things.afterFight.title");
  const name = canvas.scene ? joinLabel(title, canvas.scene.name) : title;
  const content = await render("things/after-fight-journal", prepareAfterFight(run));
  const data = {
    name,
    pages: [{ name, type: "text", text: { content } }],
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
    flags: { [SYSTEM_ID]: { afterFight: run.key } },
  };
  const saved = game.journal.find((entry) => getPath(entry, `flags.${SYSTEM_ID}.afterFight`) === run.key);
  const entry = saved ?? (await JournalEntry.implementation.create(data as unknown as JournalEntry.CreateData));
  void entry?.sheet?.render(true);
}

export const AFTER_FIGHT_CARD: CardDefinition<typeof afterFightWorkflow> = {
  workflow: afterFightWorkflow,
  template: "things/after-fight",
  title: () => t("KTB.things.afterFight.title"),
  participants: ({ begun }) => begun?.fates.map(({ who }) => who) ?? [],
  view: (run) => ({ context: prepareAfterFight(run), live: true }),
  clicks: { take: ({ data }) => take(data), saveToJournal: ({ run }) => saveToJournal(run) },
};

/** For a fight that had no tracker: everyone on the scene in view. */
export async function postAfterFight(): Promise<void> {
  const fighters = listCandidates(undefined, () => true).map(({ who }) => who);
  await startRun(afterFightWorkflow, { fighters }, { private: false });
}

function leftSomething({ who, fate }: Fate): boolean {
  const actor = world.actor(who.actor);
  return fate !== "standing" || (!!actor && listLoot(actor).things.length > 0);
}

/** A fight that leaves nobody beaten and nothing dropped gets no card. */
export function postAfterFightOf(combat: Combat.Implementation): void {
  if (!game.ready || !game.user.isActiveGM || !combat.started) return;
  const fighters = combat.combatants.contents
    .filter(({ hidden }) => !hidden)
    .flatMap(({ token, actor }): ActorRef[] => (token ? getTokenRefs(token) : compact([actor]).map(getActorRef)));
  if (!listFates(world, fighters).some(leftSomething)) return;
  void startRun(afterFightWorkflow, { fighters }, { key: `afterFight_${combat.id}`, private: false, quiet: true });
}
