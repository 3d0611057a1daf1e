import { sql } from 'kysely';
import { msg, type Message } from '../../../languages/server';
import { rolesWithAll, rolesWithAny } from '../../platform/access/permissions';
import { TEACHING_ROLES, type Role } from '../../platform/access/roles';
import { MISSING, WRITABLE } from '../lookups';
import {
  ATTENDS,
  COORDINATES,
  HOMEWORK_OCCASION,
  IS_TO_DO,
  MEETING_OCCASION,
  TEACHES,
  WILL_ATTEND,
  handInWhere,
  homeworkWhere,
  hasUnreadMessage,
  holds,
  isAhead,
  isSelfOrWard,
  meetingWhere,
  summaryIs,
  summaryWhere,
  type Condition,
} from './conditions';

interface Kind {
  /** As the settings page and an unsubscribe link name it. */
  label: Message;
  /** Who is offered it in their settings. */
  roles: readonly Role[];
  /** Whether it is pushed, until a person chooses. Left out, it never is. */
  push?: boolean;
  /** Whether it is mailed, until a person chooses. `always` leaves no choice. Left out, it never is. */
  mail?: boolean | 'always';
  /** Its mail is written by whoever notifies. Otherwise, an entry that stays unread is mailed as it reads. */
  hasOwnMail?: true;
  /** Whether the reader may still know of the subject. */
  mayKnow?: Condition;
  /** Whether the subject is still true, and not yet dealt with. */
  isOpen?: (now: string) => Condition;
}

const FAMILY: readonly Role[] = ['STUDENT', 'GUARDIAN'];

/** In the order of the settings page. */
const TABLE = {
  CLASS_SOON: {
    label: msg('A class starts soon'),
    roles: [...TEACHING_ROLES, ...FAMILY],
    push: true,
    mail: false,
    mayKnow: meetingWhere(sql`(${TEACHES} or ${ATTENDS})`),
    isOpen: (now) =>
      meetingWhere(
        sql`${isAhead(now)} and notifications.occasion = ${MEETING_OCCASION} and (${TEACHES} or ${WILL_ATTEND})`,
      ),
  },
  TIMETABLE_CHANGED: {
    label: msg('A class is added, moved, cancelled or covered'),
    roles: rolesWithAny('TIMETABLE_SEE'),
    push: true,
    mail: true,
    hasOwnMail: true,
    mayKnow: sql`${holds('TIMETABLE_SEE')} and ${isSelfOrWard('subject.id')}`,
  },
  ABSENCE_REPORTED: {
    label: msg('An absence is reported'),
    roles: [...TEACHING_ROLES, 'COORDINATOR'],
    push: true,
    mail: false,
    mayKnow: sql`exists (
      select from absences join meetings on meetings.id = absences.meeting_id
      where absences.id = subject.id and (${TEACHES} or ${COORDINATES})
    )`,
  },
  LEAVE_REQUESTED: {
    label: msg('A teacher asks for leave'),
    roles: rolesWithAll('LEAVE_DECIDE'),
    push: true,
    mail: false,
    mayKnow: holds('LEAVE_DECIDE'),
    isOpen: () => sql`exists (select from leaves where id = subject.id and status = 'REQUESTED')`,
  },
  LEAVE_DECIDED: {
    label: msg('Your leave is decided'),
    roles: TEACHING_ROLES,
    push: true,
    mail: true,
  },
  SUMMARY_OVERDUE: {
    label: msg('A summary is overdue'),
    roles: TEACHING_ROLES,
    push: true,
    mail: false,
    mayKnow: summaryWhere(TEACHES),
    isOpen: () => summaryIs(...MISSING),
  },
  SUMMARY_REQUESTED: {
    label: msg('Someone asks for a summary'),
    roles: TEACHING_ROLES,
    push: true,
    mail: 'always',
    hasOwnMail: true,
    mayKnow: summaryWhere(sql`meetings.teacher_id = reader.id`),
    isOpen: () => summaryIs(...WRITABLE),
  },
  SUMMARY_RETURNED: {
    label: msg('A summary is sent back or rejected'),
    roles: TEACHING_ROLES,
    push: true,
    mail: false,
    mayKnow: summaryWhere(TEACHES),
    isOpen: () => summaryIs(...WRITABLE),
  },
  SUMMARY_PUBLISHED: {
    label: msg('The teacher’s notes on a class are ready'),
    roles: FAMILY,
    push: true,
    mail: false,
    mayKnow: summaryWhere(ATTENDS),
    isOpen: () => summaryIs('APPROVED'),
  },
  HOMEWORK_SET: {
    label: msg('Homework is set'),
    roles: FAMILY,
    push: true,
    mail: false,
    mayKnow: summaryWhere(ATTENDS),
    isOpen: () => homeworkWhere(IS_TO_DO),
  },
  HOMEWORK_DUE: {
    label: msg('Homework is due tomorrow'),
    roles: FAMILY,
    push: true,
    mail: false,
    // Of two children in one class, the occasion says which.
    mayKnow: homeworkWhere(sql`strpos(notifications.occasion, students.id::text) > 0`),
    isOpen: () => homeworkWhere(sql`${IS_TO_DO} and notifications.occasion = ${HOMEWORK_OCCASION}`),
  },
  HOMEWORK_HANDED_IN: {
    label: msg('Homework is handed in'),
    roles: TEACHING_ROLES,
    push: true,
    mail: false,
    mayKnow: handInWhere(TEACHES),
    isOpen: () => handInWhere(sql`hand_ins.returned_at is null`),
  },
  HOMEWORK_RETURNED: {
    label: msg('Homework is returned'),
    roles: FAMILY,
    push: true,
    mail: false,
    mayKnow: handInWhere(isSelfOrWard('handIns.studentId')),
  },
  DIRECT_MESSAGE: {
    label: msg('A direct message'),
    roles: rolesWithAny('CHAT'),
    push: true,
    isOpen: () => hasUnreadMessage(sql`thread_members.thread_id = subject.id`),
  },
  MENTION: {
    label: msg('A mention or a reply in a group'),
    roles: rolesWithAny('CHAT'),
    push: true,
    isOpen: () => hasUnreadMessage(sql`messages.id = subject.id`),
  },
  CHAT_UNREAD: {
    label: msg('Chat that stays unread'),
    roles: rolesWithAny('CHAT'),
    mail: true,
    hasOwnMail: true,
  },
  MESSAGE_REPORTED: {
    label: msg('A message is reported'),
    roles: rolesWithAll('CHAT_REVIEW'),
    push: true,
    mail: 'always',
    hasOwnMail: true,
    mayKnow: holds('CHAT_REVIEW'),
    isOpen: () => sql`exists (select from message_reports where message_id = subject.id and status = 'OPEN')`,
  },
  INVOICE_ISSUED: {
    label: msg('An invoice is issued'),
    roles: FAMILY,
    push: true,
    mayKnow: holds('INVOICES_READ'),
    isOpen: () => sql`exists (select from invoices where id = subject.id and status <> 'VOID')`,
  },
  PAY_STATEMENT: {
    label: msg('A pay statement is ready'),
    roles: TEACHING_ROLES,
    push: true,
    mail: false,
    mayKnow: holds('PAY_READ'),
  },
  WEBHOOK_PAUSED: {
    label: msg('A webhook is paused'),
    roles: rolesWithAll('SCHOOL_ADMINISTER'),
    push: true,
    mail: true,
    mayKnow: holds('SCHOOL_ADMINISTER'),
    isOpen: () => sql`exists (select from webhooks where id = subject.id and pause_reason is not null)`,
  },
  BACKUP_FAILED: {
    label: msg('A nightly backup fails'),
    roles: rolesWithAll('SCHOOL_ADMINISTER'),
    push: true,
    mail: true,
    mayKnow: holds('SCHOOL_ADMINISTER'),
    isOpen: () => sql`exists (select from backup_status where failure is not null)`,
  },
  DISK_LOW: {
    label: msg('The server’s disk is nearly full'),
    roles: rolesWithAll('SCHOOL_ADMINISTER'),
    push: true,
    mail: true,
    mayKnow: holds('SCHOOL_ADMINISTER'),
    isOpen: () => sql`exists (select from backup_status where low_folder is not null)`,
  },
  WEEKLY: {
    label: msg('The weekly mail about your children'),
    roles: ['GUARDIAN'],
    mail: true,
    hasOwnMail: true,
  },
} satisfies Record<string, Kind>;

export type KindName = keyof typeof TABLE;
export const KINDS: Record<KindName, Kind> = TABLE;
export const KIND_NAMES = Object.keys(TABLE) as KindName[];

export function isKindName(name: string): name is KindName {
  return Object.hasOwn(KINDS, name);
}

function forAnySubject(condition: Condition): Condition {
  return sql`exists (
    select from users as reader, unnest(notifications.subject_ids) as subject (id)
    where reader.id = notifications.user_id and reader.active and ${condition}
  )`;
}

/** Whether a row of `notifications`, of this kind, may still be shown to its reader. */
export function isPermitted(kind: KindName): Condition {
  return forAnySubject(KINDS[kind].mayKnow ?? sql`true`);
}

/** Whether it is also still worth telling. */
export function isCurrent(kind: KindName, now: string): Condition {
  const { mayKnow = sql`true`, isOpen } = KINDS[kind];
  return forAnySubject(sql`${mayKnow} and ${isOpen?.(now) ?? sql`true`}`);
}
