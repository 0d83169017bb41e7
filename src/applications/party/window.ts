import { clamp, compact } from "es-toolkit";
import { findActor, snapshotActor, snapshotCharacter } from "../../documents/actor-snapshots";
import { getTemplatePath } from "../../foundry/system";
import { t } from "../../foundry/text";
import { STASH } from "../../rules/character/things";
import type { ButtonView } from "../api/buttons";
import { requestCheck } from "../check-request";
import { promptRest } from "../rest";
import { getActorRef } from "../targeting";
import { postAfterFight } from "../things/after-fight";
import { handOverDropped, readDropData } from "../things/drops";
import { GiveDialog } from "../things/give-dialog";
import { findPartyStash, findTaker, listPartyActors, take } from "../things/hand-over";
import { LiveWindow } from "../things/live-window";
import { prepareStash, type LootView } from "../things/loot";
import { prepareMember, type MemberView } from "./context";

/** In pixels. */
const MEMBER_WIDTH = 224;

interface PartyView {
  members: (MemberView & { canOpen: boolean })[];
  stash: (LootView & { uuid: string }) | null;
  stashButtons: ButtonView[];
  buttons: ButtonView[];
}

/** A button along the foot of the window. `run` gets the Wanderers whom this user owns. */
export interface PartyCommand {
  id: string;
  /** The key of its string. */
  label: string;
  isForPlayers?: boolean;
  run(actors: Actor.Implementation[]): unknown;
}

const commands: PartyCommand[] = [
  { id: "rest", label: "KTB.care.rest", isForPlayers: true, run: (actors) => promptRest({ actors }) },
  { id: "check", label: "KTB.contest.call", run: (actors) => requestCheck({ actors }) },
  { id: "afterFight", label: "KTB.things.afterFight.title", run: postAfterFight },
];

export function registerPartyCommand(command: PartyCommand): void {
  commands.push(command);
}

async function createStash(): Promise<void> {
  const data = {
    name: t("KTB.partyWindow.stash"),
    type: STASH,
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
  };
  if (!findPartyStash()) await Actor.implementation.create(data as unknown as Actor.CreateData);
}

async function putInStash(): Promise<void> {
  const [stash, from] = [findPartyStash(), findTaker()];
  if (stash && from) await new GiveDialog(from, { to: getActorRef(stash) }).open();
}

function listStashButtons(stash: Actor.Implementation | undefined): ButtonView[] {
  if (!stash) return game.user.isGM ? [{ label: t("KTB.partyWindow.createStash"), action: "createStash" }] : [];
  return [
    { label: t("KTB.partyWindow.putIn"), action: "putInStash", cssClass: "ktb-chip" },
    { label: t("KTB.partyWindow.openStash"), action: "openSheet", cssClass: "ktb-chip", data: { actor: stash.uuid } },
  ];
}

function onDrop(event: DragEvent): void {
  const place = (event.target as Element).closest<HTMLElement>("[data-holder]");
  const actor = findActor(place?.dataset.holder ?? "");
  if (actor) handOverDropped(readDropData(event), getActorRef(actor), event);
}

/** How everyone is faring, and what they share. */
export class PartyWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "ktb-party-window",
    window: { title: "KTB.partyWindow.title", resizable: true },
    actions: {
      createStash,
      putInStash,
      take: (_event: Event, { dataset }: HTMLElement) => take(dataset),
      openSheet: (_event: Event, { dataset }: HTMLElement) => void findActor(dataset.actor ?? "")?.sheet?.render(true),
      runCommand: (_event: Event, { dataset }: HTMLElement) =>
        void commands.find(({ id }) => id === dataset.command)?.run(listPartyActors().filter(({ isOwner }) => isOwner)),
    },
  };

  static override PARTS = { party: { template: getTemplatePath("party/window"), scrollable: [".ktb-party-scroll"] } };

  override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", onDrop);
  }

  override async _prepareContext(): Promise<PartyView> {
    const stash = findPartyStash();
    const members = listPartyActors().map((actor) => {
      const character = snapshotCharacter(actor);
      return character && { ...prepareMember(character, game.time.worldTime), canOpen: actor.visible };
    });
    return {
      members: compact(members),
      stash: stash ? { ...prepareStash(snapshotActor(stash), getActorRef(stash)), uuid: stash.uuid } : null,
      stashButtons: listStashButtons(stash),
      buttons: commands
        .filter(({ isForPlayers }) => isForPlayers || game.user.isGM)
        .map(({ id, label }) => ({ label: t(label), action: "runCommand", data: { command: id } })),
    };
  }
}

export async function openParty(): Promise<void> {
  const open = foundry.applications.instances.get(PartyWindow.DEFAULT_OPTIONS.id);
  const width = clamp(listPartyActors().length, 2, 5) * MEMBER_WIDTH + 50;
  await (open ?? new PartyWindow({ position: { width } })).render({ force: true });
}
