/** State that tells its listeners when it has changed. */
export class Observable {
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /**
   * @param {() => void} listener
   * @param {AbortSignal} [until]
   */
  subscribe(listener, until) {
    this.#listeners.add(listener);
    until?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** @protected */
  notify() {
    for (const listener of [...this.#listeners]) listener();
  }
}
