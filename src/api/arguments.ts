/** Checks what macros and modules pass in. */
import * as v from "valibot";
import { findMeantActor, resolveParty } from "../applications/targeting";
import { snapshotCharacter } from "../documents/actor-snapshots";
import type { ActorRef } from "../rules/targeting/actor-ref";
import { isRecord } from "../engine/workflow/paths";
import { reject } from "../engine/workflow/workflow";
import { joinWithCommas, t, warn } from "../foundry/text";

type Named = Actor.Implementation | TokenDocument.Implementation;

/** Foundry drops the rejection of a macro, so its user is told as well. */
export function throwArgumentError(call: string, option: string, cause: string): never {
  const message = `game.system.api.${call}, ${option}: ${cause}`;
  warn(message);
  throw new TypeError(message);
}

function resolveDocument(given: unknown): unknown {
  if (typeof given !== "string") return isRecord(given) && "document" in given ? given.document : given;
  try {
    return foundry.utils.fromUuidSync(given);
  } catch {
    return null;
  }
}

function getActor(named: Named): Actor.Implementation | null {
  return named instanceof TokenDocument ? named.actor : named;
}

/** Gives the documents. */
const DocumentsSchema = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset, addIssue }): Named[] =>
    (dataset.value instanceof Set ? [...dataset.value] : [dataset.value].flat()).flatMap((given: unknown) => {
      const found = resolveDocument(given);
      const named = found instanceof Actor || found instanceof TokenDocument ? (found as Named) : null;
      const actor = named && getActor(named);
      if (named && actor && !actor.pack && snapshotCharacter(actor)) return [named];
      const name = isRecord(found) && typeof found.name === "string" ? found.name : String(JSON.stringify(given));
      addIssue({ message: t("KTB.api.noFighter", { name }) });
      return [];
    }),
  ),
);

/** A prototype stands for the copy that its sheet would act for. Null if there is none. */
function findMeant(named: Named): Named | null {
  return named instanceof TokenDocument ? named : findMeantActor(named);
}

/** For a call that harms nobody, so that a prototype can serve as itself when no copy of it is meant. */
export const FightersOrPrototypesSchema = v.pipe(
  DocumentsSchema,
  v.mapItems((named) => findMeant(named) ?? named),
);

/** Never gives a prototype, since a Wound to it would fall on every copy. */
export const FightersSchema = v.pipe(
  DocumentsSchema,
  v.rawTransform(({ dataset, addIssue }): Named[] =>
    dataset.value.flatMap((named) => {
      const meant = findMeant(named);
      if (!meant) addIssue({ message: t("KTB.api.hasCopies", { name: named.name }) });
      return meant ?? [];
    }),
  ),
);

type Read<Entries extends v.ObjectEntries> = v.InferOutput<v.StrictObjectSchema<Entries, undefined>>;

/** Every option may be left out. An unknown one is an error, since it is most likely a slip. */
export function readArguments<Entries extends v.ObjectEntries>(
  call: string,
  entries: Entries,
  options: unknown = {},
): Partial<Read<Entries>> {
  const known = joinWithCommas(Object.keys(entries));
  const isPlain = Object.prototype.toString.call(options) === "[object Object]" && !("documentName" in Object(options));
  if (!isPlain) throwArgumentError(call, "options", t("KTB.api.noObject", { known }));
  const stray = Object.keys(options as object).find((key) => !Object.hasOwn(entries, key));
  if (stray !== undefined) throwArgumentError(call, stray, t("KTB.api.noOption", { known }));
  const result = v.safeParse(v.partial(v.object(entries)), options, { abortEarly: true });
  if (result.success) return result.output as Partial<Read<Entries>>;
  const [issue] = result.issues;
  return throwArgumentError(call, v.getDotPath(issue) ?? "", issue.message);
}

/** Those named, or else those selected. If that is nobody, the user is told. */
export function resolveActors(actors: Named[] | undefined): ActorRef[] {
  const party = resolveParty({ actors });
  if (party.length === 0) warn(reject("nobodyChosen"));
  return party;
}
