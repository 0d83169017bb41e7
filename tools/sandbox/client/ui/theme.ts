import { host } from "./host";

interface UiConfig {
  colorScheme?: { applications?: string; interface?: string };
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** A link may name the theme, which then holds until the browser's preference changes. */
let fallback = new URLSearchParams(location.search).get("theme");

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
    element?.classList.add(`theme-${theme || fallback || (prefersDark.matches ? "dark" : "light")}`);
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
  prefersDark.addEventListener("change", () => {
    fallback = null;
    applyTheme();
  });
  host.Hooks.on("clientSettingChanged", (key: string) => key === "core.uiConfig" && applyTheme());
}
