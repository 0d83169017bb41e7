export class SystemCombat<Subtype extends Combat.SubType = Combat.SubType> extends Combat<Subtype> {
  /** Says which subtype a new Combat takes when its maker names none, as Foundry's own buttons do not. */
  static chooseType: () => Promise<string | undefined> = () => Promise.resolve(undefined);

  /** A subtype cannot simply be changed once the document is built, so it goes into the data. */
  static override async createDocuments(data: never, operation: never): Promise<never> {
    // The tracker's button passes no data at all.
    const all: ({ type?: string } | undefined)[] = data ?? [];
    const isUntyped = (each?: { type?: string }): boolean => each?.type === undefined;
    const type = all.some(isUntyped) ? await SystemCombat.chooseType() : undefined;
    const typed = all.map((each) => (type && isUntyped(each) ? { ...each, type } : each));
    return super.createDocuments(typed as never, operation) as Promise<never>;
  }
}
