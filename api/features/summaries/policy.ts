import { sql, type RawBuilder } from 'kysely';
import { msg, type Message } from '../../../languages/server';
import { mayAll, type Actor, type Permission } from '../../platform/access/permissions';
import { conflict, forbidden } from '../../platform/refusals';
import { meetingsInReach, meetingsInReachAsStaff } from '../classes';
import { AWAITING_DECISION, WRITABLE, type SummaryStatus } from '../lookups';
import { actionShape, type SummaryAction } from './shapes';

interface Rule {
  permission: Permission;
  from: readonly SummaryStatus[];
}

const RULES: Record<SummaryAction, Rule> = {
  WRITE: { permission: 'SUMMARY_WRITE', from: WRITABLE },
  REVIEW: { permission: 'SUMMARY_REVIEW', from: ['SUBMITTED'] },
  SEND_BACK: { permission: 'SUMMARY_REVIEW', from: AWAITING_DECISION },
  APPROVE: { permission: 'SUMMARY_APPROVE', from: AWAITING_DECISION },
  REJECT: { permission: 'SUMMARY_APPROVE', from: AWAITING_DECISION },
  REOPEN: { permission: 'SUMMARY_REOPEN', from: ['APPROVED'] },
};

/** Ends "This summary cannot be …". */
function done(action: SummaryAction): Message {
  return msg(
    '{action, select, WRITE {edited} REVIEW {reviewed} SEND_BACK {sent back} APPROVE {approved} REJECT {rejected} other {reopened}}',
    { action },
  );
}

/** The actor's relation to one summary, which decides what they may do with it. */
export interface Standing {
  /** False for a student, who is shown only part of it. */
  isStaff: boolean;
  /** They taught the meeting, or wrote any version of its summary. */
  isAuthor: boolean;
  /** The actions whose permission they hold over it, whatever its status. */
  permitted: SummaryAction[];
}

/** The rows of `summaries`, joined to `meetings`, that the actor may read. */
export function readableSummaries(actor: Actor): RawBuilder<boolean> {
  if (mayAll(actor, 'SUMMARY_READ')) return sql`true`;
  return sql`(
    ${meetingsInReach(actor, 'SUMMARY_READ')}
    and (summaries.status = 'APPROVED' or ${meetingsInReachAsStaff(actor, 'SUMMARY_READ')})
  )`;
}

type HomeworkSetting = Pick<Actor['school'], 'homeworkBeforeApproval'>;

function statusesShowingHomework(school: HomeworkSetting): SummaryStatus[] {
  return school.homeworkBeforeApproval ? [...AWAITING_DECISION, 'APPROVED'] : ['APPROVED'];
}

/** Whether families see a summary's homework, its due date and its worksheets. All else waits for approval. */
export function showsHomework(school: HomeworkSetting, status: SummaryStatus | null): boolean {
  return status !== null && statusesShowingHomework(school).includes(status);
}

/** The rows of `summaries` that have homework, and show it to families. */
export function isHomeworkShown(school: HomeworkSetting): RawBuilder<boolean> {
  return sql`(summaries.homework is not null and summaries.status = any(${statusesShowingHomework(school)}::text[]))`;
}

export function standingOf(actor: Actor): RawBuilder<Standing> {
  const permitted = actionShape.options.map(
    (action) =>
      sql`case when ${meetingsInReachAsStaff(actor, RULES[action].permission)} then ${sql.lit(action)} end`,
  );
  return sql`json_build_object(
    'isStaff', ${meetingsInReachAsStaff(actor, 'SUMMARY_READ')},
    'isAuthor', meetings.teacher_id = ${actor.id} or exists (
      select from summary_history as entry
      where entry.summary_id = summaries.id and entry.user_id = ${actor.id}
        and entry.from_status = any(${WRITABLE}::text[])
    ),
    'permitted', array_remove(array[${sql.join(permitted)}], null)
  )`;
}

export function openActions(standing: Standing, status: SummaryStatus): SummaryAction[] {
  return standing.permitted.filter(
    (action) => RULES[action].from.includes(status) && !judgesOwnWork(standing, action),
  );
}

export function assertPermitted(standing: Standing, action: SummaryAction): void {
  if (!standing.permitted.includes(action)) {
    throw forbidden(msg('This summary cannot be {done} by you.', { done: done(action) }));
  }
  if (judgesOwnWork(standing, action)) {
    throw forbidden(msg('You taught this class or wrote its summary, so someone else must decide on it.'));
  }
}

/** Why a summary of each status cannot have something done to it. */
const OBSTACLES: Record<SummaryStatus, (values: { done: Message }) => Message> = {
  PENDING: (values) => msg('This summary has not been written yet, so it cannot be {done}.', values),
  DRAFT: (values) => msg('This summary is still a draft, so it cannot be {done}.', values),
  SUBMITTED: (values) => msg('This summary is already submitted, so it cannot be {done}.', values),
  REVIEWED: (values) => msg('This summary is already reviewed, so it cannot be {done}.', values),
  APPROVED: (values) => msg('This summary is already approved, so it cannot be {done}.', values),
  REJECTED: (values) =>
    msg('This summary was rejected and is with its teacher, so it cannot be {done}.', values),
};

export function assertPossible(status: SummaryStatus, action: SummaryAction): void {
  if (!RULES[action].from.includes(status)) throw conflict(OBSTACLES[status]({ done: done(action) }));
}

function judgesOwnWork(standing: Standing, action: SummaryAction): boolean {
  return standing.isAuthor && action !== 'WRITE';
}
