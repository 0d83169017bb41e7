import Handlebars from "handlebars";
import combatFooter from "../templates/combat-footer.hbs?raw";
import combatHeader from "../templates/combat-header.hbs?raw";
import combatTracker from "../templates/combat-tracker.hbs?raw";
import formFooter from "../templates/form-footer.hbs?raw";
import rollTooltip from "../templates/roll-tooltip.hbs?raw";
import roll from "../templates/roll.hbs?raw";
import tabNavigation from "../templates/tab-navigation.hbs?raw";

type Template = Handlebars.TemplateDelegate;

/** Our own markup, at the paths by which a system may ask for Foundry's. */
const CORE: Record<string, string | undefined> = {
  "templates/generic/tab-navigation.hbs": tabNavigation,
  "templates/generic/form-footer.hbs": formFooter,
  "templates/sidebar/tabs/combat/header.hbs": combatHeader,
  "templates/sidebar/tabs/combat/tracker.hbs": combatTracker,
  "templates/sidebar/tabs/combat/footer.hbs": combatFooter,
  "templates/dice/roll.hbs": roll,
  "templates/dice/tooltip.hbs": rollTooltip,
};

const compiled = new Map<string, Promise<Template>>();

async function compile(path: string): Promise<Template> {
  let source = CORE[path];
  if (source === undefined) {
    const response = /^(systems|modules)\/.+\.(hbs|html)$/.test(path) ? await fetch(`/${path}`) : undefined;
    if (!response?.ok) throw new Error(`There is no template at "${path}".`);
    source = await response.text();
  }
  return Handlebars.compile(source, { preventIndent: true });
}

/** A template becomes a partial only once it has been loaded. */
export async function getTemplate(path: string, id = path): Promise<Template> {
  const pending = compiled.get(path) ?? compile(path);
  compiled.set(path, pending);
  const template = await pending;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
