import { CONST } from "../../common/constants";
import type { Data } from "../../common/objects";
import { PERMISSIONS, isGM } from "../../common/permissions";
import type { Schema } from "../data/container-fields";
import { ColorField, ObjectField } from "../data/fields";
import type { Color } from "../data/scalar-fields";
import { game } from "../game";
import { violation } from "../session";
import type { TokenObject } from "../ui-bridge";
import type { Actor } from "./actor";
import { Document } from "./document";
import { ForeignDocumentField, common, image, name, number, text } from "./schema";

export class UserTargets extends Set<TokenObject> {
  get ids(): (string | null)[] {
    return [...this].map(({ id }) => id);
  }
}

export class User extends Document {
  static override documentName = "User";

  declare role: number;
  declare color: Color;
  declare hotbar: Record<string, string>;
  declare readonly character: Actor | null;
  active = false;
  viewedScene: string | null = null;
  readonly targets = new UserTargets();

  static override defineSchema(): Schema {
    return {
      ...common("User"),
      name: name(),
      role: number(1, { choices: Object.values(CONST.USER_ROLES) }),
      avatar: image(),
      character: new ForeignDocumentField("Actor"),
      color: new ColorField({ initial: "#888888" }),
      pronouns: text(),
      hotbar: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isTrusted(): boolean {
    return this.hasRole("TRUSTED");
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  hasRole(role: keyof typeof CONST.USER_ROLES | number, { exact = false } = {}): boolean {
    const wanted = typeof role === "number" ? role : CONST.USER_ROLES[role];
    return exact ? this.role === wanted : this.role >= wanted;
  }

  hasPermission(permission: string): boolean {
    return this.hasRole(PERMISSIONS[permission] ?? violation(`The permission ${permission} is not in the sandbox.`));
  }

  can(action: string): boolean {
    return action in CONST.USER_ROLES
      ? this.hasRole(action as keyof typeof CONST.USER_ROLES)
      : this.hasPermission(action);
  }

  broadcastActivity(activity: Data = {}): void {
    game.socket.emit("userActivity", activity);
  }

  getHotbarMacros(page = 1): { slot: number; macro: Document | null }[] {
    const slots = Array.from({ length: 10 }, (_, index) => (page - 1) * 10 + index + 1);
    return slots.map((slot) => ({ slot, macro: game.macros.get(this.hotbar[slot]) ?? null }));
  }

  assignHotbarMacro(
    macro: Document | null,
    slot: number | string | null,
    { fromSlot }: { fromSlot?: number } = {},
  ): Promise<this | undefined> {
    const target = String(
      slot ?? Array.from({ length: 50 }, (_, index) => index + 1).find((each) => !this.hotbar[each]),
    );
    const kept = Object.entries(this.hotbar).filter(([key]) => key !== target && key !== String(fromSlot));
    const hotbar = { ...Object.fromEntries(kept), ...(macro && { [target]: macro.id }) };
    return this.update({ hotbar }, { diff: false, recursive: false, noHook: true });
  }
}
