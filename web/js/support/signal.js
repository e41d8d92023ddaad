/**
 * Tells its listeners of one kind of news. Unlike a DOM event, the news has a type.
 * @template [News=void]
 */
export class Signal {
  /** @type {Set<(news: News) => void>} */
  #listeners = new Set();

  /** @param {(news: News) => void} listener @param {AbortSignal} [until] */
  on(listener, until) {
    if (until?.aborted) return;
    this.#listeners.add(listener);
    until?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** @param {News} news */
  emit(news) {
    for (const listener of [...this.#listeners]) {
      try {
        listener(news);
      } catch (error) {
        reportError(error); // as with DOM events, one listener's fault stops neither the others nor the sender
      }
    }
  }
}
