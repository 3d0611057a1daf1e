import { LIMITS } from '../limits';
import type { SchemaCatchUp } from '../rest/api.generated';
import { Cohort } from './cohort';
import type { Connection } from './connection';
import { marker, type LiveEvent, type LogPoint } from './events';

/** One subscription. It holds live events back until it has sent what the client missed. */
export class Subscriber {
  private readonly messageStart: Buffer;
  private held?: LiveEvent[] = [];
  /** The catch-up covered the log up to here. */
  private caughtUpTo = -1;
  private ended = false;

  constructor(
    id: string,
    private readonly cohort: Cohort,
    private readonly connection: Connection,
  ) {
    this.messageStart = Cohort.messageStart(id);
  }

  deliver(event: LiveEvent): void {
    if (this.held) {
      if (this.held.length < LIMITS.heldEvents) this.held.push(event);
      else this.connection.fallBehind();
    } else if (event.position === undefined || event.position > this.caughtUpTo) {
      this.send(event);
    }
  }

  /** Sends the catch-up no faster than the client reads it, then what arrived meanwhile. Signals have none. */
  async goLive(catchUp?: SchemaCatchUp): Promise<void> {
    const { writer } = this.connection;
    for (const event of catchUp ? opening(catchUp) : []) {
      if (writer.full) await writer.drained();
      this.send(event);
    }
    const held = this.held ?? [];
    this.held = undefined;
    this.caughtUpTo = catchUp?.position ?? -1;
    for (const event of held) this.deliver(event);
  }

  /** Refreshes a quiet client's cursor, but never moves it back to a tail that lags behind the catch-up. */
  resync(synced: LiveEvent & LogPoint): void {
    if (!this.held && synced.position >= this.caughtUpTo) this.send(synced);
  }

  end(): void {
    this.ended = true;
  }

  private send(event: LiveEvent): void {
    const end = this.ended ? undefined : this.cohort.messageEnd(event);
    if (end) this.connection.writer.send(this.messageStart, end);
  }
}

function opening(catchUp: SchemaCatchUp): LiveEvent[] {
  const missed = catchUp.reset ? [marker('Reset', catchUp)] : catchUp.events;
  return [...missed, marker('Synced', catchUp)];
}
