import { Panel } from "../api/panel";
import { type Child, h } from "../dom";
import { type Data, host, translate } from "../host";

interface Tool {
  name: string;
  title: string;
  icon: string;
  order: number;
  button?: boolean;
  visible?: boolean;
  onChange?: (event: Event, active: boolean) => void;
}

/** The buttons that a system adds to the token controls. The sandbox has no icon font, so they show their initial. */
export class SceneControls extends Panel {
  static override DEFAULT_OPTIONS: Data = { id: "scene-controls", window: { frame: false, positioned: false } };

  protected draw(): Child[] {
    const tools: Record<string, Tool> = {};
    host.Hooks.callAll("getSceneControlButtons", { tokens: { name: "tokens", tools } });
    const buttons = Object.values(tools).filter(({ button, visible }) => button && visible !== false);
    return buttons
      .sort((a, b) => a.order - b.order)
      .map(({ title, onChange }) => {
        const label = translate(title);
        const onclick = (event: Event): void => onChange?.(event, true);
        return h("button", { type: "button", "aria-label": label, "data-tooltip-text": label, onclick }, label[0]);
      });
  }
}
