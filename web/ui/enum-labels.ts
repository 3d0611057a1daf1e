import type {
  HomeworkState,
  IncomeGrouping,
  LeaveStatus,
  Presence,
  RateBasis,
  ReasonParty,
  ReportChoiceKind,
  Role,
  StudentStatus,
  SummaryStatus,
} from '../apollo/schema.generated';
import { t } from '../language/t';

type Labelled =
  | HomeworkState
  | IncomeGrouping
  | LeaveStatus
  | Presence
  | RateBasis
  | ReasonParty
  | ReportChoiceKind
  | Role
  | StudentStatus
  | SummaryStatus;

/** The values of the enums that several features show. A new value does not compile until it is here. */
export const ENUM_LABELS: Record<Labelled, string> = {
  ROOT_ADMIN: t('Root admin'),
  ADMIN: t('Admin'),
  ACADEMIC_HEAD: t('Academic head'),
  ACCOUNTANT: t('Accountant'),
  COORDINATOR: t('Coordinator'),
  SUPER_TEACHER: t('Super teacher'),
  TEACHER: t('Teacher'),
  STUDENT: t('Student'),
  GUARDIAN: t('Guardian'),
  GUEST: t('Guest'),
  SCHOOL: t('School'),
  BATCH: t('Batch'),
  SUBJECT: t('Subject'),
  MONTH: t('Month'),
  PRESENT: t('Present'),
  LATE: t('Late'),
  ABSENT: t('Absent'),
  EXCUSED: t('Excused'),
  TO_DO: t('To do'),
  HANDED_IN: t('Handed in'),
  RETURNED: t('Returned'),
  PENDING: t('Pending'),
  DRAFT: t('Draft'),
  SUBMITTED: t('Submitted'),
  REVIEWED: t('Reviewed'),
  APPROVED: t('Approved'),
  REJECTED: t('Rejected'),
  REQUESTED: t('Requested'),
  DECLINED: t('Declined'),
  WITHDRAWN: t('Withdrawn'),
  TRIAL: t('Trial'),
  ACTIVE: t('Active'),
  PAUSED: t('Paused'),
  COMPLETED: t('Completed'),
  LEFT: t('Left', { context: 'has left the school' }),
  PER_HOUR: t('Per hour'),
  PER_MEETING: t('Per meeting'),
  PER_MONTH: t('Per month'),
};
