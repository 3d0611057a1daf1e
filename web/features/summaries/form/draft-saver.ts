import pLimit from 'p-limit';
import { BehaviorSubject, Subject } from 'rxjs';
import { RequestError, showInPlace } from '../../../apollo/request-error';
import { t } from '../../../language/t';
import type { FullSummaryFragment } from '../summary.generated';
import type { Backup, Unsaved } from './backup';
import { copyPart, differingParts, joinPart, type Part } from './fields';
import { merge } from './merge';
import { toValues, type SummaryValues } from './values';

const TYPING_PAUSE_MS = 1000;
const RETRY_MS = 10_000;

const CHANGED_ELSEWHERE = t(
  'Not submitted, because it was also changed elsewhere. Check it and submit again.',
);

export type DraftState =
  | { kind: 'untouched' | 'saving' | 'saved' }
  | { kind: 'failed'; failure: RequestError }
  /** Another device or person changed the same parts. Nothing more is sent until the writer has chosen. */
  | { kind: 'diverged'; theirs: FullSummaryFragment; conflicts: Part[] };

export type Choice = 'mine' | 'theirs' | 'both';

type Send = (version: number, values: SummaryValues) => Promise<unknown>;

export interface DraftServer {
  save: Send;
  submit: Send;
  reload: () => Promise<FullSummaryFragment | null | undefined>;
}

/** Saves a draft as it is typed, and merges in what was saved elsewhere meanwhile. */
export class DraftSaver {
  readonly state = new BehaviorSubject<DraftState>({ kind: 'untouched' });
  /** The parts that the latest merge took from elsewhere. */
  readonly taken = new BehaviorSubject<Part[]>([]);
  /** What the form must show after a merge or a choice. */
  readonly replacements = new Subject<SummaryValues>();
  readonly initialValues: SummaryValues;

  private draft: Unsaved;
  private isDirty: boolean;
  private isOpen = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** One request at a time, since each needs the version that the last one made. */
  private readonly enqueue = pLimit(1);

  constructor(
    summary: FullSummaryFragment,
    private readonly server: DraftServer,
    private readonly backup: Backup,
  ) {
    const kept = backup.read();
    const values = toValues(summary);
    this.draft = kept ?? { version: summary.version, base: values, values };
    this.isDirty = kept !== undefined;
    this.initialValues = this.draft.values;
  }

  /** Sends what an earlier visit left unsaved. Call the returned function as the form closes. */
  start(): () => void {
    const release = this.backup.claim();
    this.isOpen = true;
    this.saveNow();
    return () => {
      this.isOpen = false;
      this.saveNow();
      void this.enqueue(release);
    };
  }

  change(values: SummaryValues): void {
    this.keep({ values }, true);
    if (this.hasDiverged()) return;
    if (this.state.value.kind !== 'failed') this.state.next({ kind: 'saving' });
    this.saveIn(TYPING_PAUSE_MS);
  }

  /** Refuses where a merge changed the form after the click: nobody hands in what they have not seen. */
  submit(values: SummaryValues): Promise<void> {
    clearTimeout(this.timer);
    this.keep({ values }, this.isDirty);
    const takenBefore = this.taken.value;
    return this.enqueue(async () => {
      try {
        if (this.draft.sent) await this.catchUp();
        const isAsSeen = this.taken.value === takenBefore && !this.hasDiverged();
        const isStored = isAsSeen && (await this.send(this.server.submit));
        if (!isStored) throw showInPlace(new RequestError(CHANGED_ELSEWHERE, 'CONFLICT'));
      } catch (error) {
        this.saveIn(TYPING_PAUSE_MS);
        throw error;
      }
    });
  }

  /** Looks for a newer version. Given the version that an event told of, it asks only if that is news. */
  refresh(announcedVersion = Infinity): void {
    const look = async (): Promise<void> => {
      if (announcedVersion > this.draft.version) await this.catchUp();
    };
    // A failure loses nothing: the next save finds the newer version too.
    this.enqueue(look).catch(showInPlace);
  }

  resolve(conflict: Part, choice: Choice): void {
    const state = this.state.value;
    if (state.kind !== 'diverged') return;
    const theirs = toValues(state.theirs);
    const { base, values: mine } = this.draft;
    const values = { mine, theirs: copyPart(theirs, mine, conflict), both: joinPart(mine, theirs, conflict) }[
      choice
    ];
    this.keep({ base: copyPart(theirs, base, conflict), values }, true);
    this.replacements.next(values);
    this.mergeWith(state.theirs);
  }

  private keep(changes: Partial<Unsaved>, isDirty: boolean): void {
    this.draft = { ...this.draft, ...changes };
    this.isDirty = isDirty;
    this.backup.write(isDirty ? this.draft : undefined);
  }

  private saveIn(delay: number): void {
    clearTimeout(this.timer);
    if (this.isOpen) this.timer = setTimeout(() => this.saveNow(), delay);
  }

  private saveNow(): void {
    clearTimeout(this.timer);
    void this.enqueue(() => this.save());
  }

  private async save(): Promise<void> {
    if (!this.isDirty) return;
    // Another tab of this browser may have erased the backup, which the two share.
    this.backup.write(this.draft);
    if (this.hasDiverged()) return;
    try {
      // After a request that went unanswered, first find out whether it was stored. A merge saves by itself.
      if (this.draft.sent && (await this.catchUp())) return;
      if (await this.send(this.server.save)) this.showProgress();
    } catch (error) {
      const failure = showInPlace(error);
      this.state.next({ kind: 'failed', failure });
      if (failure.transient || failure.code === 'LOGIN_EXPIRED') this.saveIn(RETRY_MS);
    }
  }

  /** False where a newer version was in the way, and has been merged in. */
  private async send(request: Send): Promise<boolean> {
    const { version, values } = this.draft;
    this.keep({ sent: values }, this.isDirty);
    try {
      await request(version, values);
    } catch (error) {
      const { code, fields } = showInPlace(error);
      if (code === 'CONFLICT' && (await this.catchUp())) return false;
      // The roster has changed. The form shows the new one once the summary is loaded again.
      if (fields.attendance ?? fields.studentComments) await this.server.reload();
      throw error;
    }
    this.keep({ version: version + 1, base: values, sent: undefined }, this.draft.values !== values);
    return true;
  }

  /** Merges in the stored version, if it is another one and can still be written. Says whether it did. */
  private async catchUp(): Promise<boolean> {
    const stored = await this.server.reload();
    if (!stored?.actions.includes('WRITE') || stored.version === this.draft.version) return false;
    this.mergeWith(stored);
    return true;
  }

  private mergeWith(theirs: FullSummaryFragment): void {
    const { base, values, taken, conflicts } = merge(this.draft, toValues(theirs));
    // While a conflict is open the version stays stale, so that not even a reloaded form can save over theirs.
    const version = conflicts.length > 0 ? this.draft.version : theirs.version;
    const isDirty = differingParts(values, toValues(theirs)).length > 0;
    this.keep({ version, base, values, sent: undefined }, isDirty);

    if (taken.length > 0) {
      this.replacements.next(values);
      this.taken.next(taken);
    }
    if (conflicts.length > 0) return this.state.next({ kind: 'diverged', theirs, conflicts });
    this.showProgress();
    this.saveNow();
  }

  private showProgress(): void {
    this.state.next({ kind: this.isDirty ? 'saving' : 'saved' });
  }

  private hasDiverged(): boolean {
    return this.state.value.kind === 'diverged';
  }
}
