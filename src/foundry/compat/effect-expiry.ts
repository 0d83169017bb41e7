import { isV14 } from "./generation";

/** What V14 adds to an Active Effect, which the installed types lack. */
interface ExpiringEffect {
  duration: { expiry: string | null };
  target: unknown;
  isExpiryEvent(event: string, context?: object): boolean;
}

/**
 * In V14 a timed effect ends at the start of a turn by default, which never comes for an actor who `hasNoTurns`. Theirs
 * end instead when the round changes or time passes, once the duration is over. V13 ends no effect by itself.
 */
export function registerTurnlessExpiry(hasNoTurns: (actor: Actor.Implementation) => boolean): void {
  if (!isV14()) return;
  const BaseEffect = CONFIG.ActiveEffect.documentClass as unknown as new () => ExpiringEffect;

  class SystemActiveEffect extends BaseEffect {
    override isExpiryEvent(event: string, context?: object): boolean {
      const { target, duration } = this;
      const waitsForTurn = duration.expiry === "turnStart" || duration.expiry === "turnEnd";
      if (waitsForTurn && target instanceof Actor && hasNoTurns(target as Actor.Implementation)) {
        return event === "roundStart" || event === "updateWorldTime";
      }
      return super.isExpiryEvent(event, context);
    }
  }

  CONFIG.ActiveEffect.documentClass = SystemActiveEffect as unknown as typeof ActiveEffect;
}
