type Step = () => unknown;

/** Stops the parts of a process in the reverse of the order in which they started, once. */
export class Teardown {
  readonly #steps: Step[] = [];
  #done?: Promise<void>;

  /** Runs `start`, and undoes what it had started if it fails half way. */
  static async around<T>(start: (teardown: Teardown) => Promise<T>): Promise<T & { close(): Promise<void> }> {
    const teardown = new Teardown();
    try {
      return { ...(await start(teardown)), close: () => teardown.#run() };
    } catch (error) {
      await teardown.#run();
      throw error;
    }
  }

  add(step: Step): void {
    this.#steps.unshift(step);
  }

  #run(): Promise<void> {
    // `finally`, so that the database is closed even where an earlier step fails.
    this.#done ??= this.#steps.reduce<Promise<void>>(
      (earlier, step) => earlier.finally(step),
      Promise.resolve(),
    );
    return this.#done;
  }
}
