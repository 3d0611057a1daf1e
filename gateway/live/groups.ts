const NONE: readonly never[] = [];

/** Small lists by key. Each change makes a new list, so one may be changed while it is being walked. */
export class Groups<Value> {
  private readonly lists = new Map<string, readonly Value[]>();

  get(key: string): readonly Value[] {
    return this.lists.get(key) ?? NONE;
  }

  add(key: string, value: Value): void {
    this.lists.set(key, this.get(key).concat([value]));
  }

  remove(key: string, value: Value): void {
    const rest = this.get(key).filter((other) => other !== value);
    if (rest.length > 0) this.lists.set(key, rest);
    else this.lists.delete(key);
  }

  all(): Value[] {
    return [...this.lists.values()].flat();
  }
}
