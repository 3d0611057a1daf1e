// Written by `npm run generate`. Do not edit.
export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  /** A place in the event log. Store it and send it back; do not read meaning into it. */
  Cursor: { input: string; output: string; }
  /** A day of the calendar, such as 2027-01-31. */
  Date: { input: string; output: string; }
  /** An instant in ISO 8601. Input must carry an offset; results are in UTC. */
  DateTime: { input: string; output: string; }
  /** An exact decimal number as a string. An amount has its currency's digits: 262.50, 5.938, 1200. */
  Decimal: { input: string; output: string; }
  /** A time on the wall clock, such as 17:30. */
  LocalTime: { input: string; output: string; }
};

/** A range of days on which a student will be away. */
export type AbsencePeriodInput = {
  /** The first day, in the student's zone, within the next year. */
  from: Scalars['Date']['input'];
  /** As in `absenceReport`. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** A reason whose party is STUDENT. */
  reasonId: Scalars['ID']['input'];
  /** Who will be away. */
  studentId: Scalars['ID']['input'];
  /** The last day, today or later. A range holds at most 92 days. */
  until: Scalars['Date']['input'];
};

/** What an entry of a payer's account is. */
export type AccountEntryKind =
  /** Takes a void invoice off. */
  | 'CREDIT_NOTE'
  /** Adds to the balance. */
  | 'INVOICE'
  /** Takes from the balance. */
  | 'PAYMENT'
  /** Gives credit back. */
  | 'REFUND'
  /** Undoes a payment or a refund. */
  | 'REVERSAL';

/** Whether one student came. */
export type AttendanceInput = {
  /** Their mark. */
  presence: Presence;
  /** Who. */
  studentId: Scalars['ID']['input'];
};

/** Why something needs a coordinator or an admin. */
export type AttentionKind =
  /** A student is reported absent from a meeting that has not ended. */
  | 'ABSENCE'
  /** A student was marked absent in a batch's last two registers, the later within 30 days. */
  | 'ABSENT_TWICE'
  /** A class that meets more than once has its last day within 14 days. */
  | 'CLASS_ENDING'
  /** An upcoming meeting has nobody to teach it. */
  | 'COVER'
  /** A meeting of the last 60 days, or a later one, was cancelled or missed by its teacher and has no make-up. Holidays, and a student's cancellations without notice, are not owed. */
  | 'MAKE_UP'
  /** A summary is overdue, outside the locked period. */
  | 'OVERDUE_SUMMARY'
  /** A trial was held within 30 days, and its student has not joined another batch since. */
  | 'TRIAL_HELD';

/** What kind of teaching a batch gets. */
export type BatchCategory =
  /** Several students together. */
  | 'GROUP'
  /** Private tutoring. */
  | 'ONE_TO_ONE'
  /** A taste, before joining. */
  | 'TRIAL';

/** A new batch. */
export type BatchCreateInput = {
  /** GROUP if left out. */
  category?: InputMaybe<BatchCategory>;
  /** Coordinators or admins, up to 20. */
  coordinatorIds: Array<Scalars['ID']['input']>;
  /** Its last day, if it has one. */
  endDate?: InputMaybe<Scalars['Date']['input']>;
  /** Such as Grade 7 evening. */
  name: Scalars['String']['input'];
  /** Its first day. */
  startDate: Scalars['Date']['input'];
  /** Up to 500, each enrolled from `startDate`. */
  studentIds: Array<Scalars['ID']['input']>;
  /** An IANA name. */
  timeZone: Scalars['String']['input'];
};

/** Which batches to list. A batch must meet every condition given. */
export type BatchFilter = {
  /** True for archived batches only, false for the others only. */
  archived?: InputMaybe<Scalars['Boolean']['input']>;
  /** Only this kind. */
  category?: InputMaybe<BatchCategory>;
  /** Only those that the viewer may change. */
  managed?: InputMaybe<Scalars['Boolean']['input']>;
  /** Part of the name. */
  search?: InputMaybe<Scalars['String']['input']>;
  /** Only those in which this student is or was enrolled. */
  studentId?: InputMaybe<Scalars['ID']['input']>;
};

/** A change to a batch. What is left out stays. */
export type BatchUpdateInput = {
  /** True archives it with its classes, and removes their upcoming meetings. False restores the batch alone. */
  archived?: InputMaybe<Scalars['Boolean']['input']>;
  /** What kind of teaching it gets. */
  category?: InputMaybe<BatchCategory>;
  /** Replaces its coordinators. */
  coordinatorIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** No earlier than its last meeting. Null takes the end away. */
  endDate?: InputMaybe<Scalars['Date']['input']>;
  /** A new name. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** No later than its first meeting. Made earlier, it takes along those who were enrolled from the start. */
  startDate?: InputMaybe<Scalars['Date']['input']>;
  /** An IANA name. Its classes keep their own. */
  timeZone?: InputMaybe<Scalars['String']['input']>;
};

/** A new chapter. */
export type ChapterInput = {
  /** How long it should take to teach. */
  plannedMinutes?: InputMaybe<Scalars['Int']['input']>;
  /** What it covers. */
  title: Scalars['String']['input'];
};

/** A change to a chapter. What is left out stays. */
export type ChapterUpdateInput = {
  /** True archives it and false restores it. */
  archived?: InputMaybe<Scalars['Boolean']['input']>;
  /** Null clears it. */
  plannedMinutes?: InputMaybe<Scalars['Int']['input']>;
  /** A new title. */
  title?: InputMaybe<Scalars['String']['input']>;
};

/** A new class. */
export type ClassCreateInput = {
  /** Whom it is for. */
  batchId: Scalars['ID']['input'];
  /** What those who attend should know. */
  details?: InputMaybe<Scalars['String']['input']>;
  /** Its first day, which may be in the past. */
  from: Scalars['Date']['input'];
  /** An https address. */
  joinLink?: InputMaybe<Scalars['String']['input']>;
  /** Shown on each of its meetings. */
  name: Scalars['String']['input'];
  /** OTHER if left out. */
  platform?: InputMaybe<Platform>;
  /** When it meets: 1 to 21 times a week. */
  slots: Array<SlotInput>;
  /** What it teaches, up to 20. */
  subjectIds: Array<Scalars['ID']['input']>;
  /** Who teaches it. */
  teacherId: Scalars['ID']['input'];
  /** The IANA name of the slots' zone; the batch's if left out. */
  timeZone?: InputMaybe<Scalars['String']['input']>;
  /** Its last day, at most 2 years after the first. */
  until: Scalars['Date']['input'];
};

/** A change to a class. What is left out stays. */
export type ClassUpdateInput = {
  /**
   * The first day of a period that has not begun. Its change is taken back, and made again from `effectiveFrom` with the
   * teacher, slots or zone given. Later changes are kept.
   */
  correctsPeriod?: InputMaybe<Scalars['Date']['input']>;
  /** Null clears them. */
  details?: InputMaybe<Scalars['String']['input']>;
  /** The first day of a new teacher, slots or zone; today if it is left out or has passed. */
  effectiveFrom?: InputMaybe<Scalars['Date']['input']>;
  /** An https address. Null clears it. */
  joinLink?: InputMaybe<Scalars['String']['input']>;
  /**
   * Changes only what differs from the period that holds on `effectiveFrom`, and keeps what is planned for later days.
   * Without it, the teacher, slots or zone given hold to the class's end.
   */
  keepLaterChanges?: InputMaybe<Scalars['Boolean']['input']>;
  /** A new name. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** Where it meets. */
  platform?: InputMaybe<Platform>;
  /** A new teacher also takes the moved meetings and make-ups on their days, but not a substitute's. Always so in a class that meets once. */
  reassignMoved?: InputMaybe<Scalars['Boolean']['input']>;
  /** When it meets from `effectiveFrom`. */
  slots?: InputMaybe<Array<SlotInput>>;
  /** Replaces its subjects. Refused once one of its meetings is in a locked period. */
  subjectIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** Who teaches it from `effectiveFrom`. */
  teacherId?: InputMaybe<Scalars['ID']['input']>;
  /** The slots' zone from `effectiveFrom`. */
  timeZone?: InputMaybe<Scalars['String']['input']>;
  /** A new last day. Meetings are added or removed to fit, but for make-ups and those moved from an earlier day. */
  until?: InputMaybe<Scalars['Date']['input']>;
};

/** Students who join a batch. */
export type EnrolInput = {
  /** Their first day. If left out, today, or the batch's first day if that is later. */
  from?: InputMaybe<Scalars['Date']['input']>;
  /** Who joins. */
  studentIds: Array<Scalars['ID']['input']>;
  /** Their last day, if it is known. */
  until?: InputMaybe<Scalars['Date']['input']>;
};

/** A change to an enrolment. What is left out stays. */
export type EnrolmentUpdateInput = {
  /** The student's first day. */
  from?: InputMaybe<Scalars['Date']['input']>;
  /** Their last day. Null means that they stay. */
  until?: InputMaybe<Scalars['Date']['input']>;
};

/** The class to find a time for. A teacher must meet every condition given. */
export type FreeSlotsInput = {
  /** Its students must be free too. The days must lie within the batch's. */
  batchId?: InputMaybe<Scalars['ID']['input']>;
  /** Its first day. */
  from: Scalars['Date']['input'];
  /** The length of a meeting, from 15 to 480. */
  minutes: Scalars['Int']['input'];
  /** Only those who teach this subject. */
  subjectId?: InputMaybe<Scalars['ID']['input']>;
  /** Only these teachers. */
  teacherIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** The zone of the answers. Starts are on the half hour. */
  timeZone: Scalars['String']['input'];
  /** Its last day, at most 2 years after the first. */
  until: Scalars['Date']['input'];
};

/** A guardian to add. Someone who already has the address keeps their own name, phone and zone. */
export type GuardianInput = {
  /** The address that they will sign in with. */
  email: Scalars['String']['input'];
  /** Mails an invitation, where they have no password yet. */
  invite?: InputMaybe<Scalars['Boolean']['input']>;
  /** Their full name. */
  name: Scalars['String']['input'];
  /** Whether the student's invoices go to them. */
  pays?: InputMaybe<Scalars['Boolean']['input']>;
  /** In any format. */
  phone?: InputMaybe<Scalars['String']['input']>;
  /** An IANA name. By default the student's. */
  timeZone?: InputMaybe<Scalars['String']['input']>;
};

/** Days without classes. */
export type HolidayInput = {
  /** Every batch that the viewer manages if left out. */
  batchIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** The first day. */
  from: Scalars['Date']['input'];
  /** Shown on each meeting, such as the holiday's name. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** The id of one of `reasons`; the school's Holiday if left out. */
  reasonId?: InputMaybe<Scalars['ID']['input']>;
  /**
   * Of the meetings that have started, cancels only these, up to 200: an empty list leaves them all alone. Left out, all are
   * cancelled, and lose their pending summaries.
   */
  startedMeetingIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** The last day. */
  until: Scalars['Date']['input'];
};

/** Narrows a list of homework. */
export type HomeworkFilter = {
  /** Set in this batch. */
  batchId?: InputMaybe<Scalars['ID']['input']>;
  /** Current, or not. Homework is current until 14 days after its due day, or after its meeting if it has none. */
  current?: InputMaybe<Scalars['Boolean']['input']>;
  /** Late, or not. */
  late?: InputMaybe<Scalars['Boolean']['input']>;
  /** Set at this meeting. */
  meetingId?: InputMaybe<Scalars['ID']['input']>;
  /** Only that which concerns the viewer in this way. */
  scope?: InputMaybe<HomeworkScope>;
  /** Any of these. An empty list narrows nothing. */
  states?: InputMaybe<Array<HomeworkState>>;
  /** This student's. */
  studentId?: InputMaybe<Scalars['ID']['input']>;
  /** Set by any of these, up to 200. An empty list narrows nothing. */
  summaryIds?: InputMaybe<Array<Scalars['ID']['input']>>;
};

/** The order of a list of homework. */
export type HomeworkOrder =
  /** The earliest due day first. Homework without one goes by its meeting's day. */
  | 'DUE_FIRST'
  /** The latest meeting first. */
  | 'NEWEST_FIRST';

/** How homework concerns the viewer. One person can be both a teacher and a guardian. */
export type HomeworkScope =
  /** It is their own, or a ward's. */
  | 'FAMILY'
  /** They taught the meeting. */
  | 'TAUGHT';

/** How far a student's homework has come. */
export type HomeworkState =
  /** Waiting for the teacher. */
  | 'HANDED_IN'
  /** Returned with feedback. */
  | 'RETURNED'
  /** Nothing is handed in. */
  | 'TO_DO';

/** What a row of income is. */
export type IncomeGrouping =
  /** A batch. Manual lines have none. */
  | 'BATCH'
  /** A calendar month. */
  | 'MONTH'
  /** Whoever taught the meeting. Monthly and manual fees have none. */
  | 'TEACHER';

/** Where an invoice stands. */
export type InvoiceStatus =
  /** Not issued. Drafting again changes it. */
  | 'DRAFT'
  /** Unpaid, in whole or in part. */
  | 'ISSUED'
  /** Nothing is due. */
  | 'PAID'
  /** Cancelled by a credit note. */
  | 'VOID';

/** Where a leave stands. */
export type LeaveStatus =
  /** The teacher cannot be booked during it. */
  | 'APPROVED'
  /** It was refused. */
  | 'DECLINED'
  /** It waits for a decision. */
  | 'REQUESTED'
  /** It was taken back. */
  | 'WITHDRAWN';

/** A way to settle a meeting. */
export type LeaveStepAction =
  /** Cancels it and, with a `start`, books its make-up. */
  | 'CANCEL'
  /** Gives it to `teacherId`. */
  | 'COVER'
  /** Moves it to `start`. */
  | 'MOVE';

/** What happens to one meeting of a teacher who is away. */
export type LeaveStepInput = {
  /** What to do. */
  action: LeaveStepAction;
  /** The meeting. */
  meetingId: Scalars['ID']['input'];
  /** The new start, or the make-up's. */
  start?: InputMaybe<Scalars['DateTime']['input']>;
  /** The substitute, or who teaches the make-up if not the class's own teacher. */
  teacherId?: InputMaybe<Scalars['ID']['input']>;
};

/** A list of choices. */
export type LookupName =
  /** The categories of a batch. */
  | 'CATEGORIES'
  /** A summary's statuses as a coordinator sees them: Missing takes in pending ones and drafts. */
  | 'COORDINATOR_SUMMARY_STATUSES'
  /** The countries of ISO 3166-1, by name. The value is the two-letter code. */
  | 'COUNTRIES'
  /** The statuses of a meeting. */
  | 'MEETING_STATUSES'
  /** The nine roles, highest first, spelled as REST spells them. */
  | 'ROLES'
  /** The statuses of a student. */
  | 'STUDENT_STATUSES'
  /** The subjects that are not archived. The value is the subject's id. */
  | 'SUBJECTS'
  /** A summary's statuses as its teacher sees them: Submitted takes in reviewed ones. */
  | 'TEACHER_SUMMARY_STATUSES';

/** How far a mail got. */
export type MailStatus =
  /** Refused for good, or given up after two days. */
  | 'FAILED'
  /** Unsent in a backup that was restored. An admin decides whether it goes. */
  | 'HELD'
  /** Written to the server's console, because no mail server is set up. */
  | 'PRINTED'
  /** Waiting for its first attempt or its next. */
  | 'QUEUED'
  /** The mail server took it. */
  | 'SENT';

/** A manual line to add. */
export type ManualLineInput = {
  /** Below zero for a discount or a deduction. */
  amount: Scalars['Decimal']['input'];
  /** A three-letter code of ISO 4217. */
  currency: Scalars['String']['input'];
  /** By default today. */
  day?: InputMaybe<Scalars['Date']['input']>;
  /** A fee or pay. */
  kind: RateKind;
  /** The student, whose payer is billed, or the teacher. */
  personId: Scalars['ID']['input'];
  /** Shown on the document. */
  reason: Scalars['String']['input'];
};

/** Which meetings to list. A meeting must meet every condition given. */
export type MeetingFilter = {
  /** Only this batch's. */
  batchId?: InputMaybe<Scalars['ID']['input']>;
  /** Only those that the viewer teaches, attends or coordinates. */
  mine?: InputMaybe<Scalars['Boolean']['input']>;
  /** Only those that this student attends: the viewer, a ward, or a student whom the viewer sees as staff. */
  studentId?: InputMaybe<Scalars['ID']['input']>;
  /** Only those of classes with this subject. */
  subjectId?: InputMaybe<Scalars['ID']['input']>;
  /** Only those that this person actually teaches. */
  teacherId?: InputMaybe<Scalars['ID']['input']>;
};

/** Where a meeting stands. */
export type MeetingStatus =
  /** Called off. Its time is free. */
  | 'CANCELLED'
  /** Taught, as its summary says. */
  | 'COMPLETED'
  /** Moved, with no summary submitted. */
  | 'RESCHEDULED'
  /** At its planned time, with no summary submitted. */
  | 'SCHEDULED'
  /** No student came, as its summary says. */
  | 'STUDENT_NO_SHOW'
  /** The teacher did not come. */
  | 'TEACHER_NO_SHOW';

/** The ways in which a message is removed. */
export type MessageRemoval =
  /** By its sender, or by erasing its sender's data. */
  | 'DELETED'
  /** By an admin. The review page keeps the original. */
  | 'HIDDEN';

/** Where a report stands. */
export type MessageReportStatus =
  /** The message was left as it is. */
  | 'DISMISSED'
  /** It was upheld, and members no longer see the message. */
  | 'HIDDEN'
  /** It awaits review. */
  | 'OPEN';

/** What those who manage money choose among. */
export type MoneyChoiceKind =
  /** Every batch. */
  | 'BATCH'
  /** Those who pay for a student, or have an invoice or a payment. */
  | 'PAYER'
  /** Those who can have a fee. */
  | 'STUDENT'
  /** Those who can have pay. */
  | 'TEACHER';

/** A change to how the school bills and pays. Null clears a text or the day. */
export type MoneySettingsInput = {
  /** The school's postal address. */
  address?: InputMaybe<Scalars['String']['input']>;
  /** No meeting or month before this day is billed or paid. */
  billFrom?: InputMaybe<Scalars['Date']['input']>;
  /** On in a new school. */
  chargeLateCancellations?: InputMaybe<Scalars['Boolean']['input']>;
  /** Bank details or other instructions. */
  howToPay?: InputMaybe<Scalars['String']['input']>;
  /** On in a new school. */
  payLateCancellations?: InputMaybe<Scalars['Boolean']['input']>;
  /** From 0 to 365. */
  paymentDays?: InputMaybe<Scalars['Int']['input']>;
  /** The school's tax number. */
  taxNumber?: InputMaybe<Scalars['String']['input']>;
  /** From 0 to 100, with up to 3 decimals. */
  taxPercent?: InputMaybe<Scalars['Decimal']['input']>;
};

/** The channels for one kind of notification. One that is left out stays as it is. */
export type NotificationChoiceInput = {
  /** As in `NotificationChoice.kind`. */
  kind: Scalars['String']['input'];
  /** Whether to mail it. */
  mail?: InputMaybe<Scalars['Boolean']['input']>;
  /** Whether to push it. */
  push?: InputMaybe<Scalars['Boolean']['input']>;
};

/** Changes to how and when a person is notified. */
export type NotificationSettingsInput = {
  /** Only the kinds that change. */
  choices?: InputMaybe<Array<NotificationChoiceInput>>;
  /** Null turns them off. */
  quietHours?: InputMaybe<QuietHoursInput>;
  /** From 10 to 1,440. */
  reminderMinutes?: InputMaybe<Scalars['Int']['input']>;
};

/** Whichever of the two the account has. One with neither must have signed in within 15 minutes. */
export type OwnerProofInput = {
  /** From their authenticator app, or a recovery code. */
  code?: InputMaybe<Scalars['String']['input']>;
  /** The viewer's password. */
  currentPassword?: InputMaybe<Scalars['String']['input']>;
};

/** Two dates, or a year and a month, or an ISO year and week. Days are cut in the school's time zone. */
export type PeriodInput = {
  /** The first day. */
  from?: InputMaybe<Scalars['Date']['input']>;
  /** 1 to 12. */
  month?: InputMaybe<Scalars['Int']['input']>;
  /** The last day, which is included. */
  until?: InputMaybe<Scalars['Date']['input']>;
  /** 1 to 53. */
  week?: InputMaybe<Scalars['Int']['input']>;
  /** With `month`, the calendar year; with `week`, the ISO year. */
  year?: InputMaybe<Scalars['Int']['input']>;
};

/** Something that a role allows. */
export type Permission =
  /** See reported absences. */
  | 'ABSENCE_READ'
  /** Report and withdraw absences. */
  | 'ABSENCE_REPORT'
  /** Make API tokens and use the explorer. */
  | 'API_TOKENS'
  /** Set hours and subjects, and ask for leave: for any teacher, or for oneself. */
  | 'AVAILABILITY_MANAGE'
  /** See teachers' hours and approved leave: everyone's, or one's own. */
  | 'AVAILABILITY_SEE'
  /** Download a backup. */
  | 'BACKUP_DOWNLOAD'
  /** Use the chat. */
  | 'CHAT'
  /** Review reported messages and threads with students. */
  | 'CHAT_REVIEW'
  /** Create and manage groups. */
  | 'GROUPS_MANAGE'
  /** Hand in one's own or a ward's homework. */
  | 'HOMEWORK_HAND_IN'
  /** Read invoices, payments and balances: all of them, or one's own as a payer. */
  | 'INVOICES_READ'
  /** Approve, decline and enter other people's leave. */
  | 'LEAVE_DECIDE'
  /** Move or cancel a meeting. */
  | 'MEETING_MOVE'
  /** Set rates, draft and issue invoices, record payments and close pay runs. */
  | 'MONEY_MANAGE'
  /** Read pay: everyone's, or one's own as a teacher. */
  | 'PAY_READ'
  /** Lock a period. */
  | 'PERIOD_LOCK'
  /** Unlock a period. */
  | 'PERIOD_UNLOCK'
  /** Read the attendance report. */
  | 'REPORT_ATTENDANCE'
  /** Read the class log, coverage and cancellation reports. */
  | 'REPORT_CLASSES'
  /** Read the hours report. */
  | 'REPORT_HOURS'
  /** Change the school's settings and read the audit log. */
  | 'SCHOOL_ADMINISTER'
  /** Be part of the school: every role but Guest. */
  | 'SCHOOL_MEMBER'
  /** List the appointed teachers and coordinators. */
  | 'STAFF_LIST'
  /** Edit subjects and chapters. */
  | 'SUBJECTS_EDIT'
  /** Approve or reject a summary. */
  | 'SUMMARY_APPROVE'
  /** Subscribe to `summaryEvents`. */
  | 'SUMMARY_EVENTS'
  /** Read summaries. */
  | 'SUMMARY_READ'
  /** Reopen an approved summary. */
  | 'SUMMARY_REOPEN'
  /** Review a summary or send it back. */
  | 'SUMMARY_REVIEW'
  /** Write a summary. */
  | 'SUMMARY_WRITE'
  /** Manage batches, classes and cover. */
  | 'TIMETABLE_MANAGE'
  /** See the calendar, batches and classes. */
  | 'TIMETABLE_SEE'
  /** Erase a person's identity. */
  | 'USERS_ANONYMISE'
  /** List people. */
  | 'USERS_LIST'
  /** Add, import, admit and deactivate people. */
  | 'USERS_MANAGE';

/** What a warning is about. Later versions add kinds: show the message of one that you do not know. */
export type PlanWarningKind =
  /** Some of it is between 22:00 and 06:00 for its teacher or a student. */
  | 'AT_NIGHT'
  /** Its day is a holiday of its batch. */
  | 'HOLIDAY'
  /** It would move to, or be made up at, a time that has passed. */
  | 'IN_THE_PAST'
  /** The teacher of a series is on approved leave then. The meeting would be booked, and need cover. */
  | 'NEEDS_COVER'
  /** It is not wholly within the hours that its teacher has stated. */
  | 'OUTSIDE_HOURS'
  /** Some students have another meeting then. */
  | 'STUDENTS_BUSY'
  /** Some of its students are not enrolled on the day that it would move to, or be made up on. */
  | 'STUDENTS_NOT_ENROLLED'
  /** The teacher has another meeting then. */
  | 'TEACHER_BUSY'
  /** The teacher is on approved leave then. */
  | 'TEACHER_ON_LEAVE';

/** What a change would do to a meeting. */
export type PlannedChange =
  /** It is new. */
  | 'ADDED'
  /** Its time, its length or its teacher changes. */
  | 'CHANGED'
  /** It stays as it is, unlike the rest of its class. Listed only when asked for. */
  | 'KEPT'
  /** It is not booked, because of a holiday. Listed only when asked for. */
  | 'LEFT_OUT'
  /** It goes. */
  | 'REMOVED';

/** The service on which a class meets. */
export type Platform =
  /** A Google Meet call. */
  | 'GOOGLE_MEET'
  /** A Microsoft Teams meeting. */
  | 'MICROSOFT_TEAMS'
  /** Anything else. */
  | 'OTHER'
  /** A Zoom meeting. */
  | 'ZOOM';

/** Whether a student came. */
export type Presence =
  /** Did not come. */
  | 'ABSENT'
  /** Did not come, for an accepted reason. */
  | 'EXCUSED'
  /** Came late. */
  | 'LATE'
  /** Came on time. */
  | 'PRESENT';

/** How much of a chapter has been taught. */
export type Progress =
  /** A summary marks it as finished. */
  | 'FINISHED'
  /** No summary names it. */
  | 'NOT_STARTED'
  /** Worked on, but not finished. */
  | 'STARTED';

/** A browser's `PushSubscription`. */
export type PushSubscriptionInput = {
  /** The browser's authentication secret, in base64url. */
  auth: Scalars['String']['input'];
  /** The address that the browser's push service gave. It must be public, and https. */
  endpoint: Scalars['String']['input'];
  /** The browser's public key, in base64url. */
  p256dh: Scalars['String']['input'];
};

/** Quiet hours, in the person's own zone. */
export type QuietHoursInput = {
  /** When they begin. */
  from: Scalars['LocalTime']['input'];
  /** When they end, which may be on the next day. */
  until: Scalars['LocalTime']['input'];
};

/** What a rate's amount is for. */
export type RateBasis =
  /** Each hour, by the summary's minutes. */
  | 'PER_HOUR'
  /** Each meeting, however long. */
  | 'PER_MEETING'
  /** Each month begun in each batch, pro rata by enrolled days. For fees only. */
  | 'PER_MONTH';

/** A rate to start. The most specific in force wins: a person's in a batch, the person's, the batch's, the school's. */
export type RateInput = {
  /** Zero or more, with no more digits than the currency has. */
  amount: Scalars['Decimal']['input'];
  /** What the amount is for. */
  basis: RateBasis;
  /** Without one, every batch. */
  batchId?: InputMaybe<Scalars['ID']['input']>;
  /** A three-letter code of ISO 4217. */
  currency: Scalars['String']['input'];
  /** Its first day, which may be in the past. */
  from: Scalars['Date']['input'];
  /** A fee or pay. */
  kind: RateKind;
  /** The student of a fee, the teacher of pay. Without one, everybody. */
  personId?: InputMaybe<Scalars['ID']['input']>;
};

/** Which way money goes. */
export type RateKind =
  /** What a family is charged. */
  | 'FEE'
  /** What a teacher is paid. */
  | 'PAY';

/** On whose account a meeting was moved or cancelled. */
export type ReasonParty =
  /** The school itself. */
  | 'SCHOOL'
  /** A student or their family. */
  | 'STUDENT'
  /** The teacher. */
  | 'TEACHER';

/** The reports on classes. */
export type Report =
  /** Attendance by student and by batch. */
  | 'ATTENDANCE'
  /** How much of each teacher's hours is booked. */
  | 'BOOKED_SHARE'
  /** Cancelled meetings by party and reason. */
  | 'CANCELLATIONS'
  /** Every meeting, and what became of it. */
  | 'CLASS_LOG'
  /** Chapters taught, by batch. */
  | 'COVERAGE'
  /** Minutes by teacher. */
  | 'TEACHER_HOURS';

/** What a report can be filtered by. */
export type ReportChoiceKind =
  /** For `batchId`. */
  | 'BATCH'
  /** For `studentId`. */
  | 'STUDENT'
  /** For `subjectId`. */
  | 'SUBJECT'
  /** For `teacherId`. */
  | 'TEACHER';

/** The kinds of meeting that reports count. */
export type ReportFigure =
  /** Its summary is approved. */
  | 'APPROVED'
  /** It was cancelled. */
  | 'CANCELLED'
  /** It was cancelled less than 24 hours before its start, or after it. */
  | 'LATE_CANCELLATION'
  /** It was cancelled for a student's reason, with less than the school's notice. */
  | 'LATE_STUDENT_CANCELLATION'
  /** Its summary is approved, and no student came. */
  | 'STUDENT_NO_SHOW'
  /** The teacher did not come. */
  | 'TEACHER_NO_SHOW'
  /** It has started, and its summary is yet to be written or approved. */
  | 'UNAPPROVED';

/** A meeting must pass every filter that is given. */
export type ReportFilter = {
  /** Of this batch. */
  batchId?: InputMaybe<Scalars['ID']['input']>;
  /** With this student in it. */
  studentId?: InputMaybe<Scalars['ID']['input']>;
  /** Of a class in this subject. */
  subjectId?: InputMaybe<Scalars['ID']['input']>;
  /** Actually taught by this teacher. */
  teacherId?: InputMaybe<Scalars['ID']['input']>;
};

/** A part that someone plays in the school. A person may have several, and their permissions add up. */
export type Role =
  /** Keeps the syllabus and reviews summaries. */
  | 'ACADEMIC_HEAD'
  /** Reads hours and attendance, and locks periods. */
  | 'ACCOUNTANT'
  /** Runs the school. */
  | 'ADMIN'
  /** Runs batches and their timetable. */
  | 'COORDINATOR'
  /** Sees what their wards see. It comes and goes with `guardianLink` and `guardianUnlink`, and is ignored in a list of roles to give. */
  | 'GUARDIAN'
  /** Registered, but not yet admitted. */
  | 'GUEST'
  /** An admin who also manages admins. */
  | 'ROOT_ADMIN'
  /** Attends classes. */
  | 'STUDENT'
  /** A teacher who also reviews everyone's summaries. */
  | 'SUPER_TEACHER'
  /** Teaches classes and writes their summaries. */
  | 'TEACHER';

/** A change to the school's settings. What is left out stays. */
export type SchoolUpdateInput = {
  /** Whether coordinators may approve and reject the summaries of their own batches. */
  coordinatorsMayApprove?: InputMaybe<Scalars['Boolean']['input']>;
  /** Off in a new school. */
  homeworkBeforeApproval?: InputMaybe<Scalars['Boolean']['input']>;
  /** Shown in the app and in mail. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** From 0 to 720. */
  noticeHours?: InputMaybe<Scalars['Int']['input']>;
  /** Whether visitors may register as guests. */
  registrationOpen?: InputMaybe<Scalars['Boolean']['input']>;
  /** Whether admins and accountants must have a second step. */
  secondStepRequired?: InputMaybe<Scalars['Boolean']['input']>;
  /** Whether an adult and a student may chat with nobody else present. */
  studentDirectChat?: InputMaybe<Scalars['Boolean']['input']>;
  /** From 0 to 100, with up to 3 decimals. */
  taxPercent?: InputMaybe<Scalars['Decimal']['input']>;
  /** An IANA name. It cannot change while a period is locked. */
  timeZone?: InputMaybe<Scalars['String']['input']>;
};

/** A weekly time. One that a clock change skips moves forward by the gap, and one that occurs twice takes the first. */
export type SlotInput = {
  /** From 15 to 480, or to 1,440 in a teacher's hours. */
  minutes: Scalars['Int']['input'];
  /** The start, in the class's zone. */
  time: Scalars['LocalTime']['input'];
  /** The day, in the class's zone. */
  weekday: Weekday;
};

/** A comment for one student's family. */
export type StudentCommentInput = {
  /** A student who was enrolled on the meeting's day. */
  studentId: Scalars['ID']['input'];
  /** Up to 4,000 characters. A blank one is dropped. */
  text: Scalars['String']['input'];
};

/** Where a student stands with the school. It changes no permission. */
export type StudentStatus =
  /** Studying. */
  | 'ACTIVE'
  /** Has finished their course. */
  | 'COMPLETED'
  /** Stopped before the end. Setting it ends their enrolments. */
  | 'LEFT'
  /** Taking a break. */
  | 'PAUSED'
  /** Trying the school out. */
  | 'TRIAL';

/** A new subject. */
export type SubjectCreateInput = {
  /** Its syllabus, in order. */
  chapters?: InputMaybe<Array<ChapterInput>>;
  /** Such as Grade 7. */
  level?: InputMaybe<Scalars['String']['input']>;
  /** Such as Mathematics. */
  name: Scalars['String']['input'];
};

/** A change to a subject. What is left out stays. */
export type SubjectUpdateInput = {
  /** True archives it and false restores it. */
  archived?: InputMaybe<Scalars['Boolean']['input']>;
  /** Null clears it. */
  level?: InputMaybe<Scalars['String']['input']>;
  /** A new name. */
  name?: InputMaybe<Scalars['String']['input']>;
};

/** Something that can be done with a summary. */
export type SummaryAction =
  /** `summaryApprove`. */
  | 'APPROVE'
  /** `summaryReject`, before approval. */
  | 'REJECT'
  /** `summaryReject`, after approval. */
  | 'REOPEN'
  /** `summaryReview`. */
  | 'REVIEW'
  /** `summarySendBack`. */
  | 'SEND_BACK'
  /** `summarySaveDraft` and `summarySubmit`. */
  | 'WRITE';

/** An unfinished summary. What is left out stays, and null clears the minutes or a text. */
export type SummaryDraftInput = {
  /** The students marked so far. */
  attendance?: InputMaybe<Array<AttendanceInput>>;
  /** Up to 50, from the class's subjects. */
  chapters?: InputMaybe<Array<TaughtChapterInput>>;
  /** What was done in class. */
  covered?: InputMaybe<Scalars['String']['input']>;
  /** What the students should do next. */
  homework?: InputMaybe<Scalars['String']['input']>;
  /** The last day on which the homework is on time: the meeting's day or later. Null clears it. */
  homeworkDue?: InputMaybe<Scalars['Date']['input']>;
  /** The time taught, up to 480. */
  minutes?: InputMaybe<Scalars['Int']['input']>;
  /** A remark that students never see. */
  staffNote?: InputMaybe<Scalars['String']['input']>;
  /** At most one for each student. They replace the earlier ones. */
  studentComments?: InputMaybe<Array<StudentCommentInput>>;
  /** Up to 10, in order, each uploaded to `POST /api/classes/summaries/worksheets`. */
  worksheetIds?: InputMaybe<Array<Scalars['ID']['input']>>;
};

/** Narrows a list of summaries. */
export type SummaryFilter = {
  /** Of this batch's meetings. */
  batchId?: InputMaybe<Scalars['ID']['input']>;
  /** With any flag, or with none. */
  flagged?: InputMaybe<Scalars['Boolean']['input']>;
  /** In a locked period, or not. */
  locked?: InputMaybe<Scalars['Boolean']['input']>;
  /** Overdue, or not. */
  overdue?: InputMaybe<Scalars['Boolean']['input']>;
  /** Of the meetings that start in this period. */
  period?: InputMaybe<PeriodInput>;
  /** Only those that concern the viewer in this way. */
  scope?: InputMaybe<SummaryScope>;
  /** Any of these. An empty list narrows nothing. */
  statuses?: InputMaybe<Array<SummaryStatus>>;
  /** Only those of meetings that this student attends, as in `MeetingFilter`. */
  studentId?: InputMaybe<Scalars['ID']['input']>;
  /** Of classes in this subject. */
  subjectId?: InputMaybe<Scalars['ID']['input']>;
  /** Of the meetings that this person actually taught. */
  teacherId?: InputMaybe<Scalars['ID']['input']>;
  /** With homework, or without. */
  withHomework?: InputMaybe<Scalars['Boolean']['input']>;
};

/** A reason to look twice. */
export type SummaryFlag =
  /** The minutes differ from those scheduled by a quarter or more, and by at least 10. */
  | 'MINUTES_DIFFER'
  /** No student was present or late. */
  | 'NOBODY_PRESENT'
  /** It was first submitted after it was due. */
  | 'SUBMITTED_LATE';

/** A finished summary. An optional field that is left out keeps what the draft held. Each text takes 4,000 characters. */
export type SummaryInput = {
  /** Each student who was enrolled on the meeting's day, once. */
  attendance: Array<AttendanceInput>;
  /** Up to 50, from the class's subjects. */
  chapters?: InputMaybe<Array<TaughtChapterInput>>;
  /** What was done in class. */
  covered: Scalars['String']['input'];
  /** What the students should do next. */
  homework?: InputMaybe<Scalars['String']['input']>;
  /** The last day on which the homework is on time: the meeting's day or later. Homework without one is due on the day of the class's next meeting. */
  homeworkDue?: InputMaybe<Scalars['Date']['input']>;
  /** The time taught, up to 480. It can be 0 only if nobody came. */
  minutes: Scalars['Int']['input'];
  /** A remark that students never see. */
  staffNote?: InputMaybe<Scalars['String']['input']>;
  /** At most one for each student. They replace the earlier ones. */
  studentComments?: InputMaybe<Array<StudentCommentInput>>;
  /** Up to 10, in order, each uploaded to `POST /api/classes/summaries/worksheets`. They need a `homework` text. */
  worksheetIds?: InputMaybe<Array<Scalars['ID']['input']>>;
};

/** The direction of a list of summaries. */
export type SummaryOrder =
  /** The latest meeting first. */
  | 'NEWEST_FIRST'
  /** The earliest meeting first. */
  | 'OLDEST_FIRST';

/** How a summary concerns the viewer. One person can hold several roles. */
export type SummaryScope =
  /** They were enrolled on its day, and it is approved. */
  | 'ATTENDED'
  /** They are a reviewer of its batch. */
  | 'OVERSEEN'
  /** They taught the meeting. */
  | 'TAUGHT';

/** The steps from a meeting's start to an approved summary. */
export type SummaryStatus =
  /** Counts in reports and shows to students. */
  | 'APPROVED'
  /** Being written, or sent back by a reviewer. */
  | 'DRAFT'
  /** The meeting has started and nothing is written. */
  | 'PENDING'
  /** Turned down or reopened, and with its teacher again. */
  | 'REJECTED'
  /** Read by a reviewer, and waiting for approval. */
  | 'REVIEWED'
  /** Handed in. */
  | 'SUBMITTED';

/** A summary as the caller last saw it. */
export type SummaryVersionInput = {
  /** The summary. */
  id: Scalars['ID']['input'];
  /** The version seen. */
  version: Scalars['Int']['input'];
};

/** A chapter that the meeting worked on. */
export type TaughtChapterInput = {
  /** Which one. */
  chapterId: Scalars['ID']['input'];
  /** Whether the meeting completed it. */
  finished: Scalars['Boolean']['input'];
};

/** Whether a group can be written to, and if not, why. */
export type ThreadState =
  /** The batch that it follows is archived. */
  | 'ARCHIVED'
  /** An admin has closed it. */
  | 'CLOSED'
  /** Its members can write. */
  | 'OPEN'
  /** It has students and no active member of staff. */
  | 'PAUSED';

/** A new person. */
export type UserCreateInput = {
  /** A two-letter code of ISO 3166-1. */
  country?: InputMaybe<Scalars['String']['input']>;
  /** Only a student may go without. */
  email?: InputMaybe<Scalars['String']['input']>;
  /** Their id in another system, unique within the school. */
  externalId?: InputMaybe<Scalars['String']['input']>;
  /** Gets the mail of a student who has no address. */
  guardianEmail?: InputMaybe<Scalars['String']['input']>;
  /** A student's parent or guardian. */
  guardianName?: InputMaybe<Scalars['String']['input']>;
  /** False adds them without a password and without an invitation. */
  invite?: InputMaybe<Scalars['Boolean']['input']>;
  /** Of their screens and mail: en, de, es or ar. */
  language?: InputMaybe<Scalars['String']['input']>;
  /** Their full name. */
  name: Scalars['String']['input'];
  /** Leave it out to invite them by mail. */
  password?: InputMaybe<Scalars['String']['input']>;
  /** In any format. */
  phone?: InputMaybe<Scalars['String']['input']>;
  /** At least one. */
  roles: Array<Role>;
  /** For a student. */
  studentStatus?: InputMaybe<StudentStatus>;
  /** An IANA name; the school's if left out. */
  timeZone?: InputMaybe<Scalars['String']['input']>;
};

/** The state of an account. */
export type UserStatus =
  /** Not deactivated. */
  | 'ACTIVE'
  /** Cannot sign in. */
  | 'DEACTIVATED'
  /** Active and with an address, but never used. */
  | 'NEVER_SIGNED_IN'
  /** An active Guest who is not a former guardian. */
  | 'WAITING';

/** A change to a person. What is left out stays, and null clears a field that may be empty. */
export type UserUpdateInput = {
  /** A two-letter code of ISO 3166-1. */
  country?: InputMaybe<Scalars['String']['input']>;
  /** Only an admin changes it, and only someone else's. */
  email?: InputMaybe<Scalars['String']['input']>;
  /** Their id in another system, unique within the school. */
  externalId?: InputMaybe<Scalars['String']['input']>;
  /** Gets the mail of a student who has no address. */
  guardianEmail?: InputMaybe<Scalars['String']['input']>;
  /** A student's parent or guardian. */
  guardianName?: InputMaybe<Scalars['String']['input']>;
  /** Of their screens and mail: en, de, es or ar. */
  language?: InputMaybe<Scalars['String']['input']>;
  /** With `studentStatus: LEFT`, their last day in their batches; today if left out. */
  lastDay?: InputMaybe<Scalars['Date']['input']>;
  /** Their full name. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** In any format. */
  phone?: InputMaybe<Scalars['String']['input']>;
  /** All of their roles from now on. */
  roles?: InputMaybe<Array<Role>>;
  /** For a student. */
  studentStatus?: InputMaybe<StudentStatus>;
  /** An IANA name. */
  timeZone?: InputMaybe<Scalars['String']['input']>;
};

/** What has become of a delivery. */
export type WebhookDeliveryStatus =
  /** The receiver answered with a status from 200 to 299. */
  | 'DELIVERED'
  /** An admin chose not to send it, on ending a pause. */
  | 'DISCARDED'
  /** It has no attempt left. */
  | 'FAILED'
  /** It waits for its first or next attempt. */
  | 'QUEUED';

/** Why a webhook is paused. */
export type WebhookPauseReason =
  /** An admin paused it. */
  | 'BY_ADMIN'
  /** A delivery used up its retries, and nothing else got through for a day. */
  | 'FAILING'
  /** The receiver answered 410. */
  | 'GONE'
  /** The school was restored from a backup. */
  | 'RESTORED';

/** A day of the week. */
export type Weekday =
  /** The fifth day. */
  | 'FRIDAY'
  /** The first day of an ISO week. */
  | 'MONDAY'
  /** The sixth day. */
  | 'SATURDAY'
  /** The last day. */
  | 'SUNDAY'
  /** The fourth day. */
  | 'THURSDAY'
  /** The second day. */
  | 'TUESDAY'
  /** The third day. */
  | 'WEDNESDAY';
