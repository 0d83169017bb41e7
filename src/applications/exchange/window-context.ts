import { LIMITS } from "../../rules/limits";
import { prepareFooterContext, type FooterView } from "./footer";
import { prepareGmPanelContext, type GmPanelView } from "./gm-panel";
import { prepareHeaderContext, type HeaderView } from "./header";
import type { WindowLayout } from "./layout";
import { prepareMiddleContext, type MiddleView } from "./middle";
import { prepareSideContext, type SideView } from "./sides";
import type { UserContext } from "./user-context";

/** One view model for each part of the exchange window. */
export interface WindowView {
  limits: typeof LIMITS;
  header: HeaderView;
  near: SideView | null;
  middle: MiddleView;
  far: SideView | null;
  gmPanel: GmPanelView | null;
  footer: FooterView;
}

export function prepareWindowContext(view: UserContext, layout: WindowLayout): WindowView {
  const { session, formState, near, far } = view;
  return {
    limits: LIMITS,
    header: prepareHeaderContext(view, layout),
    near: near ? prepareSideContext(view, near) : null,
    middle: prepareMiddleContext(view),
    far: far ? prepareSideContext(view, far) : null,
    gmPanel: session.gm && formState.hand ? prepareGmPanelContext(view) : null,
    footer: prepareFooterContext(view),
  };
}
