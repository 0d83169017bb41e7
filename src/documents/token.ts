export class SystemToken extends TokenDocument {
  /** Foundry's HUD locks a bar whose value is derived. Flame's is, but `modifyTokenAttribute` knows how to store it. */
  override getBarAttribute(
    barName: string,
    options?: TokenDocument.GetBarAttributeOptions,
  ): TokenDocument.GetBarAttributeReturn {
    const bar = super.getBarAttribute(barName, options);
    return bar?.attribute === "flame" ? { ...bar, editable: true } : bar;
  }
}
