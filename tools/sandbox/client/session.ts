import type { Generation, Manifest } from "../common/protocol";

/** Which Foundry this page stands in for, and for which system. The boot fills it in first. */
export const session: { generation: Generation; manifest: Manifest } = {
  generation: 14,
  manifest: { id: "", title: "", version: "" },
};

/** Logs as well as throws, so that a `catch` in the system cannot hide the fault from a test. */
export function violation(message: string): never {
  const error = new Error(`Sandbox violation: ${message}`);
  console.error(error);
  throw error;
}

export function onlyIn(generation: Generation, api: string): void {
  if (session.generation !== generation) violation(`${api} is missing or deprecated in V${session.generation}.`);
}

/** Names that promises, serialisers and templates look for on any object. */
const PROBES = ["then", "toJSON", "toHTML", "nodeType"];

/** Wraps a namespace so that reading a member that it lacks throws. */
export function strict<T extends object>(name: string, members: T): T {
  return new Proxy(members, {
    get(target, key): unknown {
      if (typeof key === "symbol" || key in target || PROBES.includes(key)) return Reflect.get(target, key);
      return violation(`${name}.${key} is not in the sandbox's V${session.generation}.`);
    },
  });
}
