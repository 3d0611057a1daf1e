import { z } from 'zod';
import { networkOf } from '../../platform/access/network';
import { countUse } from '../../platform/access/rates';
import { transact, type Services, type Transaction } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import type { AuditTrail } from '../../platform/http/mount';
import type { Route } from '../../platform/http/route';
import type { Refusal } from '../../platform/refusals';
import { byIdShape, idShape } from '../../platform/shapes';
import { MINUTE } from '../../platform/time';

const dryRunShape = z.object({ dryRun: z.literal(true) });
const familyLinkShape = z.object({ studentId: idShape.optional(), guardianId: idShape });

// Enough to show an attack in the log, without letting one fill the disk.
const REFUSALS_RECORDED = { limit: 500, windowMs: 15 * MINUTE };

/**
 * Writes one request's audit entry. It holds ids and the route's pattern, never a name, a text or a
 * secret from the request, so erasing a person takes only their network addresses from the log.
 */
class StoredTrail implements AuditTrail {
  private userId: string | null = null;
  private targetId: string | null = null;
  private guardianId: string | null = null;
  private isPreview = false;
  private recorded = false;

  constructor(
    private readonly services: Services,
    private readonly route: Route,
    private readonly address: string,
  ) {}

  identify(userId: string): void {
    this.userId = userId;
  }

  /** The first `id` among the inputs and the result names what was acted on. An input `dryRun` marks a preview. */
  noteTarget(...candidates: unknown[]): void {
    for (const candidate of candidates) this.targetId ??= byIdShape.safeParse(candidate).data?.id ?? null;
    this.isPreview ||= candidates.some((candidate) => dryRunShape.safeParse(candidate).success);
    for (const candidate of candidates) this.noteFamilyLink(candidate);
  }

  /** A link's own id means nothing once it is gone, so the entry names the student and the guardian. */
  private noteFamilyLink(candidate: unknown): void {
    const link = familyLinkShape.safeParse(candidate).data;
    if (!link) return;
    this.targetId = link.studentId ?? this.targetId;
    this.guardianId = link.guardianId;
  }

  /** The entry commits with the change, so that neither exists without the other. */
  async transact<Result>(action: (tx: Transaction) => Promise<Result>): Promise<Result> {
    const result = await transact(this.services, async (tx) => {
      const outcome = await action(tx);
      if (this.isOwed()) {
        this.noteTarget(outcome);
        await this.insert(tx.db, 200);
      }
      return outcome;
    });
    this.recorded = true;
    return result;
  }

  /** For an audited route that ran no transaction, such as a sensitive read. */
  async recordSuccess(): Promise<void> {
    if (this.isOwed()) await this.insert(this.services.database.db, 200);
  }

  async recordRefusal(refusal: Refusal): Promise<void> {
    // An access cookie runs out every few minutes; that is routine, not a refusal of anyone.
    const anonymous = this.userId === null && this.route.permission !== 'public';
    const notable = this.route.writes || this.route.audit || refusal.code === 'FORBIDDEN';
    if (anonymous || !notable || this.route.confidential) return;

    const { db } = this.services.database;
    const key = `refusals:${this.route.permission === 'public' ? networkOf(this.address) : this.userId}`;
    const { count } = await countUse(db, this.now(), { key, ...REFUSALS_RECORDED });
    if (count <= REFUSALS_RECORDED.limit) await this.insert(db, refusal.status);
  }

  /** A public call that concerned nobody, such as signing out twice, changed nothing and leaves no entry. */
  private isOwed(): boolean {
    return this.route.audit && !this.recorded && this.userId !== null;
  }

  private now(): string {
    return this.services.clock().toISOString();
  }

  private async insert(db: Db, status: number): Promise<void> {
    const { summary, method, path } = this.route;
    await db
      .insertInto('auditEntries')
      .values({
        userId: this.userId,
        targetId: this.targetId,
        guardianId: this.guardianId,
        description: this.isPreview ? `Preview only: ${summary.toLowerCase()}` : summary,
        ip: this.address,
        method: method.toUpperCase(),
        route: path,
        status,
        createdAt: this.now(),
      })
      .execute();
  }
}

export function openAuditTrail(services: Services, route: Route, address: string): AuditTrail {
  return new StoredTrail(services, route, address);
}
