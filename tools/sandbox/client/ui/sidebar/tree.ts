import { type Child, h } from "../dom";
import type { Doc } from "../host";
import { setDragData } from "../ux/drag-drop";

export interface Entry {
  id: string;
  uuid: string;
  name: string;
  img?: string | null;
  folder?: string | null;
}

interface Tree {
  documentName: string;
  entries: Entry[];
  folders: Doc[];
  open(entry: Entry): unknown;
}

const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name);

function entryRow(tree: Tree, entry: Entry): HTMLElement {
  return h(
    "li",
    {
      class: "directory-item entry document",
      draggable: "true",
      "data-entry-id": entry.id,
      ondragstart: (event: DragEvent) => setDragData(event, { type: tree.documentName, uuid: entry.uuid }),
      onclick: () => tree.open(entry),
    },
    entry.img && h("img", { class: "thumbnail", src: entry.img, alt: "", draggable: "false" }),
    h("button", { type: "button", class: "entry-name" }, entry.name),
  );
}

function branch(tree: Tree, parentId: string | null): Child[] {
  const known = (id?: string | null): string | null => tree.folders.find((folder) => folder.id === id)?.id ?? null;
  const folderRow = (folder: Doc): HTMLElement => {
    const contents = h("ol", { class: "subdirectory plain" }, ...branch(tree, folder.id));
    const details = h("details", { open: true }, h("summary", {}, folder.name), contents);
    return h("li", { class: "directory-item folder", "data-folder-id": folder.id }, details);
  };
  const folders = tree.folders.filter((folder) => known(folder._source.folder as string | null) === parentId);
  const entries = tree.entries.filter((entry) => known(entry.folder) === parentId);
  return [
    ...folders.sort((a, b) => a.sort - b.sort || byName(a, b)).map(folderRow),
    ...entries.sort(byName).map((entry) => entryRow(tree, entry)),
  ];
}

/** Entries in their folders, for a directory or a compendium. Each opens on a click and can be dragged. */
export function treeList(tree: Tree): HTMLElement {
  return h("ol", { class: "directory-list plain" }, ...branch(tree, null));
}

export function searchBox(label: string, list: HTMLElement): HTMLElement {
  const input = h("input", { type: "search", "aria-label": label, placeholder: label });
  input.addEventListener("input", () => {
    for (const row of list.querySelectorAll<HTMLElement>(".directory-item").values().toArray().reverse()) {
      const found = row.textContent.toLowerCase().includes(input.value.toLowerCase());
      row.hidden = row.matches(".folder") ? !row.querySelector(".entry:not([hidden])") : !found;
    }
  });
  return input;
}
