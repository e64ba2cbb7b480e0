/** Ways to hand text to the world outside the app. */

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Opens the share sheet on a touch device, and copies elsewhere.
 * @param {string} text
 * @returns {Promise<"done" | "copied" | "failed">}
 */
export async function share(text) {
  if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
    try {
      await navigator.share({ text });
      return "done";
    } catch (error) {
      if (error instanceof Error && error.name === "AbortError") return "done";
    }
  }
  return (await copy(text)) ? "copied" : "failed";
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address only once the user has confirmed the download.
  setTimeout(() => URL.revokeObjectURL(href), 300_000);
}
