import { type Attributes, h, svg } from "./dom";

const PATHS = {
  chat: "M4 5h16v11H11l-5 4v-4H4z",
  combat: "M4 4l13 13M20 4L7 17M14 19l5-5M5 14l5 5M17 17l3 3M7 17l-3 3",
  scenes: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  actors: "M12 4a4 4 0 100 8 4 4 0 000-8zM4 21c0-8 16-8 16 0",
  items: "M4 8h16v12H4zM9 8V4h6v4M4 13h16",
  journal: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  tables: "M4 5h16v14H4zM4 10h16M4 14.500h16M9 5v14",
  compendium: "M4 4h4v16H4zM8 7h4v13H8zM14 6l3.500-1L21 19l-3.500 1z",
  settings: "M4 7h16M4 12h16M4 17h16M9 5v4M16 10v4M8 15v4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  hidden: "M3 12c5-8 13-8 18 0-5 8-13 8-18 0zM4 20L20 4",
  target: "M12 6a6 6 0 100 12 6 6 0 000-12zM12 2v7M12 15v7M2 12h7M15 12h7",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  plus: "M12 5v14M5 12h14",
} as const;

export type Icon = keyof typeof PATHS;

export function iconButton(icon: Icon, label: string, attributes: Attributes = {}): HTMLButtonElement {
  return h(
    "button",
    { type: "button", class: "sandbox-icon", "aria-label": label, "data-tooltip-text": label, ...attributes },
    svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[icon] })),
  );
}
