/** Foundry's `ALLOWED_HTML_TAGS` and `ALLOWED_HTML_ATTRIBUTES`, less embedded frames and its custom form elements. */
const words = (list: string): string[] => list.split(/\s+/);

export const ALLOWED_TAGS =
  words(`header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote
    summary details span code pre a label abbr cite mark q ruby rp rt small time var kbd samp dfn sub sup strong em b i
    u s del ins ol ul li dl dd dt menu table thead tbody tfoot tr th td col colgroup form input select option button
    datalist fieldset legend meter optgroup progress textarea output figure figcaption caption img video map area track
    picture source audio`);

export const ALLOWED_ATTRIBUTES: Record<string, string[]> = {
  "*": words(
    "class data-* id title style draggable aria-* tabindex dir hidden inert role is lang popover translate autofocus",
  ),
  a: words("href name target rel"),
  blockquote: ["cite"],
  button: words("disabled name type value"),
  col: ["span"],
  colgroup: ["span"],
  details: words("name open"),
  fieldset: ["disabled"],
  form: ["name"],
  img: words("height src width usemap sizes srcset alt"),
  input: words(
    "checked disabled name value placeholder type alt height list max min readonly size src step width required",
  ),
  label: ["for"],
  li: ["value"],
  meter: words("value min max low high optimum"),
  ol: words("reversed start type"),
  optgroup: words("disabled label"),
  option: words("disabled selected label value"),
  progress: words("max value"),
  select: words("name disabled multiple size required"),
  td: words("colspan headers rowspan"),
  textarea: words("rows cols disabled name readonly wrap required"),
  th: words("abbr colspan headers rowspan scope sorted"),
  time: ["datetime"],
};

export const ALLOWED_SCHEMES = words("http https data mailto");
