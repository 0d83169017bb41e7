import Handlebars from "handlebars";

/** Finds each `{{name}}` that stands alone, unless it is a block's parameter or a helper of ours. */
class BareNames extends Handlebars.Visitor {
  readonly found: hbs.AST.PathExpression[] = [];
  #parameters: string[] = [];

  override Program(program: hbs.AST.Program): void {
    const outer = this.#parameters;
    this.#parameters = outer.concat(program.blockParams ?? []);
    super.Program(program);
    this.#parameters = outer;
  }

  override MustacheStatement(mustache: hbs.AST.MustacheStatement): void {
    const path = mustache.path as hbs.AST.PathExpression;
    if (path.type !== "PathExpression" || mustache.params.length > 0 || mustache.hash) return;
    const isBare = /^@?[\w-]+$/.test(path.original) && !/^(this$|ktb[A-Z])/.test(path.original);
    if (isBare && !this.#parameters.includes(path.original)) this.found.push(path);
  }
}

/**
 * Handlebars prefers a helper to a field of the same name, and all of a world's modules share its helpers. So
 * `{{count}}` ships as `{{this.count}}` and `{{@index}}` as `{{@this.index}}`, which can only be fields.
 */
export function scopeFields(source: string): string {
  const names = new BareNames();
  names.accept(Handlebars.parse(source));
  const lines = source.split("\n");
  const lastFirst = names.found.toSorted((a, b) => b.loc.start.column - a.loc.start.column);
  for (const { loc, data } of lastFirst) {
    const [row, column] = [loc.start.line - 1, loc.start.column + Number(data)];
    const line = lines[row] ?? "";
    lines[row] = `${line.slice(0, column)}this.${line.slice(column)}`;
  }
  return lines.join("\n");
}
