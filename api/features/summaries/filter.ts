import { sql, type RawBuilder } from 'kysely';
import type { Actor } from '../../platform/access/permissions';
import { meetingsInReachAsStaff, meetingsShownOf, meetingsOfStudents } from '../classes';
import type { SummaryStatus } from '../lookups';
import { resolvePeriod, isLocked } from '../school';
import { FLAGS, isOverdue } from './expressions';
import type { SummaryFilter } from './inputs';
import { readableSummaries } from './policy';

type Condition = RawBuilder<unknown>;

/** The rows of `summaries`, joined to `meetings`, that the actor may read and that pass the filter. */
export function matchingSummaries(actor: Actor, now: string, filter: SummaryFilter): RawBuilder<boolean> {
  const { scope, statuses, batchId, teacherId, subjectId, studentId } = filter;
  const conditions = [
    readableSummaries(actor),
    scope && inScope(actor, scope),
    statuses?.length && sql`${statusColumn(filter)} = any(${statuses}::text[])`,
    batchId && sql`meetings.batch_id = ${batchId}`,
    teacherId && sql`meetings.teacher_id = ${teacherId}`,
    subjectId &&
      sql`meetings.class_id in (select class_id from class_subjects where subject_id = ${subjectId})`,
    studentId && meetingsShownOf(actor, 'SUMMARY_READ', studentId),
    inPeriod(actor, filter),
    when(filter.flagged, isFlaggedFor(actor)),
    when(filter.overdue, isOverdue(now)),
    when(filter.locked, isLocked(actor.school, 'meetings.startsAt')),
    when(filter.withHomework, sql`(summaries.homework is not null)`),
  ];
  return sql`(${sql.join(conditions.filter(Boolean), sql` and `)})`;
}

/** Whether the filter leaves out approved summaries, and so nearly all of them. */
export function wantsOnlyOpen({ statuses = [] }: SummaryFilter): boolean {
  return statuses.length > 0 && !statuses.includes('APPROVED');
}

function statusColumn(filter: SummaryFilter): RawBuilder<SummaryStatus> {
  return wantsOnlyOpen(filter) ? sql`meetings.open_summary` : sql`summaries.status`;
}

function inScope(actor: Actor, scope: NonNullable<SummaryFilter['scope']>): Condition {
  switch (scope) {
    case 'TAUGHT':
      return sql`meetings.teacher_id = ${actor.id}`;
    case 'OVERSEEN':
      return meetingsInReachAsStaff(actor, 'SUMMARY_REVIEW');
    case 'ATTENDED':
      return sql`summaries.status = 'APPROVED' and ${meetingsOfStudents([actor.id, ...actor.wardIds])}`;
  }
}

function inPeriod(actor: Actor, { from, until, year, month, week }: SummaryFilter): Condition | undefined {
  if ([from, until, year, month, week].every((part) => part === undefined)) return undefined;
  const { start, end } = resolvePeriod({ from, until, year, month, week }, actor.school.timeZone);
  return sql`meetings.starts_at >= ${start} and meetings.starts_at < ${end}`;
}

/** Students are shown no flags, so they must not be able to find them by filtering either. */
function isFlaggedFor(actor: Actor): Condition {
  return sql`(${meetingsInReachAsStaff(actor, 'SUMMARY_READ')} and cardinality(${FLAGS}) > 0)`;
}

function when(wanted: boolean | undefined, condition: Condition): Condition | undefined {
  if (wanted === undefined) return undefined;
  return wanted ? condition : sql`not ${condition}`;
}
