/** The context of `{{> ktb-button}}`. All text is ready to show. */
export interface ButtonView {
  label: string;
  /** The handler's name, as `data-action`. */
  action: string;
  /** More `data-*` attributes, by their names without the prefix. */
  data?: Record<string, string | number>;
  /** Such as `ktb-primary` or `ktb-quiet`. */
  cssClass?: string;
  /** The name of one of our icons, such as `dice`. */
  icon?: string;
  /** Shows the icon alone. The label becomes the accessible name and the tooltip. */
  iconOnly?: boolean;
  tooltip?: string;
  /** The accessible name, where the label alone would not say enough. */
  ariaLabel?: string;
  /** Makes it a toggle, pressed or not. */
  pressed?: boolean;
  /** A disabled button stays focusable, so that the keyboard can reach its tooltip. */
  disabled?: boolean;
}

/** A button that sends a command to the run that its card, tracker or window shows. */
export function createCommandButton<Command>(
  label: string,
  command: Command,
  options: Partial<ButtonView> = {},
): ButtonView {
  return { ...options, label, action: "send", data: { ...options.data, command: JSON.stringify(command) } };
}
