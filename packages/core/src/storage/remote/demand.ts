/**
 * Whether anyone still waits for the remote reads under way. Requests share reads through the
 * cache, so those are broken off only when every request that is left has been cancelled.
 */
export class Demand {
  #waiting = 0;
  #cancelled = 0;
  #controller = new AbortController();
  readonly #listeners = new Set<() => void>();

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Gives a function that takes the listener back. A signal would warn of so many listeners. */
  onEnd(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #count(waiting: number, cancelled: number): void {
    this.#waiting += waiting;
    this.#cancelled += cancelled;
    const hasEnded = this.#waiting === 0 && this.#cancelled > 0;
    if (hasEnded === this.signal.aborted) return;
    if (!hasEnded) this.#controller = new AbortController();
    else {
      this.#controller.abort();
      for (const listener of this.#listeners) listener();
    }
  }

  /** Runs a request. One without a signal, such as a commit, is waited for to its end. */
  async during<Result>(signal: AbortSignal | undefined, work: () => Promise<Result>) {
    let isCancelled = false;
    const cancel = () => {
      isCancelled = true;
      this.#count(-1, 1);
    };
    this.#count(1, 0);
    signal?.addEventListener("abort", cancel);
    try {
      return await work();
    } finally {
      signal?.removeEventListener("abort", cancel);
      this.#count(isCancelled ? 0 : -1, isCancelled ? -1 : 0);
    }
  }
}
