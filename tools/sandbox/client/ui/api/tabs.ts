import type { Data } from "../host";

export interface TabsConfig {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string | null;
  labelPrefix?: string | null;
}

export function describeTabs(config: TabsConfig, group: string, current: string | null): Record<string, Data> {
  const entries = config.tabs.map((tab): [string, Data] => {
    const active = tab.id === current;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    const label = tab.label ?? (config.labelPrefix ? `${config.labelPrefix}.${tab.id}` : undefined);
    return [tab.id, { ...tab, group, active, cssClass, label }];
  });
  return Object.fromEntries(entries);
}

export function showTab(content: HTMLElement, tab: string, group: string): void {
  const links = [...content.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"]`)];
  if (!links.some((link) => link.dataset.tab === tab)) {
    throw new Error(`No element inside ".tabs" has data-group "${group}" and data-tab "${tab}".`);
  }
  for (const element of [...links, ...content.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`)]) {
    element.classList.toggle("active", element.dataset.tab === tab);
  }
}
