import { BehaviorSubject } from 'rxjs';
import { showInPlace } from '../../../apollo/request-error';
import type { FullSummaryFragment } from '../summary.generated';
import type { Backup } from './backup';
import { holds, toValues, type SummaryValues } from './values';

const TYPING_PAUSE_MS = 1000;
const RETRY_MS = 10_000;

export type DraftState =
  | { kind: 'untouched' | 'saving' | 'saved' }
  | { kind: 'failed'; message: string }
  /** Someone else, or another device, saved in between. Nothing more is sent until the writer chooses. */
  | { kind: 'diverged'; theirs: FullSummaryFragment };

type Send = (version: number, values: SummaryValues) => Promise<unknown>;

export interface DraftServer {
  save: Send;
  submit: Send;
  reload: () => Promise<FullSummaryFragment | null | undefined>;
}

/** Saves a draft as it is typed, one request at a time, since each needs the version that the last one made. */
export class DraftSaver {
  readonly state = new BehaviorSubject<DraftState>({ kind: 'untouched' });
  readonly initialValues: SummaryValues;

  private version: number;
  private unsaved: SummaryValues | undefined;
  private sent: SummaryValues | undefined;
  private requests: Promise<unknown> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private open = false;

  constructor(
    summary: FullSummaryFragment,
    private readonly server: DraftServer,
    private readonly backup: Backup,
  ) {
    const kept = backup.read();
    this.version = kept?.version ?? summary.version;
    this.unsaved = kept?.values;
    this.sent = kept?.sent;
    this.initialValues = kept?.values ?? toValues(summary);
  }

  /** Sends what an earlier visit left unsaved. The function that it returns does so for this visit. */
  start(): () => void {
    this.open = true;
    this.saveNow();
    return () => {
      this.open = false;
      this.saveNow();
    };
  }

  change(values: SummaryValues): void {
    this.keep(values);
    if (this.state.value.kind === 'diverged') return;
    if (this.state.value.kind !== 'failed') this.state.next({ kind: 'saving' });
    this.saveIn(TYPING_PAUSE_MS);
  }

  submit(values: SummaryValues): Promise<void> {
    clearTimeout(this.timer);
    return this.inTurn(async () => {
      try {
        await this.send(this.server.submit, values);
        this.keep(undefined);
      } catch (error) {
        this.saveIn(TYPING_PAUSE_MS);
        throw error;
      }
    });
  }

  keepMine(theirs: FullSummaryFragment, mine: SummaryValues): void {
    this.version = theirs.version;
    this.state.next({ kind: 'saving' });
    this.keep(mine);
    this.saveNow();
  }

  takeTheirs(theirs: FullSummaryFragment): void {
    this.version = theirs.version;
    this.keep(undefined);
    this.state.next({ kind: 'saved' });
  }

  private keep(values: SummaryValues | undefined): void {
    this.unsaved = values;
    this.backup.write(values && { version: this.version, values, sent: this.sent });
  }

  private saveIn(delay: number): void {
    clearTimeout(this.timer);
    if (this.open) this.timer = setTimeout(() => this.saveNow(), delay);
  }

  private saveNow(): void {
    clearTimeout(this.timer);
    void this.inTurn(() => this.save());
  }

  private inTurn(request: () => Promise<void>): Promise<void> {
    const turn = this.requests.then(request);
    this.requests = turn.catch(() => undefined);
    return turn;
  }

  private async save(): Promise<void> {
    const values = this.unsaved;
    if (!values || this.hasDiverged()) return;
    try {
      await this.send(this.server.save, values);
      this.keep(this.unsaved === values ? undefined : this.unsaved);
      this.state.next({ kind: this.unsaved ? 'saving' : 'saved' });
    } catch (error) {
      if (this.hasDiverged()) return;
      const failure = showInPlace(error);
      this.state.next({ kind: 'failed', message: failure.message });
      if (failure.transient || failure.code === 'LOGIN_EXPIRED') this.saveIn(RETRY_MS);
    }
  }

  private async send(request: Send, values: SummaryValues): Promise<void> {
    // After a request that went unanswered, first find out whether it was stored.
    if (this.sent) await this.adoptIfOurs(this.sent);
    this.sent = values;
    this.keep(this.unsaved);
    try {
      await request(this.version, values);
    } catch (error) {
      const { code, fields } = showInPlace(error);
      if (code === 'CONFLICT') await this.noticeOtherWriter();
      // The roster changed under the form, which follows it once it is loaded again.
      if (fields.attendance) await this.server.reload();
      throw error;
    }
    this.version += 1;
    this.sent = undefined;
  }

  private async adoptIfOurs(sent: SummaryValues): Promise<void> {
    const stored = await this.server.reload();
    if (stored?.version === this.version + 1 && holds(stored, sent)) this.version = stored.version;
  }

  private async noticeOtherWriter(): Promise<void> {
    const theirs = await this.server.reload();
    if (theirs && theirs.version !== this.version) this.state.next({ kind: 'diverged', theirs });
  }

  private hasDiverged(): boolean {
    return this.state.value.kind === 'diverged';
  }
}
