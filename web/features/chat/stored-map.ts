import { useViewer } from '../../apollo/viewer';

type Entries<Value> = ReadonlyMap<string, Value>;

/**
 * Values that outlive a reload, and that all tabs share. Each has a storage key of its own, so that two tabs
 * never overwrite each other's. Where storage is full or forbidden, they last as long as the tab.
 */
export class StoredMap<Value> {
  private entries = new Map<string, Value>();
  private readonly listeners = new Set<() => void>();

  /** `upgrade` brings a value that an earlier version stored into today's form. */
  constructor(
    private readonly prefix: string,
    private readonly upgrade: (stored: Value) => Value = (stored) => stored,
  ) {
    try {
      for (const key of Object.keys(localStorage)) this.load(key);
    } catch {
      // Storage is forbidden.
    }
    window.addEventListener('storage', ({ key }) => key && this.load(key));
  }

  readonly read = (): Entries<Value> => this.entries;

  readonly subscribe = (onChange: () => void): (() => void) => {
    this.listeners.add(onChange);
    return () => this.listeners.delete(onChange);
  };

  /** Undefined removes it. */
  set(id: string, value: Value | undefined): void {
    try {
      if (value === undefined) localStorage.removeItem(this.prefix + id);
      else localStorage.setItem(this.prefix + id, JSON.stringify(value));
    } catch {
      // It is still remembered below.
    }
    this.remember(id, value);
  }

  private load(key: string): void {
    if (!key.startsWith(this.prefix)) return;
    try {
      const value = JSON.parse(localStorage.getItem(key) ?? 'null') as Value | null;
      this.remember(key.slice(this.prefix.length), value === null ? undefined : this.upgrade(value));
    } catch {
      // One damaged value must not cost the others.
    }
  }

  private remember(id: string, value: Value | undefined): void {
    this.entries = new Map(this.entries);
    if (value === undefined) this.entries.delete(id);
    else this.entries.set(id, value);
    for (const onChange of this.listeners) onChange();
  }
}

/** Makes the hook for one kind of stored value. People who share a browser each get their own. */
export function defineStored<Value>(
  name: string,
  upgrade?: (stored: Value) => Value,
): () => StoredMap<Value> {
  const maps = new Map<string, StoredMap<Value>>();
  return function useStored() {
    const { id } = useViewer();
    const map = maps.get(id) ?? new StoredMap<Value>(`${name}:${id}:`, upgrade);
    maps.set(id, map);
    return map;
  };
}
