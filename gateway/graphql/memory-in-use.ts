import { LIMITS } from '../limits';

/** The bytes that a gateway's large operations hold, from their first read until their answers have been sent. */
export class MemoryInUse {
  private readonly byPerson = new Map<string, number>();
  private total = 0;

  /** Negative `bytes` give memory back. */
  add(personId: string, bytes: number): void {
    const held = (this.byPerson.get(personId) ?? 0) + bytes;
    if (held > 0) this.byPerson.set(personId, held);
    else this.byPerson.delete(personId);
    this.total += bytes;
  }

  isExceeded(personId: string): boolean {
    const held = this.byPerson.get(personId) ?? 0;
    return held > LIMITS.bytesInUsePerPerson || this.total > LIMITS.bytesInUse;
  }
}
