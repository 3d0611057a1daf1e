import { toRequestError } from '../../apollo/request-error';
import { watchForDiscard } from '../../apollo/unsent-work';
import { t } from '../../language/t';
import { toast } from '../feedback/toast';

/** A file that the server does not have yet. */
export interface Upload {
  id: number;
  name: string;
  /** From 0 to 1. */
  fraction: number;
  /** Why it failed. It then waits to be tried again or removed. */
  problem?: string;
}

/** Sends one file, and puts the answer wherever it is kept. */
export type Transfer = (options: {
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
}) => Promise<void>;

interface Entry extends Upload {
  transfer: Transfer;
  controller: AbortController;
  signedOut: () => boolean;
}

let lastId = 0;

/** Uploads files one at a time, in the order chosen. It belongs to no component, so leaving a screen loses nothing. */
export class UploadQueue {
  private entries: readonly Entry[] = [];
  private readonly listeners = new Set<() => void>();
  private running = false;

  readonly read = (): readonly Upload[] => this.entries;

  readonly subscribe = (onChange: () => void): (() => void) => {
    this.listeners.add(onChange);
    return () => this.listeners.delete(onChange);
  };

  add(name: string, transfer: Transfer): void {
    const upload = { id: ++lastId, name, fraction: 0 };
    const entry = { ...upload, transfer, controller: new AbortController(), signedOut: watchForDiscard() };
    this.replace([...this.entries, entry]);
    void this.run();
  }

  readonly retry = (id: number): void => {
    this.change(id, { fraction: 0, problem: undefined });
    void this.run();
  };

  readonly remove = (id: number): void => {
    this.entries.find((entry) => entry.id === id)?.controller.abort();
    this.replace(this.entries.filter((entry) => entry.id !== id));
  };

  private async run(): Promise<void> {
    if (this.running) return;
    this.running = true;
    const warnBeforeUnload = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', warnBeforeUnload);
    for (let entry = this.next(); entry; entry = this.next()) await this.attempt(entry);
    window.removeEventListener('beforeunload', warnBeforeUnload);
    this.running = false;
  }

  private next(): Entry | undefined {
    return this.entries.find((entry) => !entry.problem);
  }

  private async attempt({ id, name, transfer, controller: { signal }, signedOut }: Entry): Promise<void> {
    try {
      // The cookies may by now be those of the next person at a shared computer.
      if (!signedOut()) await transfer({ signal, onProgress: (fraction) => this.change(id, { fraction }) });
      this.remove(id);
    } catch (error) {
      if (signal.aborted || signedOut()) return this.remove(id);
      const problem = toRequestError(error).message;
      this.change(id, { problem });
      if (this.listeners.size === 0) toast.error(t('{name} was not attached. {problem}', { name, problem }));
    }
  }

  private change(id: number, changes: Partial<Upload>): void {
    this.replace(this.entries.map((entry) => (entry.id === id ? { ...entry, ...changes } : entry)));
  }

  private replace(entries: readonly Entry[]): void {
    this.entries = entries;
    for (const onChange of this.listeners) onChange();
  }
}
