import { linkQuery } from "../game/links.js";
import { offerToCopy } from "./dialog.js";
import { toast } from "./messages.js";

/**
 * @param {"play" | "solver"} screen
 * @param {Parameters<typeof linkQuery>[0]} puzzle
 */
export function linkTo(screen, puzzle) {
  return `${location.origin}${location.pathname}#/${screen}?${linkQuery(puzzle)}`;
}

/**
 * @param {import("../game/ports.js").Device} device
 * @param {string} text
 * @param {string} what Names the text in the confirmation.
 */
export async function shareText(device, text, what) {
  const outcome = await device.share(text);
  if (outcome === "copied") toast(`${what} copied`);
  if (outcome === "failed") offerToCopy(text);
}
