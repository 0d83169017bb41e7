import { getTemplatePath } from "./system";

let loading: Promise<unknown> = Promise.resolve();

/** Call during `init`. `{"ktb-figure": "components/figure"}` lets any template say `{{> ktb-figure}}`. */
export function registerPartials(partials: Record<string, string>): void {
  const paths = Object.fromEntries(Object.entries(partials).map(([id, name]) => [id, getTemplatePath(name)]));
  loading = Promise.all([loading, foundry.applications.handlebars.loadTemplates(paths)]);
}

/** Foundry does not wait for `init`, so the first chat cards may be drawn before the partials have arrived. */
export async function waitForPartials(): Promise<void> {
  await loading;
}

/** Renders `templates/<name>.hbs`. */
export async function render(name: string, context: object): Promise<string> {
  await waitForPartials();
  return foundry.applications.handlebars.renderTemplate(getTemplatePath(name), { ...context });
}
