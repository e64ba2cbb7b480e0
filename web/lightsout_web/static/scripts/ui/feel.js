/**
 * Sound and vibration, as far as the player wants them.
 * @param {Pick<import("../game/ports.js").App, "settings" | "device">} app
 * @param {import("../game/ports.js").Cue} cue
 */
export function feel({ settings, device }, cue) {
  if (settings.values.sound) device.sound(cue);
  if (settings.values.vibration) device.vibrate(cue);
}
