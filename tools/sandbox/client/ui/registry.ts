import type { ApplicationV2 } from "./api/application";
import type { Sidebar } from "./sidebar/sidebar";
import type { Notifications } from "./ux/notifications";

/** `foundry.applications.instances`: every rendered application, by id. */
export const instances = new Map<string, ApplicationV2>();

/** The global `ui`. Its members are undefined until the interface starts, after the `setup` hook. */
export const ui: {
  [name: string]: unknown;
  notifications?: Notifications;
  activeWindow?: ApplicationV2;
  sidebar?: Sidebar;
} = Object.fromEntries(
  "notifications activeWindow context sidebar chat combat scenes actors items journal tables compendium settings controls hotbar players"
    .split(" ")
    .map((name) => [name, undefined]),
);
