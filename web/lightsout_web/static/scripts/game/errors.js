/** Bad input, as opposed to a fault. The engine's refusals carry the same name. */

/** @param {string} message Fit to show as it is. */
export function inputError(message) {
  return Object.assign(new Error(message), { name: "InputError" });
}

/**
 * @param {unknown} error
 * @returns {error is Error & {name: "InputError"}}
 */
export function isInputError(error) {
  return error instanceof Error && error.name === "InputError";
}
