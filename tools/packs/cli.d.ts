// Foundry's CLI ships no types.
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(source: string, destination: string): Promise<void>;
}
