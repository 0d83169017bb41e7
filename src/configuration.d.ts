import type { GoonModel, StashModel, WandererModel } from "./data/actors/models";
import type { ArmorModel, GearModel, SectModel, TechnickModel, WeaponModel } from "./data/items/models";
import type { CheckModel } from "./data/messages/check";

declare global {
  /** Each area adds its own subtypes to these, beside its data models. */
  namespace KillTheBuddha {
    interface ActorModels {
      wanderer: typeof WandererModel;
      goon: typeof GoonModel;
      stash: typeof StashModel;
    }
    interface ItemModels {
      weapon: typeof WeaponModel;
      armor: typeof ArmorModel;
      cultivation: typeof SectModel;
      technick: typeof TechnickModel;
      gear: typeof GearModel;
    }
    interface MessageModels {
      check: typeof CheckModel;
    }
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  /** A message's author wrote its flags, so whoever reads one must validate it. */
  interface FlagConfig {
    ChatMessage: { "kill-the-buddha": { art?: unknown; proposal?: unknown } };
  }
  interface DataModelConfig {
    Actor: KillTheBuddha.ActorModels;
    Item: KillTheBuddha.ItemModels;
    ChatMessage: KillTheBuddha.MessageModels;
  }
}
