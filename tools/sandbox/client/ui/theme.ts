import { host } from "./host";

interface UiConfig {
  colorScheme?: { applications?: string; interface?: string };
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function uiConfig(): UiConfig {
  return host.game.settings.get("core", "uiConfig") as UiConfig;
}

/** The theme that the user chose, or "" to follow the browser. */
export function chosenTheme(): string {
  return uiConfig().colorScheme?.applications ?? "";
}

function applyTheme(): void {
  const { applications, interface: chrome } = uiConfig().colorScheme ?? {};
  const themed = [
    [document.body, applications],
    [document.getElementById("interface"), chrome],
  ] as const;
  for (const [element, theme] of themed) {
    element?.classList.remove("theme-dark", "theme-light");
    element?.classList.add(`theme-${theme || (prefersDark.matches ? "dark" : "light")}`);
  }
}

export async function chooseTheme(theme: string): Promise<void> {
  await host.game.settings.set("core", "uiConfig", {
    ...uiConfig(),
    colorScheme: { applications: theme, interface: theme },
  });
  applyTheme();
}

export function startTheme(): void {
  applyTheme();
  prefersDark.addEventListener("change", applyTheme);
  host.Hooks.on("clientSettingChanged", (key: string) => key === "core.uiConfig" && applyTheme());
}
