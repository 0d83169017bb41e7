import type { Subject } from "../../common/permissions";
import { CONFIG } from "../config";
import type { Schema } from "../data/container-fields";
import { game } from "../game";
import type { Actor } from "./actor";
import type { Combat } from "./combat";
import { Document } from "./document";
import { common, flag, image, number, reference, text } from "./schema";
import type { TokenDocument } from "./token";
import type { User } from "./user";

export class Combatant extends Document {
  static override documentName = "Combatant";

  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    const links = { actorId: reference(), tokenId: reference(), sceneId: reference() };
    return {
      ...common("Combatant"),
      ...links,
      name: text(),
      img: image(),
      initiative: number(null),
      hidden: flag(),
      defeated: flag(),
    };
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || game.i18n.localize("COMBAT.UnknownCombatant");
    this.img ||= this.token?.texture.src ?? this.actor?.img;
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  override get _subject(): Subject {
    return { ...super._subject, actor: game.actors.get(this.actorId)?._source };
  }

  get players(): User[] {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(String(CONFIG.specialStatusEffects.DEFEATED)));
  }
}
