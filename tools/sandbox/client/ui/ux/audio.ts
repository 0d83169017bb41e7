import { host } from "../host";

/** Plays nothing. It checks that a system's sound file exists, and tells tests through the hook `sandbox.sound`. */
export const AudioHelper = {
  async play(sound: { src?: string }): Promise<void> {
    if (!sound.src) throw new Error("AudioHelper.play needs a src.");
    if (sound.src.startsWith("systems/") && !(await fetch(`/${sound.src}`)).ok) {
      throw new Error(`There is no sound at "${sound.src}".`);
    }
    host.Hooks.callAll("sandbox.sound", sound);
  },
};
