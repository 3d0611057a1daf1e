// Written by `npm run generate`. Do not edit.
import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { SchemaAbsence, SchemaAbsencePeriod, SchemaAccountEntry, SchemaAgedDebt, SchemaAgedDebtTotals, SchemaApiToken, SchemaAttachedFile, SchemaAttachment, SchemaAttendance, SchemaAttendanceMark, SchemaAttentionGroup, SchemaAttentionItem, SchemaAuditEntry, SchemaAvailability, SchemaBackupStatus, SchemaBatch, SchemaBatchAttendance, SchemaBookedShare, SchemaBrand, SchemaBriefing, SchemaCancellations, SchemaChapter, SchemaChapterCoverage, SchemaChapterProgress, SchemaClass, SchemaClassPeriod, SchemaClassTotals, SchemaClockChange, SchemaCoverOptions, SchemaCoverage, SchemaDeletion, SchemaEnrolment, SchemaFreeTeacher, SchemaFreeTimes, SchemaGuardianContact, SchemaGuardianship, SchemaHandIn, SchemaHoliday, SchemaHolidayCount, SchemaHolidayRemoval, SchemaHomeworkItem, SchemaIncomeRow, SchemaInvoice, SchemaInvoiceIssueOutcome, SchemaLeave, SchemaLoggedMeeting, SchemaMail, SchemaMailContact, SchemaManualLine, SchemaMeeting, SchemaMessage, SchemaMessageQuote, SchemaMessageReport, SchemaMissingRate, SchemaMissingRates, SchemaMissingSummaries, SchemaMoney, SchemaMoneyChoice, SchemaMoneyLine, SchemaMoneySettings, SchemaNamed, SchemaNewApiToken, SchemaNotification, SchemaNotificationChoice, SchemaNotificationSettings, SchemaOpenPay, SchemaOutbox, SchemaPayStatement, SchemaPayment, SchemaPeriodLockPreview, SchemaPerson, SchemaPlanWarning, SchemaPlannedDate, SchemaPreviousSummary, SchemaPushState, SchemaQuietHours, SchemaRate, SchemaReason, SchemaReviewedMessage, SchemaReviewedThread, SchemaSchool, SchemaSecondStepSetup, SchemaSignInMethods, SchemaStatedHours, SchemaStudentAttendance, SchemaStudentComment, SchemaSubject, SchemaSummary, SchemaSummaryActivity, SchemaSummaryApproval, SchemaSummaryChange, SchemaSummaryCounts, SchemaSummaryReminder, SchemaTaughtChapter, SchemaTeacherHours, SchemaTestMail, SchemaThread, SchemaThreadMember, SchemaUser, SchemaWardOverview, SchemaWebhook, SchemaWebhookAttempt, SchemaWebhookDelivery, SchemaCurrentUser } from './rest/api.generated';
import type { Context } from './context';
export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
export type RequireFields<T, K extends keyof T> = Omit<T, K> & { [P in K]-?: NonNullable<T[P]> };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  Cursor: { input: string; output: string; }
  Date: { input: string; output: string; }
  DateTime: { input: string; output: string; }
  Decimal: { input: string; output: string; }
  LocalTime: { input: string; output: string; }
};

export type Absence = {
  __typename?: 'Absence';
  canWithdraw: Scalars['Boolean']['output'];
  cancelledMeeting: Scalars['Boolean']['output'];
  id: Scalars['ID']['output'];
  late: Scalars['Boolean']['output'];
  meeting: Meeting;
  note?: Maybe<Scalars['String']['output']>;
  reason: Reason;
  reportedAt: Scalars['DateTime']['output'];
  reportedBy?: Maybe<Person>;
  student: Person;
};

export type AbsenceConnection = {
  __typename?: 'AbsenceConnection';
  nodes: Array<Absence>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type AbsencePeriod = {
  __typename?: 'AbsencePeriod';
  canWithdraw: Scalars['Boolean']['output'];
  everyBatch: Scalars['Boolean']['output'];
  from: Scalars['Date']['output'];
  id: Scalars['ID']['output'];
  meetingCount: Scalars['Int']['output'];
  note?: Maybe<Scalars['String']['output']>;
  reason: Reason;
  reportedAt: Scalars['DateTime']['output'];
  reportedBy?: Maybe<Person>;
  student: Person;
  timeZone: Scalars['String']['output'];
  until: Scalars['Date']['output'];
};

export type AbsencePeriodInput = {
  from: Scalars['Date']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  reasonId: Scalars['ID']['input'];
  studentId: Scalars['ID']['input'];
  until: Scalars['Date']['input'];
};

export type AccountEntry = {
  __typename?: 'AccountEntry';
  amount: Money;
  balance: Money;
  day: Scalars['Date']['output'];
  description: Scalars['String']['output'];
  invoiceId?: Maybe<Scalars['ID']['output']>;
  isReversed: Scalars['Boolean']['output'];
  kind: AccountEntryKind;
  paymentId?: Maybe<Scalars['ID']['output']>;
};

export type AccountEntryConnection = {
  __typename?: 'AccountEntryConnection';
  nodes: Array<AccountEntry>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type AccountEntryKind =
  | 'CREDIT_NOTE'
  | 'INVOICE'
  | 'PAYMENT'
  | 'REFUND'
  | 'REVERSAL';

export type AgedDebt = {
  __typename?: 'AgedDebt';
  notDue: Money;
  over90: Money;
  payer: Person;
  total: Money;
  upTo30: Money;
  upTo60: Money;
  upTo90: Money;
};

export type AgedDebtConnection = {
  __typename?: 'AgedDebtConnection';
  nodes: Array<AgedDebt>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type AgedDebtTotals = {
  __typename?: 'AgedDebtTotals';
  notDue: Money;
  over90: Money;
  total: Money;
  upTo30: Money;
  upTo60: Money;
  upTo90: Money;
};

export type ApiToken = {
  __typename?: 'ApiToken';
  createdAt: Scalars['DateTime']['output'];
  expiresAt?: Maybe<Scalars['DateTime']['output']>;
  id: Scalars['ID']['output'];
  lastUsedAt?: Maybe<Scalars['DateTime']['output']>;
  name: Scalars['String']['output'];
  owner: Person;
  readOnly: Scalars['Boolean']['output'];
};

export type ApiTokenConnection = {
  __typename?: 'ApiTokenConnection';
  nodes: Array<ApiToken>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type AttachedFile = {
  __typename?: 'AttachedFile';
  id: Scalars['ID']['output'];
  isImage: Scalars['Boolean']['output'];
  name: Scalars['String']['output'];
  size: Scalars['Int']['output'];
  url: Scalars['String']['output'];
};

export type Attachment = {
  __typename?: 'Attachment';
  id: Scalars['ID']['output'];
  isImage: Scalars['Boolean']['output'];
  name: Scalars['String']['output'];
  size: Scalars['Int']['output'];
  url: Scalars['String']['output'];
};

export type Attendance = {
  __typename?: 'Attendance';
  presence?: Maybe<Presence>;
  reported?: Maybe<Presence>;
  student: Person;
};

export type AttendanceInput = {
  presence: Presence;
  studentId: Scalars['ID']['input'];
};

export type AttendanceMark = {
  __typename?: 'AttendanceMark';
  batch: Named;
  meetingId: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  presence: Presence;
  start: Scalars['DateTime']['output'];
  student: Person;
  teacher: Person;
};

export type AttendanceMarkConnection = {
  __typename?: 'AttendanceMarkConnection';
  nodes: Array<AttendanceMark>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type AttentionGroup = {
  __typename?: 'AttentionGroup';
  items: Array<AttentionItem>;
  kind: AttentionKind;
  totalCount: Scalars['Int']['output'];
};

export type AttentionItem = {
  __typename?: 'AttentionItem';
  batchName: Scalars['String']['output'];
  classId: Scalars['ID']['output'];
  className: Scalars['String']['output'];
  detail?: Maybe<Scalars['String']['output']>;
  meetingId: Scalars['ID']['output'];
  start: Scalars['DateTime']['output'];
  student?: Maybe<Person>;
  summaryId?: Maybe<Scalars['ID']['output']>;
  teacher: Person;
};

export type AttentionKind =
  | 'ABSENCE'
  | 'ABSENT_TWICE'
  | 'CLASS_ENDING'
  | 'COVER'
  | 'MAKE_UP'
  | 'OVERDUE_SUMMARY'
  | 'TRIAL_HELD';

export type AuditEntry = {
  __typename?: 'AuditEntry';
  by?: Maybe<Person>;
  createdAt: Scalars['DateTime']['output'];
  deletedGuardianName?: Maybe<Scalars['String']['output']>;
  deletedTargetName?: Maybe<Scalars['String']['output']>;
  deletedUserName?: Maybe<Scalars['String']['output']>;
  description: Scalars['String']['output'];
  guardian?: Maybe<Person>;
  id: Scalars['ID']['output'];
  ip: Scalars['String']['output'];
  method: Scalars['String']['output'];
  route: Scalars['String']['output'];
  status: Scalars['Int']['output'];
  targetId?: Maybe<Scalars['ID']['output']>;
  targetPerson?: Maybe<Person>;
  userId?: Maybe<Scalars['ID']['output']>;
};

export type AuditEntryConnection = {
  __typename?: 'AuditEntryConnection';
  nodes: Array<AuditEntry>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type Availability = {
  __typename?: 'Availability';
  canEdit: Scalars['Boolean']['output'];
  slots: Array<Slot>;
  subjects: Array<Subject>;
  teacher: Person;
  timeZone: Scalars['String']['output'];
};

export type BackupFailure = {
  __typename?: 'BackupFailure';
  at: Scalars['DateTime']['output'];
  reason: Scalars['String']['output'];
};

export type BackupSchedule = {
  __typename?: 'BackupSchedule';
  folder: Scalars['String']['output'];
  hour: Scalars['Int']['output'];
  keep: Scalars['Int']['output'];
};

export type BackupStatus = {
  __typename?: 'BackupStatus';
  encrypted: Scalars['Boolean']['output'];
  failure?: Maybe<BackupFailure>;
  lastGood?: Maybe<MadeBackup>;
  lowDisk?: Maybe<LowDisk>;
  schedule?: Maybe<BackupSchedule>;
};

export type Batch = {
  __typename?: 'Batch';
  archived: Scalars['Boolean']['output'];
  canManage: Scalars['Boolean']['output'];
  category: BatchCategory;
  classes: Array<Class>;
  coordinators: Array<Person>;
  endDate?: Maybe<Scalars['Date']['output']>;
  enrolments: Array<Enrolment>;
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  recentSummaries: Array<Summary>;
  startDate: Scalars['Date']['output'];
  students: Array<Person>;
  timeZone: Scalars['String']['output'];
};


export type BatchRecentSummariesArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

export type BatchAttendance = {
  __typename?: 'BatchAttendance';
  absent: Scalars['Int']['output'];
  batch: Named;
  excused: Scalars['Int']['output'];
  late: Scalars['Int']['output'];
  present: Scalars['Int']['output'];
  rate?: Maybe<Scalars['Float']['output']>;
  total: Scalars['Int']['output'];
};

export type BatchAttendanceConnection = {
  __typename?: 'BatchAttendanceConnection';
  nodes: Array<BatchAttendance>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type BatchCategory =
  | 'GROUP'
  | 'ONE_TO_ONE'
  | 'TRIAL';

export type BatchConnection = {
  __typename?: 'BatchConnection';
  nodes: Array<Batch>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type BatchCreateInput = {
  category?: InputMaybe<BatchCategory>;
  coordinatorIds: Array<Scalars['ID']['input']>;
  endDate?: InputMaybe<Scalars['Date']['input']>;
  name: Scalars['String']['input'];
  startDate: Scalars['Date']['input'];
  studentIds: Array<Scalars['ID']['input']>;
  timeZone: Scalars['String']['input'];
};

export type BatchFilter = {
  archived?: InputMaybe<Scalars['Boolean']['input']>;
  category?: InputMaybe<BatchCategory>;
  managed?: InputMaybe<Scalars['Boolean']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
  studentId?: InputMaybe<Scalars['ID']['input']>;
};

export type BatchUpdateInput = {
  archived?: InputMaybe<Scalars['Boolean']['input']>;
  category?: InputMaybe<BatchCategory>;
  coordinatorIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  endDate?: InputMaybe<Scalars['Date']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  startDate?: InputMaybe<Scalars['Date']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
};

export type BookedShare = {
  __typename?: 'BookedShare';
  availableMinutes: Scalars['Int']['output'];
  bookedMinutes: Scalars['Int']['output'];
  leaveMinutes: Scalars['Int']['output'];
  outsideMinutes: Scalars['Int']['output'];
  share?: Maybe<Scalars['Float']['output']>;
  teacher: Person;
};

export type Brand = {
  __typename?: 'Brand';
  accent?: Maybe<Scalars['String']['output']>;
  logoId?: Maybe<Scalars['ID']['output']>;
};

export type Briefing = {
  __typename?: 'Briefing';
  previous?: Maybe<PreviousSummary>;
  syllabus: Array<ChapterProgress>;
};

export type CalendarEvent = MeetingsChanged | Reset | Synced;

export type Cancellations = {
  __typename?: 'Cancellations';
  late: Scalars['Int']['output'];
  meetings: Scalars['Int']['output'];
  minutes: Scalars['Int']['output'];
  reason: Reason;
};

export type Chapter = {
  __typename?: 'Chapter';
  archived: Scalars['Boolean']['output'];
  id: Scalars['ID']['output'];
  plannedMinutes?: Maybe<Scalars['Int']['output']>;
  position: Scalars['Int']['output'];
  title: Scalars['String']['output'];
};

export type ChapterCoverage = {
  __typename?: 'ChapterCoverage';
  chapterId: Scalars['ID']['output'];
  finishedOn?: Maybe<Scalars['Date']['output']>;
  meetings: Scalars['Int']['output'];
  started: Scalars['Boolean']['output'];
  title: Scalars['String']['output'];
};

export type ChapterInput = {
  plannedMinutes?: InputMaybe<Scalars['Int']['input']>;
  title: Scalars['String']['input'];
};

export type ChapterProgress = {
  __typename?: 'ChapterProgress';
  chapter: Chapter;
  progress: Progress;
  subjectName: Scalars['String']['output'];
};

export type ChapterUpdateInput = {
  archived?: InputMaybe<Scalars['Boolean']['input']>;
  plannedMinutes?: InputMaybe<Scalars['Int']['input']>;
  title?: InputMaybe<Scalars['String']['input']>;
};

export type ChatEvent = MessageChanged | MessagePosted | Reset | ReviewChanged | Synced | ThreadChanged | ThreadSeen;

export type ChatSignal = PersonActive | ReadReceipt | Typing;

export type Class = {
  __typename?: 'Class';
  archived: Scalars['Boolean']['output'];
  batch: Batch;
  canManage: Scalars['Boolean']['output'];
  details?: Maybe<Scalars['String']['output']>;
  from: Scalars['Date']['output'];
  id: Scalars['ID']['output'];
  joinLink?: Maybe<Scalars['String']['output']>;
  meetings: Array<Meeting>;
  name: Scalars['String']['output'];
  periods: Array<ClassPeriod>;
  platform: Platform;
  slots: Array<Slot>;
  subjects: Array<Subject>;
  teacher: Person;
  timeZone: Scalars['String']['output'];
  until: Scalars['Date']['output'];
};

export type ClassCreateInput = {
  batchId: Scalars['ID']['input'];
  details?: InputMaybe<Scalars['String']['input']>;
  from: Scalars['Date']['input'];
  joinLink?: InputMaybe<Scalars['String']['input']>;
  name: Scalars['String']['input'];
  platform?: InputMaybe<Platform>;
  slots: Array<SlotInput>;
  subjectIds: Array<Scalars['ID']['input']>;
  teacherId: Scalars['ID']['input'];
  timeZone?: InputMaybe<Scalars['String']['input']>;
  until: Scalars['Date']['input'];
};

export type ClassPeriod = {
  __typename?: 'ClassPeriod';
  from: Scalars['Date']['output'];
  slots: Array<Slot>;
  teacher: Person;
  timeZone: Scalars['String']['output'];
};

export type ClassTotals = {
  __typename?: 'ClassTotals';
  approved: Scalars['Int']['output'];
  approvedMinutes: Scalars['Int']['output'];
  cancelled: Scalars['Int']['output'];
  meetings: Scalars['Int']['output'];
  teacherNoShows: Scalars['Int']['output'];
  unapproved: Scalars['Int']['output'];
};

export type ClassUpdateInput = {
  correctsPeriod?: InputMaybe<Scalars['Date']['input']>;
  details?: InputMaybe<Scalars['String']['input']>;
  effectiveFrom?: InputMaybe<Scalars['Date']['input']>;
  joinLink?: InputMaybe<Scalars['String']['input']>;
  keepLaterChanges?: InputMaybe<Scalars['Boolean']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  platform?: InputMaybe<Platform>;
  reassignMoved?: InputMaybe<Scalars['Boolean']['input']>;
  slots?: InputMaybe<Array<SlotInput>>;
  subjectIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  teacherId?: InputMaybe<Scalars['ID']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
  until?: InputMaybe<Scalars['Date']['input']>;
};

export type ClockChange = {
  __typename?: 'ClockChange';
  at: Scalars['DateTime']['output'];
  meeting: Meeting;
  people: Array<Person>;
  shiftMinutes: Scalars['Int']['output'];
  timeAfter: Scalars['LocalTime']['output'];
  timeBefore: Scalars['LocalTime']['output'];
  timeZone: Scalars['String']['output'];
};

export type CoverOptions = {
  __typename?: 'CoverOptions';
  meeting: Meeting;
  substitutes: Array<FreeTeacher>;
};

export type Coverage = {
  __typename?: 'Coverage';
  batch: Named;
  chapters: Array<ChapterCoverage>;
  lastMetOn?: Maybe<Scalars['Date']['output']>;
  metInPeriod: Scalars['Boolean']['output'];
  subject: Named;
};

export type CoverageConnection = {
  __typename?: 'CoverageConnection';
  nodes: Array<Coverage>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type CreatedWebhook = {
  __typename?: 'CreatedWebhook';
  secret: Scalars['String']['output'];
  webhook: Webhook;
};

export type Deletion = {
  __typename?: 'Deletion';
  deleted: Scalars['Boolean']['output'];
  id: Scalars['ID']['output'];
  message: Scalars['String']['output'];
};

export type EnrolInput = {
  from?: InputMaybe<Scalars['Date']['input']>;
  studentIds: Array<Scalars['ID']['input']>;
  until?: InputMaybe<Scalars['Date']['input']>;
};

export type Enrolment = {
  __typename?: 'Enrolment';
  from: Scalars['Date']['output'];
  id: Scalars['ID']['output'];
  student: Person;
  until?: Maybe<Scalars['Date']['output']>;
};

export type EnrolmentUpdateInput = {
  from?: InputMaybe<Scalars['Date']['input']>;
  until?: InputMaybe<Scalars['Date']['input']>;
};

export type FreeSlot = {
  __typename?: 'FreeSlot';
  teacher: Person;
  time: Scalars['LocalTime']['output'];
  weekday: Weekday;
};

export type FreeSlotsInput = {
  batchId?: InputMaybe<Scalars['ID']['input']>;
  from: Scalars['Date']['input'];
  minutes: Scalars['Int']['input'];
  subjectId?: InputMaybe<Scalars['ID']['input']>;
  teacherIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  timeZone: Scalars['String']['input'];
  until: Scalars['Date']['input'];
};

export type FreeTeacher = {
  __typename?: 'FreeTeacher';
  absence?: Maybe<Scalars['String']['output']>;
  teacher: Person;
  teachesBatch: Scalars['Boolean']['output'];
  teachesSubject: Scalars['Boolean']['output'];
  withinHours?: Maybe<Scalars['Boolean']['output']>;
};

export type FreeTimes = {
  __typename?: 'FreeTimes';
  studentTimeZones: Array<Scalars['String']['output']>;
  teachers: Array<TeacherFreeTimes>;
  teachersWithoutHours: Scalars['Int']['output'];
};

export type GuardianContact = {
  __typename?: 'GuardianContact';
  active: Scalars['Boolean']['output'];
  email?: Maybe<Scalars['String']['output']>;
  hasPassword: Scalars['Boolean']['output'];
  manageable: Scalars['Boolean']['output'];
  phone?: Maybe<Scalars['String']['output']>;
};

export type GuardianInput = {
  email: Scalars['String']['input'];
  invite?: InputMaybe<Scalars['Boolean']['input']>;
  name: Scalars['String']['input'];
  pays?: InputMaybe<Scalars['Boolean']['input']>;
  phone?: InputMaybe<Scalars['String']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
};

export type Guardianship = {
  __typename?: 'Guardianship';
  contact?: Maybe<GuardianContact>;
  guardian: Person;
  id: Scalars['ID']['output'];
  pays: Scalars['Boolean']['output'];
};

export type HandIn = {
  __typename?: 'HandIn';
  feedback?: Maybe<Scalars['String']['output']>;
  files: Array<AttachedFile>;
  handedInAt: Scalars['DateTime']['output'];
  handedInBy?: Maybe<Person>;
  id: Scalars['ID']['output'];
  late: Scalars['Boolean']['output'];
  mark?: Maybe<Scalars['String']['output']>;
  returnedAt?: Maybe<Scalars['DateTime']['output']>;
  returnedBy?: Maybe<Person>;
  student: Person;
  text?: Maybe<Scalars['String']['output']>;
  version: Scalars['Int']['output'];
};

export type Holiday = {
  __typename?: 'Holiday';
  allBatches: Scalars['Boolean']['output'];
  batches: Array<Batch>;
  canManage: Scalars['Boolean']['output'];
  from: Scalars['Date']['output'];
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  until: Scalars['Date']['output'];
};

export type HolidayCount = {
  __typename?: 'HolidayCount';
  batches: Scalars['Int']['output'];
  meetings: Scalars['Int']['output'];
};

export type HolidayInput = {
  batchIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  from: Scalars['Date']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  reasonId?: InputMaybe<Scalars['ID']['input']>;
  startedMeetingIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  until: Scalars['Date']['input'];
};

export type HolidayRemoval = {
  __typename?: 'HolidayRemoval';
  id: Scalars['ID']['output'];
  notRestored: Scalars['Int']['output'];
  restored: Scalars['Int']['output'];
};

export type HomeworkFilter = {
  batchId?: InputMaybe<Scalars['ID']['input']>;
  current?: InputMaybe<Scalars['Boolean']['input']>;
  late?: InputMaybe<Scalars['Boolean']['input']>;
  meetingId?: InputMaybe<Scalars['ID']['input']>;
  scope?: InputMaybe<HomeworkScope>;
  states?: InputMaybe<Array<HomeworkState>>;
  studentId?: InputMaybe<Scalars['ID']['input']>;
  summaryIds?: InputMaybe<Array<Scalars['ID']['input']>>;
};

export type HomeworkItem = {
  __typename?: 'HomeworkItem';
  canHandIn: Scalars['Boolean']['output'];
  canReturn: Scalars['Boolean']['output'];
  className: Scalars['String']['output'];
  classStart: Scalars['DateTime']['output'];
  comment?: Maybe<Scalars['String']['output']>;
  due?: Maybe<Scalars['Date']['output']>;
  handIn?: Maybe<HandIn>;
  id: Scalars['ID']['output'];
  late: Scalars['Boolean']['output'];
  meetingId: Scalars['ID']['output'];
  pastDue: Scalars['Boolean']['output'];
  state: HomeworkState;
  student: Person;
  summaryId: Scalars['ID']['output'];
  teacher: Person;
  text?: Maybe<Scalars['String']['output']>;
  worksheets: Array<AttachedFile>;
};

export type HomeworkItemConnection = {
  __typename?: 'HomeworkItemConnection';
  nodes: Array<HomeworkItem>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type HomeworkOrder =
  | 'DUE_FIRST'
  | 'NEWEST_FIRST';

export type HomeworkScope =
  | 'FAMILY'
  | 'TAUGHT';

export type HomeworkState =
  | 'HANDED_IN'
  | 'RETURNED'
  | 'TO_DO';

export type IncomeGrouping =
  | 'BATCH'
  | 'MONTH'
  | 'TEACHER';

export type IncomeRow = {
  __typename?: 'IncomeRow';
  income: Money;
  key?: Maybe<Scalars['String']['output']>;
  margin: Money;
  name: Scalars['String']['output'];
  pay: Money;
};

export type Invoice = {
  __typename?: 'Invoice';
  creditNoteNumber?: Maybe<Scalars['Int']['output']>;
  due: Money;
  dueDate?: Maybe<Scalars['Date']['output']>;
  howToPay?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  issueDate?: Maybe<Scalars['Date']['output']>;
  lines: Array<MoneyLine>;
  number?: Maybe<Scalars['Int']['output']>;
  overdue: Scalars['Boolean']['output'];
  payer: Person;
  payerName: Scalars['String']['output'];
  status: InvoiceStatus;
  subtotal: Money;
  tax: Money;
  taxPercent: Scalars['Decimal']['output'];
  through: Scalars['Date']['output'];
  total: Money;
  voidReason?: Maybe<Scalars['String']['output']>;
  voidedOn?: Maybe<Scalars['Date']['output']>;
};

export type InvoiceConnection = {
  __typename?: 'InvoiceConnection';
  nodes: Array<Invoice>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type InvoiceIssueOutcome = {
  __typename?: 'InvoiceIssueOutcome';
  id: Scalars['ID']['output'];
  number?: Maybe<Scalars['Int']['output']>;
  refusal?: Maybe<Scalars['String']['output']>;
};

export type InvoiceStatus =
  | 'DRAFT'
  | 'ISSUED'
  | 'PAID'
  | 'VOID';

export type Leave = {
  __typename?: 'Leave';
  canDecide: Scalars['Boolean']['output'];
  canWithdraw: Scalars['Boolean']['output'];
  decidedBy?: Maybe<Person>;
  decisionNote?: Maybe<Scalars['String']['output']>;
  end: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  meetings: Array<Meeting>;
  note?: Maybe<Scalars['String']['output']>;
  reason?: Maybe<Reason>;
  start: Scalars['DateTime']['output'];
  status: LeaveStatus;
  teacher: Person;
  timeZone: Scalars['String']['output'];
  upcomingMeetingCount: Scalars['Int']['output'];
};

export type LeaveConnection = {
  __typename?: 'LeaveConnection';
  nodes: Array<Leave>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type LeaveStatus =
  | 'APPROVED'
  | 'DECLINED'
  | 'REQUESTED'
  | 'WITHDRAWN';

export type LeaveStepAction =
  | 'CANCEL'
  | 'COVER'
  | 'MOVE';

export type LeaveStepInput = {
  action: LeaveStepAction;
  meetingId: Scalars['ID']['input'];
  start?: InputMaybe<Scalars['DateTime']['input']>;
  teacherId?: InputMaybe<Scalars['ID']['input']>;
};

export type LiveEvent = {
  cursor: Scalars['Cursor']['output'];
};

export type LoggedMeeting = {
  __typename?: 'LoggedMeeting';
  approvedMinutes?: Maybe<Scalars['Int']['output']>;
  attended?: Maybe<Scalars['Int']['output']>;
  batch: Named;
  cancelledAt?: Maybe<Scalars['DateTime']['output']>;
  covered?: Maybe<Scalars['String']['output']>;
  expected?: Maybe<Scalars['Int']['output']>;
  homework?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  reason?: Maybe<Reason>;
  scheduledMinutes: Scalars['Int']['output'];
  start: Scalars['DateTime']['output'];
  status: MeetingStatus;
  subjects: Array<Scalars['String']['output']>;
  summaryId?: Maybe<Scalars['ID']['output']>;
  summaryStatus?: Maybe<SummaryStatus>;
  teacher: Person;
  unapprovedMinutes?: Maybe<Scalars['Int']['output']>;
};

export type LoggedMeetingConnection = {
  __typename?: 'LoggedMeetingConnection';
  nodes: Array<LoggedMeeting>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type LookupItem = {
  __typename?: 'LookupItem';
  text: Scalars['String']['output'];
  value: Scalars['String']['output'];
};

export type LookupName =
  | 'CATEGORIES'
  | 'COORDINATOR_SUMMARY_STATUSES'
  | 'COUNTRIES'
  | 'MEETING_STATUSES'
  | 'ROLES'
  | 'STUDENT_STATUSES'
  | 'SUBJECTS'
  | 'TEACHER_SUMMARY_STATUSES';

export type LowDisk = {
  __typename?: 'LowDisk';
  folder: Scalars['String']['output'];
  freeBytes: Scalars['Float']['output'];
};

export type MadeBackup = {
  __typename?: 'MadeBackup';
  bytes: Scalars['Float']['output'];
  fileName: Scalars['String']['output'];
  madeAt: Scalars['DateTime']['output'];
};

export type Mail = {
  __typename?: 'Mail';
  address: Scalars['String']['output'];
  body: Scalars['String']['output'];
  createdAt: Scalars['DateTime']['output'];
  failure?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  status: MailStatus;
  subject: Scalars['String']['output'];
};

export type MailConnection = {
  __typename?: 'MailConnection';
  nodes: Array<Mail>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type MailContact = {
  __typename?: 'MailContact';
  email: Scalars['String']['output'];
  holder?: Maybe<Person>;
  holderIsStudent: Scalars['Boolean']['output'];
  name?: Maybe<Scalars['String']['output']>;
  student: Person;
};

export type MailContactConnection = {
  __typename?: 'MailContactConnection';
  nodes: Array<MailContact>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type MailPause = {
  __typename?: 'MailPause';
  reason: Scalars['String']['output'];
  since: Scalars['DateTime']['output'];
};

export type MailStatus =
  | 'FAILED'
  | 'HELD'
  | 'PRINTED'
  | 'QUEUED'
  | 'SENT';

export type ManualLine = {
  __typename?: 'ManualLine';
  amount: Money;
  day: Scalars['Date']['output'];
  id: Scalars['ID']['output'];
  kind: RateKind;
  person: Person;
  reason: Scalars['String']['output'];
  settled: Scalars['Boolean']['output'];
};

export type ManualLineConnection = {
  __typename?: 'ManualLineConnection';
  nodes: Array<ManualLine>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type ManualLineInput = {
  amount: Scalars['Decimal']['input'];
  currency: Scalars['String']['input'];
  day?: InputMaybe<Scalars['Date']['input']>;
  kind: RateKind;
  personId: Scalars['ID']['input'];
  reason: Scalars['String']['input'];
};

export type Meeting = {
  __typename?: 'Meeting';
  absences: Array<Absence>;
  batch: Batch;
  briefing?: Maybe<Briefing>;
  canManage: Scalars['Boolean']['output'];
  canMove: Scalars['Boolean']['output'];
  class?: Maybe<Class>;
  details?: Maybe<Scalars['String']['output']>;
  end: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  joinLink?: Maybe<Scalars['String']['output']>;
  makeUp?: Maybe<Meeting>;
  makesUpFor?: Maybe<Meeting>;
  name: Scalars['String']['output'];
  note?: Maybe<Scalars['String']['output']>;
  originalStart: Scalars['DateTime']['output'];
  platform: Platform;
  reason?: Maybe<Reason>;
  start: Scalars['DateTime']['output'];
  status: MeetingStatus;
  students: Array<Person>;
  subjects: Array<Subject>;
  substitute: Scalars['Boolean']['output'];
  summary?: Maybe<Summary>;
  teacher: Person;
  timeZone: Scalars['String']['output'];
  version: Scalars['Int']['output'];
  wards: Array<Person>;
};

export type MeetingConnection = {
  __typename?: 'MeetingConnection';
  nodes: Array<Meeting>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type MeetingFilter = {
  batchId?: InputMaybe<Scalars['ID']['input']>;
  mine?: InputMaybe<Scalars['Boolean']['input']>;
  studentId?: InputMaybe<Scalars['ID']['input']>;
  subjectId?: InputMaybe<Scalars['ID']['input']>;
  teacherId?: InputMaybe<Scalars['ID']['input']>;
};

export type MeetingStatus =
  | 'CANCELLED'
  | 'COMPLETED'
  | 'RESCHEDULED'
  | 'SCHEDULED'
  | 'STUDENT_NO_SHOW'
  | 'TEACHER_NO_SHOW';

export type MeetingsChanged = LiveEvent & {
  __typename?: 'MeetingsChanged';
  addedIds: Array<Scalars['ID']['output']>;
  changedIds: Array<Scalars['ID']['output']>;
  cursor: Scalars['Cursor']['output'];
  from: Scalars['DateTime']['output'];
  removedIds: Array<Scalars['ID']['output']>;
  to: Scalars['DateTime']['output'];
};

export type Message = {
  __typename?: 'Message';
  /** @deprecated Use `attachments`, which has all of them. */
  attachment?: Maybe<Attachment>;
  attachments: Array<Attachment>;
  editedAt?: Maybe<Scalars['DateTime']['output']>;
  id: Scalars['ID']['output'];
  removal?: Maybe<MessageRemoval>;
  removed: Scalars['Boolean']['output'];
  replyTo?: Maybe<MessageQuote>;
  sender: Person;
  sentAt: Scalars['DateTime']['output'];
  seq: Scalars['Int']['output'];
  text: Scalars['String']['output'];
  threadId: Scalars['ID']['output'];
  version: Scalars['Int']['output'];
};

export type MessageChanged = LiveEvent & {
  __typename?: 'MessageChanged';
  cursor: Scalars['Cursor']['output'];
  message: Message;
};

export type MessageConnection = {
  __typename?: 'MessageConnection';
  nodes: Array<Message>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type MessagePosted = LiveEvent & {
  __typename?: 'MessagePosted';
  cursor: Scalars['Cursor']['output'];
  message: Message;
};

export type MessageQuote = {
  __typename?: 'MessageQuote';
  id: Scalars['ID']['output'];
  removed: Scalars['Boolean']['output'];
  sender: Person;
  seq: Scalars['Int']['output'];
  text: Scalars['String']['output'];
  version: Scalars['Int']['output'];
};

export type MessageRemoval =
  | 'DELETED'
  | 'HIDDEN';

export type MessageReport = {
  __typename?: 'MessageReport';
  createdAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  message: ReviewedMessage;
  reason?: Maybe<Scalars['String']['output']>;
  reportedText: Scalars['String']['output'];
  reporter: Person;
  resolvedAt?: Maybe<Scalars['DateTime']['output']>;
  resolvedBy?: Maybe<Person>;
  status: MessageReportStatus;
  thread?: Maybe<ReviewedThread>;
};

export type MessageReportConnection = {
  __typename?: 'MessageReportConnection';
  nodes: Array<MessageReport>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type MessageReportStatus =
  | 'DISMISSED'
  | 'HIDDEN'
  | 'OPEN';

export type MissingRate = {
  __typename?: 'MissingRate';
  batch: Named;
  firstDay: Scalars['Date']['output'];
  meetings: Scalars['Int']['output'];
  person: Named;
};

export type MissingRates = {
  __typename?: 'MissingRates';
  nodes: Array<MissingRate>;
  totalCount: Scalars['Int']['output'];
};

export type MissingSummaries = {
  __typename?: 'MissingSummaries';
  active: Scalars['Boolean']['output'];
  count: Scalars['Int']['output'];
  oldestStart: Scalars['DateTime']['output'];
  overdueCount: Scalars['Int']['output'];
  rejectedCount: Scalars['Int']['output'];
  remindedAt?: Maybe<Scalars['DateTime']['output']>;
  teacher: Person;
};

export type Money = {
  __typename?: 'Money';
  amount: Scalars['Decimal']['output'];
  currency: Scalars['String']['output'];
};

export type MoneyChoice = {
  __typename?: 'MoneyChoice';
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  paysFor?: Maybe<Scalars['String']['output']>;
};

export type MoneyChoiceKind =
  | 'BATCH'
  | 'PAYER'
  | 'STUDENT'
  | 'TEACHER';

export type MoneyLine = {
  __typename?: 'MoneyLine';
  amount: Money;
  day: Scalars['Date']['output'];
  description: Scalars['String']['output'];
  isCorrection: Scalars['Boolean']['output'];
  meetingId?: Maybe<Scalars['ID']['output']>;
  minutes?: Maybe<Scalars['Int']['output']>;
  summaryId?: Maybe<Scalars['ID']['output']>;
};

export type MoneySettings = {
  __typename?: 'MoneySettings';
  address?: Maybe<Scalars['String']['output']>;
  billFrom?: Maybe<Scalars['Date']['output']>;
  chargeLateCancellations: Scalars['Boolean']['output'];
  howToPay?: Maybe<Scalars['String']['output']>;
  logoId?: Maybe<Scalars['ID']['output']>;
  payLateCancellations: Scalars['Boolean']['output'];
  paymentDays: Scalars['Int']['output'];
  taxNumber?: Maybe<Scalars['String']['output']>;
  taxPercent: Scalars['Decimal']['output'];
};

export type MoneySettingsInput = {
  address?: InputMaybe<Scalars['String']['input']>;
  billFrom?: InputMaybe<Scalars['Date']['input']>;
  chargeLateCancellations?: InputMaybe<Scalars['Boolean']['input']>;
  howToPay?: InputMaybe<Scalars['String']['input']>;
  payLateCancellations?: InputMaybe<Scalars['Boolean']['input']>;
  paymentDays?: InputMaybe<Scalars['Int']['input']>;
  taxNumber?: InputMaybe<Scalars['String']['input']>;
  taxPercent?: InputMaybe<Scalars['Decimal']['input']>;
};

export type Mutation = {
  __typename?: 'Mutation';
  absencePeriodReport: AbsencePeriod;
  absencePeriodWithdraw: Deletion;
  absenceReport: Absence;
  absenceWithdraw: Deletion;
  apiTokenCreate: NewApiToken;
  apiTokenRevoke: Scalars['ID']['output'];
  attentionSignal: Scalars['Boolean']['output'];
  availabilitySet: Array<Slot>;
  batchCreate: Batch;
  batchDelete: Deletion;
  batchEnrol: Batch;
  batchGroupOpen: Thread;
  batchUpdate: Batch;
  brandUpdate: Brand;
  calendarFeedCreate: Scalars['String']['output'];
  calendarFeedRevoke: Scalars['Boolean']['output'];
  chapterDelete: Deletion;
  chapterUpdate: Chapter;
  chaptersAdd: Subject;
  chaptersReorder: Subject;
  classCreate: Class;
  classDelete: Deletion;
  classUpdate: Class;
  directThreadOpen: Thread;
  emailConfirmationSend: Scalars['String']['output'];
  enrolmentDelete: Batch;
  enrolmentUpdate: Enrolment;
  failedMailRetry: Outbox;
  groupAddMembers: Thread;
  groupCreate: Thread;
  groupLeave: Scalars['ID']['output'];
  groupRemoveMember: Thread;
  groupRename: Thread;
  guardianAdd: Guardianship;
  guardianLink: Guardianship;
  guardianUnlink: Deletion;
  heldMailSettle: Outbox;
  holidayCancel: HolidayCount;
  holidayCreate: Holiday;
  holidayDelete: HolidayRemoval;
  homeworkHandIn: HandIn;
  homeworkReturn: HandIn;
  invoiceIssue: Invoice;
  invoiceVoid: Invoice;
  invoicesDraft: Array<Invoice>;
  invoicesIssue: Array<InvoiceIssueOutcome>;
  leaveApprove: Leave;
  leaveDecline: Leave;
  leaveRequest: Leave;
  leaveSettle: Leave;
  leaveWithdraw: Leave;
  manualLineAdd: ManualLine;
  manualLineDelete: Deletion;
  meetingAssignTeacher: Meeting;
  meetingBookMakeUp: Meeting;
  meetingCancel: Meeting;
  meetingMarkTeacherNoShow: Meeting;
  meetingReschedule: Meeting;
  meetingRestore: Meeting;
  messageDelete: Message;
  messageEdit: Message;
  messageHide: ReviewedMessage;
  messageReport: Scalars['ID']['output'];
  messageReportDismiss: MessageReport;
  messageReportUphold: MessageReport;
  messageSend: Message;
  moneySettingsUpdate: MoneySettings;
  notificationSettingsUpdate: NotificationSettings;
  notificationsRead: Scalars['Int']['output'];
  passwordChange: Scalars['String']['output'];
  pausedMailResume: Outbox;
  payRunClose: Array<PayStatement>;
  payStatementsMarkPaid: Array<PayStatement>;
  paymentRecord: Payment;
  paymentReverse: Payment;
  periodLock: School;
  periodUnlock: School;
  presenceSignal: Scalars['DateTime']['output'];
  pushSubscribe: PushState;
  pushUnsubscribe: PushState;
  rateDelete: Deletion;
  rateSet: Rate;
  recoveryCodesRenew: Array<Scalars['String']['output']>;
  refundRecord: Payment;
  reviewedGroupAddAdult: ReviewedThread;
  reviewedGroupClose: ReviewedThread;
  reviewedGroupReopen: ReviewedThread;
  schoolUpdate: School;
  secondStepConfirm: Array<Scalars['String']['output']>;
  secondStepStart: SecondStepSetup;
  secondStepTurnOff: Scalars['String']['output'];
  subjectCreate: Subject;
  subjectDelete: Deletion;
  subjectUpdate: Subject;
  summaryApprove: Summary;
  summaryApproveMany: Array<SummaryApproval>;
  summaryReject: Summary;
  summaryRemind: SummaryReminder;
  summaryReview: Summary;
  summarySaveDraft: Summary;
  summarySendBack: Summary;
  summarySubmit: Summary;
  teacherSubjectsSet: Availability;
  testMailSend: TestMail;
  threadMarkSeen: Thread;
  threadMute: Thread;
  typingSignal: Scalars['ID']['output'];
  userAdmit: User;
  userAnonymise: User;
  userAvatarRemove: User;
  userCreate: User;
  userDeactivate: User;
  userDelete: Deletion;
  userInvitationLinkCreate: Scalars['String']['output'];
  userInvite: User;
  userPasswordResetSend: User;
  userReactivate: User;
  userSecondStepRemove: Scalars['String']['output'];
  userSignOnUnlink: Scalars['String']['output'];
  userUpdate: User;
  webhookCreate: CreatedWebhook;
  webhookDelete: Scalars['ID']['output'];
  webhookDeliveryResend: WebhookDelivery;
  webhookPause: Webhook;
  webhookResendFailed: Webhook;
  webhookResume: Webhook;
  webhookRotateSecret: CreatedWebhook;
  webhookTest: WebhookDelivery;
  webhookUpdate: Webhook;
};


export type MutationAbsencePeriodReportArgs = {
  input: AbsencePeriodInput;
};


export type MutationAbsencePeriodWithdrawArgs = {
  id: Scalars['ID']['input'];
};


export type MutationAbsenceReportArgs = {
  meetingId: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  reasonId: Scalars['ID']['input'];
  studentId: Scalars['ID']['input'];
};


export type MutationAbsenceWithdrawArgs = {
  id: Scalars['ID']['input'];
};


export type MutationApiTokenCreateArgs = {
  expiresAt?: InputMaybe<Scalars['DateTime']['input']>;
  name: Scalars['String']['input'];
  readOnly?: Scalars['Boolean']['input'];
};


export type MutationApiTokenRevokeArgs = {
  id: Scalars['ID']['input'];
};


export type MutationAttentionSignalArgs = {
  active: Scalars['Boolean']['input'];
};


export type MutationAvailabilitySetArgs = {
  slots: Array<SlotInput>;
  teacherId: Scalars['ID']['input'];
};


export type MutationBatchCreateArgs = {
  input: BatchCreateInput;
};


export type MutationBatchDeleteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationBatchEnrolArgs = {
  id: Scalars['ID']['input'];
  input: EnrolInput;
};


export type MutationBatchGroupOpenArgs = {
  batchId: Scalars['ID']['input'];
};


export type MutationBatchUpdateArgs = {
  id: Scalars['ID']['input'];
  input: BatchUpdateInput;
};


export type MutationBrandUpdateArgs = {
  accent?: InputMaybe<Scalars['String']['input']>;
};


export type MutationChapterDeleteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationChapterUpdateArgs = {
  id: Scalars['ID']['input'];
  input: ChapterUpdateInput;
};


export type MutationChaptersAddArgs = {
  chapters: Array<ChapterInput>;
  subjectId: Scalars['ID']['input'];
};


export type MutationChaptersReorderArgs = {
  chapterIds: Array<Scalars['ID']['input']>;
  subjectId: Scalars['ID']['input'];
};


export type MutationClassCreateArgs = {
  input: ClassCreateInput;
};


export type MutationClassDeleteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationClassUpdateArgs = {
  id: Scalars['ID']['input'];
  input: ClassUpdateInput;
};


export type MutationDirectThreadOpenArgs = {
  personId: Scalars['ID']['input'];
};


export type MutationEmailConfirmationSendArgs = {
  currentPassword: Scalars['String']['input'];
  email: Scalars['String']['input'];
};


export type MutationEnrolmentDeleteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationEnrolmentUpdateArgs = {
  id: Scalars['ID']['input'];
  input: EnrolmentUpdateInput;
};


export type MutationGroupAddMembersArgs = {
  memberIds: Array<Scalars['ID']['input']>;
  threadId: Scalars['ID']['input'];
};


export type MutationGroupCreateArgs = {
  memberIds: Array<Scalars['ID']['input']>;
  name: Scalars['String']['input'];
};


export type MutationGroupLeaveArgs = {
  threadId: Scalars['ID']['input'];
};


export type MutationGroupRemoveMemberArgs = {
  personId: Scalars['ID']['input'];
  threadId: Scalars['ID']['input'];
};


export type MutationGroupRenameArgs = {
  name: Scalars['String']['input'];
  threadId: Scalars['ID']['input'];
};


export type MutationGuardianAddArgs = {
  input: GuardianInput;
  studentId: Scalars['ID']['input'];
};


export type MutationGuardianLinkArgs = {
  guardianId: Scalars['ID']['input'];
  pays?: InputMaybe<Scalars['Boolean']['input']>;
  studentId: Scalars['ID']['input'];
};


export type MutationGuardianUnlinkArgs = {
  id: Scalars['ID']['input'];
};


export type MutationHeldMailSettleArgs = {
  send: Scalars['Boolean']['input'];
};


export type MutationHolidayCancelArgs = {
  input: HolidayInput;
};


export type MutationHolidayCreateArgs = {
  batchIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  from: Scalars['Date']['input'];
  name: Scalars['String']['input'];
  startedMeetingIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  until: Scalars['Date']['input'];
};


export type MutationHolidayDeleteArgs = {
  id: Scalars['ID']['input'];
  restore?: InputMaybe<Scalars['Boolean']['input']>;
};


export type MutationHomeworkHandInArgs = {
  fileIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  studentId: Scalars['ID']['input'];
  summaryId: Scalars['ID']['input'];
  text?: InputMaybe<Scalars['String']['input']>;
};


export type MutationHomeworkReturnArgs = {
  feedback: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  mark?: InputMaybe<Scalars['String']['input']>;
  version?: InputMaybe<Scalars['Int']['input']>;
};


export type MutationInvoiceIssueArgs = {
  id: Scalars['ID']['input'];
};


export type MutationInvoiceVoidArgs = {
  id: Scalars['ID']['input'];
  reason: Scalars['String']['input'];
};


export type MutationInvoicesDraftArgs = {
  through: Scalars['Date']['input'];
};


export type MutationInvoicesIssueArgs = {
  ids: Array<Scalars['ID']['input']>;
};


export type MutationLeaveApproveArgs = {
  id: Scalars['ID']['input'];
};


export type MutationLeaveDeclineArgs = {
  id: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
};


export type MutationLeaveRequestArgs = {
  end: Scalars['DateTime']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  reasonId: Scalars['ID']['input'];
  start: Scalars['DateTime']['input'];
  teacherId: Scalars['ID']['input'];
};


export type MutationLeaveSettleArgs = {
  id: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  steps: Array<LeaveStepInput>;
};


export type MutationLeaveWithdrawArgs = {
  id: Scalars['ID']['input'];
};


export type MutationManualLineAddArgs = {
  input: ManualLineInput;
};


export type MutationManualLineDeleteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationMeetingAssignTeacherArgs = {
  id: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  teacherId: Scalars['ID']['input'];
};


export type MutationMeetingBookMakeUpArgs = {
  id: Scalars['ID']['input'];
  minutes?: InputMaybe<Scalars['Int']['input']>;
  note?: InputMaybe<Scalars['String']['input']>;
  start: Scalars['DateTime']['input'];
  teacherId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationMeetingCancelArgs = {
  id: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  reasonId: Scalars['ID']['input'];
};


export type MutationMeetingMarkTeacherNoShowArgs = {
  id: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  reasonId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationMeetingRescheduleArgs = {
  id: Scalars['ID']['input'];
  minutes?: InputMaybe<Scalars['Int']['input']>;
  note?: InputMaybe<Scalars['String']['input']>;
  reasonId: Scalars['ID']['input'];
  start: Scalars['DateTime']['input'];
};


export type MutationMeetingRestoreArgs = {
  id: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
};


export type MutationMessageDeleteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationMessageEditArgs = {
  id: Scalars['ID']['input'];
  text: Scalars['String']['input'];
};


export type MutationMessageHideArgs = {
  id: Scalars['ID']['input'];
};


export type MutationMessageReportArgs = {
  id: Scalars['ID']['input'];
  reason?: InputMaybe<Scalars['String']['input']>;
};


export type MutationMessageReportDismissArgs = {
  id: Scalars['ID']['input'];
};


export type MutationMessageReportUpholdArgs = {
  id: Scalars['ID']['input'];
};


export type MutationMessageSendArgs = {
  attachmentId?: InputMaybe<Scalars['ID']['input']>;
  attachmentIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  id: Scalars['ID']['input'];
  replyToId?: InputMaybe<Scalars['ID']['input']>;
  text: Scalars['String']['input'];
  threadId: Scalars['ID']['input'];
};


export type MutationMoneySettingsUpdateArgs = {
  input: MoneySettingsInput;
};


export type MutationNotificationSettingsUpdateArgs = {
  input: NotificationSettingsInput;
};


export type MutationNotificationsReadArgs = {
  ids?: InputMaybe<Array<Scalars['ID']['input']>>;
};


export type MutationPasswordChangeArgs = {
  currentPassword: Scalars['String']['input'];
  newPassword: Scalars['String']['input'];
};


export type MutationPayRunCloseArgs = {
  through: Scalars['Date']['input'];
};


export type MutationPayStatementsMarkPaidArgs = {
  ids: Array<Scalars['ID']['input']>;
  paidOn?: InputMaybe<Scalars['Date']['input']>;
};


export type MutationPaymentRecordArgs = {
  amount: Scalars['Decimal']['input'];
  currency: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  invoiceId?: InputMaybe<Scalars['ID']['input']>;
  note?: InputMaybe<Scalars['String']['input']>;
  paidOn: Scalars['Date']['input'];
  payerId: Scalars['ID']['input'];
};


export type MutationPaymentReverseArgs = {
  id: Scalars['ID']['input'];
  reason: Scalars['String']['input'];
};


export type MutationPeriodLockArgs = {
  through: Scalars['Date']['input'];
  unapprovedCount?: InputMaybe<Scalars['Int']['input']>;
};


export type MutationPeriodUnlockArgs = {
  from?: InputMaybe<Scalars['Date']['input']>;
};


export type MutationPushSubscribeArgs = {
  input: PushSubscriptionInput;
};


export type MutationRateDeleteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationRateSetArgs = {
  input: RateInput;
};


export type MutationRecoveryCodesRenewArgs = {
  proof: OwnerProofInput;
};


export type MutationRefundRecordArgs = {
  amount: Scalars['Decimal']['input'];
  currency: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  paidOn: Scalars['Date']['input'];
  payerId: Scalars['ID']['input'];
};


export type MutationReviewedGroupAddAdultArgs = {
  personId: Scalars['ID']['input'];
  threadId: Scalars['ID']['input'];
};


export type MutationReviewedGroupCloseArgs = {
  threadId: Scalars['ID']['input'];
};


export type MutationReviewedGroupReopenArgs = {
  threadId: Scalars['ID']['input'];
};


export type MutationSchoolUpdateArgs = {
  input: SchoolUpdateInput;
};


export type MutationSecondStepConfirmArgs = {
  code: Scalars['String']['input'];
};


export type MutationSecondStepStartArgs = {
  proof: OwnerProofInput;
};


export type MutationSecondStepTurnOffArgs = {
  proof: OwnerProofInput;
};


export type MutationSubjectCreateArgs = {
  input: SubjectCreateInput;
};


export type MutationSubjectDeleteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationSubjectUpdateArgs = {
  id: Scalars['ID']['input'];
  input: SubjectUpdateInput;
};


export type MutationSummaryApproveArgs = {
  id: Scalars['ID']['input'];
  version: Scalars['Int']['input'];
};


export type MutationSummaryApproveManyArgs = {
  summaries: Array<SummaryVersionInput>;
};


export type MutationSummaryRejectArgs = {
  comment: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  version: Scalars['Int']['input'];
};


export type MutationSummaryRemindArgs = {
  teacherId: Scalars['ID']['input'];
};


export type MutationSummaryReviewArgs = {
  id: Scalars['ID']['input'];
  version: Scalars['Int']['input'];
};


export type MutationSummarySaveDraftArgs = {
  id: Scalars['ID']['input'];
  input: SummaryDraftInput;
  version: Scalars['Int']['input'];
};


export type MutationSummarySendBackArgs = {
  comment: Scalars['String']['input'];
  id: Scalars['ID']['input'];
  version: Scalars['Int']['input'];
};


export type MutationSummarySubmitArgs = {
  id: Scalars['ID']['input'];
  input: SummaryInput;
  version: Scalars['Int']['input'];
};


export type MutationTeacherSubjectsSetArgs = {
  subjectIds: Array<Scalars['ID']['input']>;
  teacherId: Scalars['ID']['input'];
};


export type MutationThreadMarkSeenArgs = {
  seq: Scalars['Int']['input'];
  threadId: Scalars['ID']['input'];
};


export type MutationThreadMuteArgs = {
  muted?: Scalars['Boolean']['input'];
  threadId: Scalars['ID']['input'];
};


export type MutationTypingSignalArgs = {
  threadId: Scalars['ID']['input'];
};


export type MutationUserAdmitArgs = {
  id: Scalars['ID']['input'];
  invite?: InputMaybe<Scalars['Boolean']['input']>;
  roles: Array<Role>;
};


export type MutationUserAnonymiseArgs = {
  id: Scalars['ID']['input'];
};


export type MutationUserAvatarRemoveArgs = {
  id: Scalars['ID']['input'];
};


export type MutationUserCreateArgs = {
  input: UserCreateInput;
};


export type MutationUserDeactivateArgs = {
  id: Scalars['ID']['input'];
  lastDay?: InputMaybe<Scalars['Date']['input']>;
};


export type MutationUserDeleteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationUserInvitationLinkCreateArgs = {
  id: Scalars['ID']['input'];
};


export type MutationUserInviteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationUserPasswordResetSendArgs = {
  id: Scalars['ID']['input'];
};


export type MutationUserReactivateArgs = {
  id: Scalars['ID']['input'];
};


export type MutationUserSecondStepRemoveArgs = {
  id: Scalars['ID']['input'];
};


export type MutationUserSignOnUnlinkArgs = {
  id: Scalars['ID']['input'];
};


export type MutationUserUpdateArgs = {
  id: Scalars['ID']['input'];
  input: UserUpdateInput;
};


export type MutationWebhookCreateArgs = {
  description?: InputMaybe<Scalars['String']['input']>;
  events: Array<Scalars['String']['input']>;
  url: Scalars['String']['input'];
};


export type MutationWebhookDeleteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationWebhookDeliveryResendArgs = {
  id: Scalars['ID']['input'];
};


export type MutationWebhookPauseArgs = {
  id: Scalars['ID']['input'];
};


export type MutationWebhookResendFailedArgs = {
  id: Scalars['ID']['input'];
};


export type MutationWebhookResumeArgs = {
  discardWaiting?: Scalars['Boolean']['input'];
  id: Scalars['ID']['input'];
};


export type MutationWebhookRotateSecretArgs = {
  id: Scalars['ID']['input'];
};


export type MutationWebhookTestArgs = {
  id: Scalars['ID']['input'];
};


export type MutationWebhookUpdateArgs = {
  description?: InputMaybe<Scalars['String']['input']>;
  events?: InputMaybe<Array<Scalars['String']['input']>>;
  id: Scalars['ID']['input'];
  url?: InputMaybe<Scalars['String']['input']>;
};

export type Named = {
  __typename?: 'Named';
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
};

export type NewApiToken = {
  __typename?: 'NewApiToken';
  id: Scalars['ID']['output'];
  secret: Scalars['String']['output'];
};

export type Notification = {
  __typename?: 'Notification';
  at: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  kind: Scalars['String']['output'];
  link: Scalars['String']['output'];
  read: Scalars['Boolean']['output'];
  title: Scalars['String']['output'];
};

export type NotificationChoice = {
  __typename?: 'NotificationChoice';
  kind: Scalars['String']['output'];
  label: Scalars['String']['output'];
  mail?: Maybe<Scalars['Boolean']['output']>;
  mailRequired: Scalars['Boolean']['output'];
  push?: Maybe<Scalars['Boolean']['output']>;
};

export type NotificationChoiceInput = {
  kind: Scalars['String']['input'];
  mail?: InputMaybe<Scalars['Boolean']['input']>;
  push?: InputMaybe<Scalars['Boolean']['input']>;
};

export type NotificationConnection = {
  __typename?: 'NotificationConnection';
  nodes: Array<Notification>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type NotificationEvent = NotificationsChanged | Reset | Synced;

export type NotificationSettings = {
  __typename?: 'NotificationSettings';
  choices: Array<NotificationChoice>;
  quietHours?: Maybe<QuietHours>;
  reminderMinutes: Scalars['Int']['output'];
};

export type NotificationSettingsInput = {
  choices?: InputMaybe<Array<NotificationChoiceInput>>;
  quietHours?: InputMaybe<QuietHoursInput>;
  reminderMinutes?: InputMaybe<Scalars['Int']['input']>;
};

export type NotificationsChanged = LiveEvent & {
  __typename?: 'NotificationsChanged';
  cursor: Scalars['Cursor']['output'];
  unread: Scalars['Int']['output'];
};

export type OpenPay = {
  __typename?: 'OpenPay';
  lines: Array<MoneyLine>;
  teacher: Person;
  total: Money;
};

export type Outbox = {
  __typename?: 'Outbox';
  failed: Scalars['Int']['output'];
  held: Scalars['Int']['output'];
  lastFailure?: Maybe<Scalars['String']['output']>;
  pause?: Maybe<MailPause>;
  queued: Scalars['Int']['output'];
  retriable: Scalars['Int']['output'];
  smtpConfigured: Scalars['Boolean']['output'];
};

export type OwnerProofInput = {
  code?: InputMaybe<Scalars['String']['input']>;
  currentPassword?: InputMaybe<Scalars['String']['input']>;
};

export type PageInfo = {
  __typename?: 'PageInfo';
  endCursor?: Maybe<Scalars['String']['output']>;
  hasNextPage: Scalars['Boolean']['output'];
};

export type PayStatement = {
  __typename?: 'PayStatement';
  closedAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  lines: Array<MoneyLine>;
  paidOn?: Maybe<Scalars['Date']['output']>;
  teacher: Person;
  teacherName: Scalars['String']['output'];
  through: Scalars['Date']['output'];
  total: Money;
};

export type PayStatementConnection = {
  __typename?: 'PayStatementConnection';
  nodes: Array<PayStatement>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type Payment = {
  __typename?: 'Payment';
  amount: Money;
  id: Scalars['ID']['output'];
  invoiceId?: Maybe<Scalars['ID']['output']>;
  note?: Maybe<Scalars['String']['output']>;
  paidOn: Scalars['Date']['output'];
  payer: Person;
  reversalReason?: Maybe<Scalars['String']['output']>;
  reversedOn?: Maybe<Scalars['Date']['output']>;
};

export type PaymentConnection = {
  __typename?: 'PaymentConnection';
  nodes: Array<Payment>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type PeriodInput = {
  from?: InputMaybe<Scalars['Date']['input']>;
  month?: InputMaybe<Scalars['Int']['input']>;
  until?: InputMaybe<Scalars['Date']['input']>;
  week?: InputMaybe<Scalars['Int']['input']>;
  year?: InputMaybe<Scalars['Int']['input']>;
};

export type PeriodLockPreview = {
  __typename?: 'PeriodLockPreview';
  unapproved: Array<LoggedMeeting>;
  unapprovedCount: Scalars['Int']['output'];
  unapprovedMinutes: Scalars['Int']['output'];
};

export type Permission =
  | 'ABSENCE_READ'
  | 'ABSENCE_REPORT'
  | 'API_TOKENS'
  | 'AVAILABILITY_MANAGE'
  | 'AVAILABILITY_SEE'
  | 'BACKUP_DOWNLOAD'
  | 'CHAT'
  | 'CHAT_REVIEW'
  | 'GROUPS_MANAGE'
  | 'HOMEWORK_HAND_IN'
  | 'INVOICES_READ'
  | 'LEAVE_DECIDE'
  | 'MEETING_MOVE'
  | 'MONEY_MANAGE'
  | 'PAY_READ'
  | 'PERIOD_LOCK'
  | 'PERIOD_UNLOCK'
  | 'REPORT_ATTENDANCE'
  | 'REPORT_CLASSES'
  | 'REPORT_HOURS'
  | 'SCHOOL_ADMINISTER'
  | 'SCHOOL_MEMBER'
  | 'STAFF_LIST'
  | 'SUBJECTS_EDIT'
  | 'SUMMARY_APPROVE'
  | 'SUMMARY_EVENTS'
  | 'SUMMARY_READ'
  | 'SUMMARY_REOPEN'
  | 'SUMMARY_REVIEW'
  | 'SUMMARY_WRITE'
  | 'TIMETABLE_MANAGE'
  | 'TIMETABLE_SEE'
  | 'USERS_ANONYMISE'
  | 'USERS_LIST'
  | 'USERS_MANAGE';

export type Person = {
  __typename?: 'Person';
  avatar?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  lastActivity?: Maybe<Scalars['DateTime']['output']>;
  name: Scalars['String']['output'];
};

export type PersonActive = {
  __typename?: 'PersonActive';
  lastActivity: Scalars['DateTime']['output'];
  personId: Scalars['ID']['output'];
};

export type PersonConnection = {
  __typename?: 'PersonConnection';
  nodes: Array<Person>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type PlanWarning = {
  __typename?: 'PlanWarning';
  blocks: Scalars['Boolean']['output'];
  kind: PlanWarningKind;
  message: Scalars['String']['output'];
};

export type PlanWarningKind =
  | 'AT_NIGHT'
  | 'HOLIDAY'
  | 'IN_THE_PAST'
  | 'NEEDS_COVER'
  | 'OUTSIDE_HOURS'
  | 'STUDENTS_BUSY'
  | 'STUDENTS_NOT_ENROLLED'
  | 'TEACHER_BUSY'
  | 'TEACHER_ON_LEAVE';

export type PlannedChange =
  | 'ADDED'
  | 'CHANGED'
  | 'KEPT'
  | 'LEFT_OUT'
  | 'REMOVED';

export type PlannedDate = {
  __typename?: 'PlannedDate';
  change: PlannedChange;
  end: Scalars['DateTime']['output'];
  keptBecause?: Maybe<Scalars['String']['output']>;
  previousStart?: Maybe<Scalars['DateTime']['output']>;
  start: Scalars['DateTime']['output'];
  studentClash?: Maybe<Scalars['String']['output']>;
  teacher: Person;
  teacherClash?: Maybe<Scalars['String']['output']>;
  warnings: Array<PlanWarning>;
};

export type Platform =
  | 'GOOGLE_MEET'
  | 'MICROSOFT_TEAMS'
  | 'OTHER'
  | 'ZOOM';

export type Presence =
  | 'ABSENT'
  | 'EXCUSED'
  | 'LATE'
  | 'PRESENT';

export type PreviousSummary = {
  __typename?: 'PreviousSummary';
  chapters: Array<TaughtChapter>;
  covered?: Maybe<Scalars['String']['output']>;
  homework?: Maybe<Scalars['String']['output']>;
  staffNote?: Maybe<Scalars['String']['output']>;
  start: Scalars['DateTime']['output'];
  summaryId: Scalars['ID']['output'];
  teacher: Person;
};

export type Progress =
  | 'FINISHED'
  | 'NOT_STARTED'
  | 'STARTED';

export type PushState = {
  __typename?: 'PushState';
  endpoint?: Maybe<Scalars['String']['output']>;
  publicKey: Scalars['String']['output'];
};

export type PushSubscriptionInput = {
  auth: Scalars['String']['input'];
  endpoint: Scalars['String']['input'];
  p256dh: Scalars['String']['input'];
};

export type Query = {
  __typename?: 'Query';
  absencePeriods: Array<AbsencePeriod>;
  absences: AbsenceConnection;
  accountEntries: AccountEntryConnection;
  agedDebtTotals: Array<AgedDebtTotals>;
  agedDebts: AgedDebtConnection;
  apiTokens: ApiTokenConnection;
  assignableRoles: Array<Role>;
  attendanceByBatch: BatchAttendanceConnection;
  attendanceByStudent: StudentAttendanceConnection;
  attendanceMarks: AttendanceMarkConnection;
  attention: Array<AttentionGroup>;
  auditEntries: AuditEntryConnection;
  availability?: Maybe<Availability>;
  backupStatus: BackupStatus;
  balance: Array<Money>;
  batch?: Maybe<Batch>;
  batches: BatchConnection;
  bookedShares: Array<BookedShare>;
  brand: Brand;
  calendarFeedCreatedAt?: Maybe<Scalars['DateTime']['output']>;
  cancellations: Array<Cancellations>;
  cancelledMeetings: MeetingConnection;
  class?: Maybe<Class>;
  classCreatePreview: Array<PlannedDate>;
  classLog: LoggedMeetingConnection;
  classSearch: Array<Class>;
  classTotals: ClassTotals;
  classUpdatePreview: Array<PlannedDate>;
  clockChanges: Array<ClockChange>;
  contacts: PersonConnection;
  coordinators: Array<Person>;
  coverage: CoverageConnection;
  draftTotals: Array<Money>;
  freeSlots: Array<FreeSlot>;
  freeTeachers: Array<FreeTeacher>;
  freeTimes: FreeTimes;
  holidayPreview: HolidayCount;
  holidayStartedMeetings: Array<Meeting>;
  holidays: Array<Holiday>;
  homework: HomeworkItemConnection;
  income: Array<IncomeRow>;
  invoice?: Maybe<Invoice>;
  invoices: InvoiceConnection;
  leave?: Maybe<Leave>;
  leaveCoverOptions: Array<CoverOptions>;
  leaves: LeaveConnection;
  lookup: Array<LookupItem>;
  mailContacts: MailContactConnection;
  mails: MailConnection;
  manualLines: ManualLineConnection;
  meeting?: Maybe<Meeting>;
  meetingPreview: PlannedDate;
  meetingRestorePreview?: Maybe<PlannedDate>;
  meetings: Array<Meeting>;
  meetingsNeedingCover: MeetingConnection;
  messageReaders: PersonConnection;
  messageReports: MessageReportConnection;
  messageSearch: MessageConnection;
  missingRates: MissingRates;
  missingSummaries: Array<MissingSummaries>;
  moneyChoices: Array<MoneyChoice>;
  moneySettings: MoneySettings;
  notificationSettings: NotificationSettings;
  notifications: NotificationConnection;
  openReportCount: Scalars['Int']['output'];
  outbox: Outbox;
  pausedGroupCount: Scalars['Int']['output'];
  payRunPreview: Array<OpenPay>;
  payStatement?: Maybe<PayStatement>;
  payStatements: PayStatementConnection;
  payments: PaymentConnection;
  periodLockPreview: PeriodLockPreview;
  pushState: PushState;
  rates: RateConnection;
  reasons: Array<Reason>;
  reportChoices: Array<Named>;
  reviewableThreads: ReviewedThreadConnection;
  signInMethods: SignInMethods;
  statedHours: Array<StatedHours>;
  subject?: Maybe<Subject>;
  subjects: Array<Subject>;
  summaries: SummaryConnection;
  summary?: Maybe<Summary>;
  summaryActivity: Array<SummaryActivity>;
  summaryCounts: SummaryCounts;
  teacherHours: Array<TeacherHours>;
  teacherHoursMeetings: LoggedMeetingConnection;
  teachers: Array<Person>;
  thread?: Maybe<Thread>;
  threadTranscript?: Maybe<Transcript>;
  threads: ThreadConnection;
  upcomingMeetings: MeetingConnection;
  user?: Maybe<User>;
  users: UserConnection;
  viewer: Viewer;
  wardOverviews: Array<WardOverview>;
  webhookDeliveries: WebhookDeliveryConnection;
  webhooks: Array<Webhook>;
};


export type QueryAbsencePeriodsArgs = {
  studentId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryAbsencesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  studentId?: InputMaybe<Scalars['ID']['input']>;
  upcoming?: InputMaybe<Scalars['Boolean']['input']>;
};


export type QueryAccountEntriesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  payerId: Scalars['ID']['input'];
};


export type QueryAgedDebtsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryApiTokensArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  everyone?: Scalars['Boolean']['input'];
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryAttendanceByBatchArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<ReportFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  period: PeriodInput;
};


export type QueryAttendanceByStudentArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<ReportFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  flaggedOnly?: InputMaybe<Scalars['Boolean']['input']>;
  period: PeriodInput;
};


export type QueryAttendanceMarksArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<ReportFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  period: PeriodInput;
  presence?: InputMaybe<Presence>;
};


export type QueryAttentionArgs = {
  kind?: InputMaybe<AttentionKind>;
  perKind?: InputMaybe<Scalars['Int']['input']>;
  studentId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryAuditEntriesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  from?: InputMaybe<Scalars['DateTime']['input']>;
  personId?: InputMaybe<Scalars['ID']['input']>;
  refused?: InputMaybe<Scalars['Boolean']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
  to?: InputMaybe<Scalars['DateTime']['input']>;
};


export type QueryAvailabilityArgs = {
  teacherId: Scalars['ID']['input'];
};


export type QueryBalanceArgs = {
  payerId: Scalars['ID']['input'];
};


export type QueryBatchArgs = {
  id: Scalars['ID']['input'];
};


export type QueryBatchesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<BatchFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryBookedSharesArgs = {
  period: PeriodInput;
  subjectId?: InputMaybe<Scalars['ID']['input']>;
  teacherId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryCancellationsArgs = {
  filter?: InputMaybe<ReportFilter>;
  period: PeriodInput;
};


export type QueryCancelledMeetingsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<MeetingFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  from?: InputMaybe<Scalars['DateTime']['input']>;
  madeUp?: InputMaybe<Scalars['Boolean']['input']>;
  noShows?: InputMaybe<Scalars['Boolean']['input']>;
  to?: InputMaybe<Scalars['DateTime']['input']>;
};


export type QueryClassArgs = {
  id: Scalars['ID']['input'];
};


export type QueryClassCreatePreviewArgs = {
  includeLeftOut?: InputMaybe<Scalars['Boolean']['input']>;
  input: ClassCreateInput;
};


export type QueryClassLogArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  chapterId?: InputMaybe<Scalars['ID']['input']>;
  figure?: InputMaybe<ReportFigure>;
  filter?: InputMaybe<ReportFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  party?: InputMaybe<ReasonParty>;
  period: PeriodInput;
  reasonId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryClassSearchArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  search: Scalars['String']['input'];
};


export type QueryClassTotalsArgs = {
  filter?: InputMaybe<ReportFilter>;
  period: PeriodInput;
};


export type QueryClassUpdatePreviewArgs = {
  id: Scalars['ID']['input'];
  includeKept?: InputMaybe<Scalars['Boolean']['input']>;
  includeLeftOut?: InputMaybe<Scalars['Boolean']['input']>;
  input: ClassUpdateInput;
};


export type QueryClockChangesArgs = {
  withinDays?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryContactsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  forGroup?: InputMaybe<Scalars['Boolean']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
  staff?: InputMaybe<Scalars['Boolean']['input']>;
};


export type QueryCoverageArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<ReportFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  period: PeriodInput;
};


export type QueryFreeSlotsArgs = {
  input: FreeSlotsInput;
};


export type QueryFreeTeachersArgs = {
  meetingId: Scalars['ID']['input'];
};


export type QueryFreeTimesArgs = {
  input: FreeSlotsInput;
};


export type QueryHolidayPreviewArgs = {
  batchIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  from: Scalars['Date']['input'];
  kept?: InputMaybe<Scalars['Boolean']['input']>;
  startedMeetingIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  until: Scalars['Date']['input'];
};


export type QueryHolidayStartedMeetingsArgs = {
  batchIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  from: Scalars['Date']['input'];
  kept?: InputMaybe<Scalars['Boolean']['input']>;
  until: Scalars['Date']['input'];
};


export type QueryHolidaysArgs = {
  batchId?: InputMaybe<Scalars['ID']['input']>;
  from?: InputMaybe<Scalars['Date']['input']>;
  until?: InputMaybe<Scalars['Date']['input']>;
};


export type QueryHomeworkArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<HomeworkFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  order?: InputMaybe<HomeworkOrder>;
};


export type QueryIncomeArgs = {
  by: IncomeGrouping;
  from: Scalars['Date']['input'];
  until: Scalars['Date']['input'];
};


export type QueryInvoiceArgs = {
  id: Scalars['ID']['input'];
};


export type QueryInvoicesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  overdue?: InputMaybe<Scalars['Boolean']['input']>;
  payerId?: InputMaybe<Scalars['ID']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
  status?: InputMaybe<InvoiceStatus>;
  studentId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryLeaveArgs = {
  id: Scalars['ID']['input'];
};


export type QueryLeaveCoverOptionsArgs = {
  id: Scalars['ID']['input'];
};


export type QueryLeavesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  from?: InputMaybe<Scalars['DateTime']['input']>;
  latestFirst?: InputMaybe<Scalars['Boolean']['input']>;
  status?: InputMaybe<LeaveStatus>;
  teacherId?: InputMaybe<Scalars['ID']['input']>;
  to?: InputMaybe<Scalars['DateTime']['input']>;
};


export type QueryLookupArgs = {
  name: LookupName;
};


export type QueryMailContactsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryMailsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  userId: Scalars['ID']['input'];
};


export type QueryManualLinesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  kind?: InputMaybe<RateKind>;
  personId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryMeetingArgs = {
  id: Scalars['ID']['input'];
};


export type QueryMeetingPreviewArgs = {
  id: Scalars['ID']['input'];
  makeUp?: InputMaybe<Scalars['Boolean']['input']>;
  minutes?: InputMaybe<Scalars['Int']['input']>;
  start: Scalars['DateTime']['input'];
  teacherId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryMeetingRestorePreviewArgs = {
  meetingId: Scalars['ID']['input'];
};


export type QueryMeetingsArgs = {
  filter?: InputMaybe<MeetingFilter>;
  from: Scalars['DateTime']['input'];
  to: Scalars['DateTime']['input'];
};


export type QueryMeetingsNeedingCoverArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<MeetingFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryMessageReadersArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['ID']['input'];
};


export type QueryMessageReportsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  settled?: InputMaybe<Scalars['Boolean']['input']>;
};


export type QueryMessageSearchArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  search: Scalars['String']['input'];
  threadId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryMissingRatesArgs = {
  kind: RateKind;
  through: Scalars['Date']['input'];
};


export type QueryMissingSummariesArgs = {
  filter?: InputMaybe<SummaryFilter>;
};


export type QueryMoneyChoicesArgs = {
  id?: InputMaybe<Scalars['ID']['input']>;
  kind: MoneyChoiceKind;
  search?: InputMaybe<Scalars['String']['input']>;
};


export type QueryNotificationsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  unread?: InputMaybe<Scalars['Boolean']['input']>;
};


export type QueryPayRunPreviewArgs = {
  teacherId?: InputMaybe<Scalars['ID']['input']>;
  through: Scalars['Date']['input'];
};


export type QueryPayStatementArgs = {
  id: Scalars['ID']['input'];
};


export type QueryPayStatementsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  paid?: InputMaybe<Scalars['Boolean']['input']>;
  teacherId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryPaymentsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  payerId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryPeriodLockPreviewArgs = {
  through: Scalars['Date']['input'];
};


export type QueryRatesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  batchId?: InputMaybe<Scalars['ID']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  kind?: InputMaybe<RateKind>;
  personId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryReasonsArgs = {
  party?: InputMaybe<ReasonParty>;
};


export type QueryReportChoicesArgs = {
  id?: InputMaybe<Scalars['ID']['input']>;
  kind: ReportChoiceKind;
  report: Report;
  search?: InputMaybe<Scalars['String']['input']>;
};


export type QueryReviewableThreadsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  paused?: InputMaybe<Scalars['Boolean']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};


export type QuerySignInMethodsArgs = {
  id: Scalars['ID']['input'];
};


export type QueryStatedHoursArgs = {
  from: Scalars['DateTime']['input'];
  teacherIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  to: Scalars['DateTime']['input'];
};


export type QuerySubjectArgs = {
  id: Scalars['ID']['input'];
};


export type QuerySubjectsArgs = {
  archived?: InputMaybe<Scalars['Boolean']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};


export type QuerySummariesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<SummaryFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  order?: InputMaybe<SummaryOrder>;
};


export type QuerySummaryArgs = {
  id?: InputMaybe<Scalars['ID']['input']>;
  meetingId?: InputMaybe<Scalars['ID']['input']>;
};


export type QuerySummaryActivityArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QuerySummaryCountsArgs = {
  filter?: InputMaybe<SummaryFilter>;
};


export type QueryTeacherHoursArgs = {
  filter?: InputMaybe<ReportFilter>;
  period: PeriodInput;
};


export type QueryTeacherHoursMeetingsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  figure?: InputMaybe<ReportFigure>;
  filter?: InputMaybe<ReportFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  period: PeriodInput;
};


export type QueryThreadArgs = {
  id: Scalars['ID']['input'];
};


export type QueryThreadTranscriptArgs = {
  beforeSeq?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
  threadId: Scalars['ID']['input'];
};


export type QueryThreadsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
  unread?: InputMaybe<Scalars['Boolean']['input']>;
};


export type QueryUpcomingMeetingsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  cancelled?: InputMaybe<Scalars['Boolean']['input']>;
  filter?: InputMaybe<MeetingFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryUserArgs = {
  id: Scalars['ID']['input'];
};


export type QueryUsersArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  role?: InputMaybe<Role>;
  search?: InputMaybe<Scalars['String']['input']>;
  status?: InputMaybe<UserStatus>;
  studentStatus?: InputMaybe<StudentStatus>;
};


export type QueryWebhookDeliveriesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  status?: InputMaybe<WebhookDeliveryStatus>;
  webhookId: Scalars['ID']['input'];
};

export type QuietHours = {
  __typename?: 'QuietHours';
  from: Scalars['LocalTime']['output'];
  until: Scalars['LocalTime']['output'];
};

export type QuietHoursInput = {
  from: Scalars['LocalTime']['input'];
  until: Scalars['LocalTime']['input'];
};

export type Rate = {
  __typename?: 'Rate';
  amount: Money;
  basis: RateBasis;
  batch?: Maybe<Named>;
  from: Scalars['Date']['output'];
  id: Scalars['ID']['output'];
  kind: RateKind;
  person?: Maybe<Person>;
  until?: Maybe<Scalars['Date']['output']>;
};

export type RateBasis =
  | 'PER_HOUR'
  | 'PER_MEETING'
  | 'PER_MONTH';

export type RateConnection = {
  __typename?: 'RateConnection';
  nodes: Array<Rate>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type RateInput = {
  amount: Scalars['Decimal']['input'];
  basis: RateBasis;
  batchId?: InputMaybe<Scalars['ID']['input']>;
  currency: Scalars['String']['input'];
  from: Scalars['Date']['input'];
  kind: RateKind;
  personId?: InputMaybe<Scalars['ID']['input']>;
};

export type RateKind =
  | 'FEE'
  | 'PAY';

export type ReadReceipt = {
  __typename?: 'ReadReceipt';
  personId: Scalars['ID']['output'];
  seq: Scalars['Int']['output'];
  threadId: Scalars['ID']['output'];
};

export type Reason = {
  __typename?: 'Reason';
  id: Scalars['ID']['output'];
  needsNote: Scalars['Boolean']['output'];
  party: ReasonParty;
  text: Scalars['String']['output'];
  value: Scalars['String']['output'];
};

export type ReasonParty =
  | 'SCHOOL'
  | 'STUDENT'
  | 'TEACHER';

export type RecentAttendance = {
  __typename?: 'RecentAttendance';
  absent: Scalars['Int']['output'];
  attended: Scalars['Int']['output'];
  excused: Scalars['Int']['output'];
  from: Scalars['Date']['output'];
  until: Scalars['Date']['output'];
};

export type RecordEvent = RecordsChanged | Reset | Synced;

export type RecordsChanged = LiveEvent & {
  __typename?: 'RecordsChanged';
  cursor: Scalars['Cursor']['output'];
  ids: Array<Scalars['ID']['output']>;
  kind: Scalars['String']['output'];
};

export type Report =
  | 'ATTENDANCE'
  | 'BOOKED_SHARE'
  | 'CANCELLATIONS'
  | 'CLASS_LOG'
  | 'COVERAGE'
  | 'TEACHER_HOURS';

export type ReportChoiceKind =
  | 'BATCH'
  | 'STUDENT'
  | 'SUBJECT'
  | 'TEACHER';

export type ReportFigure =
  | 'APPROVED'
  | 'CANCELLED'
  | 'LATE_CANCELLATION'
  | 'LATE_STUDENT_CANCELLATION'
  | 'STUDENT_NO_SHOW'
  | 'TEACHER_NO_SHOW'
  | 'UNAPPROVED';

export type ReportFilter = {
  batchId?: InputMaybe<Scalars['ID']['input']>;
  studentId?: InputMaybe<Scalars['ID']['input']>;
  subjectId?: InputMaybe<Scalars['ID']['input']>;
  teacherId?: InputMaybe<Scalars['ID']['input']>;
};

export type Reset = LiveEvent & {
  __typename?: 'Reset';
  cursor: Scalars['Cursor']['output'];
};

export type ReviewChanged = LiveEvent & {
  __typename?: 'ReviewChanged';
  cursor: Scalars['Cursor']['output'];
};

export type ReviewedMessage = {
  __typename?: 'ReviewedMessage';
  /** @deprecated Use `attachments`, which has all of them. */
  attachment?: Maybe<Attachment>;
  attachments: Array<Attachment>;
  editedAt?: Maybe<Scalars['DateTime']['output']>;
  id: Scalars['ID']['output'];
  removal?: Maybe<MessageRemoval>;
  sender: Person;
  sentAt: Scalars['DateTime']['output'];
  seq: Scalars['Int']['output'];
  text: Scalars['String']['output'];
};

export type ReviewedThread = {
  __typename?: 'ReviewedThread';
  activeAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  isGroup: Scalars['Boolean']['output'];
  lastSeq: Scalars['Int']['output'];
  participantCount: Scalars['Int']['output'];
  state: ThreadState;
  title: Scalars['String']['output'];
};

export type ReviewedThreadConnection = {
  __typename?: 'ReviewedThreadConnection';
  nodes: Array<ReviewedThread>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type Role =
  | 'ACADEMIC_HEAD'
  | 'ACCOUNTANT'
  | 'ADMIN'
  | 'COORDINATOR'
  | 'GUARDIAN'
  | 'GUEST'
  | 'ROOT_ADMIN'
  | 'STUDENT'
  | 'SUPER_TEACHER'
  | 'TEACHER';

export type School = {
  __typename?: 'School';
  coordinatorsMayApprove: Scalars['Boolean']['output'];
  homeworkBeforeApproval: Scalars['Boolean']['output'];
  lockedThrough?: Maybe<Scalars['Date']['output']>;
  name: Scalars['String']['output'];
  noticeHours: Scalars['Int']['output'];
  registrationOpen: Scalars['Boolean']['output'];
  secondStepRequired: Scalars['Boolean']['output'];
  studentDirectChat: Scalars['Boolean']['output'];
  taxPercent: Scalars['Decimal']['output'];
  timeZone: Scalars['String']['output'];
};

export type SchoolUpdateInput = {
  coordinatorsMayApprove?: InputMaybe<Scalars['Boolean']['input']>;
  homeworkBeforeApproval?: InputMaybe<Scalars['Boolean']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  noticeHours?: InputMaybe<Scalars['Int']['input']>;
  registrationOpen?: InputMaybe<Scalars['Boolean']['input']>;
  secondStepRequired?: InputMaybe<Scalars['Boolean']['input']>;
  studentDirectChat?: InputMaybe<Scalars['Boolean']['input']>;
  taxPercent?: InputMaybe<Scalars['Decimal']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
};

export type SecondStepSetup = {
  __typename?: 'SecondStepSetup';
  secret: Scalars['String']['output'];
  uri: Scalars['String']['output'];
};

export type SignInMethods = {
  __typename?: 'SignInMethods';
  hasPassword: Scalars['Boolean']['output'];
  id: Scalars['ID']['output'];
  recoveryCodesLeft: Scalars['Int']['output'];
  secondStep: Scalars['Boolean']['output'];
  secondStepRequired: Scalars['Boolean']['output'];
  signOnEmail?: Maybe<Scalars['String']['output']>;
  signOnLinked: Scalars['Boolean']['output'];
  signOnName?: Maybe<Scalars['String']['output']>;
};

export type Slot = {
  __typename?: 'Slot';
  minutes: Scalars['Int']['output'];
  time: Scalars['LocalTime']['output'];
  weekday: Weekday;
};

export type SlotInput = {
  minutes: Scalars['Int']['input'];
  time: Scalars['LocalTime']['input'];
  weekday: Weekday;
};

export type StatedHours = {
  __typename?: 'StatedHours';
  spans: Array<TimeSpan>;
  teacher: Person;
};

export type StudentAttendance = {
  __typename?: 'StudentAttendance';
  absent: Scalars['Int']['output'];
  batch: Named;
  excused: Scalars['Int']['output'];
  late: Scalars['Int']['output'];
  longestAbsence: Scalars['Int']['output'];
  present: Scalars['Int']['output'];
  rate?: Maybe<Scalars['Float']['output']>;
  repeatedAbsence: Scalars['Boolean']['output'];
  student: Person;
  total: Scalars['Int']['output'];
};

export type StudentAttendanceConnection = {
  __typename?: 'StudentAttendanceConnection';
  nodes: Array<StudentAttendance>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type StudentComment = {
  __typename?: 'StudentComment';
  student: Person;
  text: Scalars['String']['output'];
};

export type StudentCommentInput = {
  studentId: Scalars['ID']['input'];
  text: Scalars['String']['input'];
};

export type StudentStatus =
  | 'ACTIVE'
  | 'COMPLETED'
  | 'LEFT'
  | 'PAUSED'
  | 'TRIAL';

export type Subject = {
  __typename?: 'Subject';
  archived: Scalars['Boolean']['output'];
  chapters: Array<Chapter>;
  id: Scalars['ID']['output'];
  level?: Maybe<Scalars['String']['output']>;
  name: Scalars['String']['output'];
};

export type SubjectCreateInput = {
  chapters?: InputMaybe<Array<ChapterInput>>;
  level?: InputMaybe<Scalars['String']['input']>;
  name: Scalars['String']['input'];
};

export type SubjectUpdateInput = {
  archived?: InputMaybe<Scalars['Boolean']['input']>;
  level?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
};

export type Subscription = {
  __typename?: 'Subscription';
  calendarEvents: CalendarEvent;
  chatEvents: ChatEvent;
  chatSignals: ChatSignal;
  notificationEvents: NotificationEvent;
  recordEvents: RecordEvent;
  summaryEvents: SummaryEvent;
};


export type SubscriptionCalendarEventsArgs = {
  after?: InputMaybe<Scalars['Cursor']['input']>;
};


export type SubscriptionChatEventsArgs = {
  after?: InputMaybe<Scalars['Cursor']['input']>;
};


export type SubscriptionNotificationEventsArgs = {
  after?: InputMaybe<Scalars['Cursor']['input']>;
};


export type SubscriptionRecordEventsArgs = {
  after?: InputMaybe<Scalars['Cursor']['input']>;
};


export type SubscriptionSummaryEventsArgs = {
  after?: InputMaybe<Scalars['Cursor']['input']>;
};

export type SummariesRequested = LiveEvent & {
  __typename?: 'SummariesRequested';
  at: Scalars['DateTime']['output'];
  count: Scalars['Int']['output'];
  cursor: Scalars['Cursor']['output'];
  requestedBy: Person;
};

export type Summary = {
  __typename?: 'Summary';
  actions: Array<SummaryAction>;
  attendance: Array<Attendance>;
  chapters: Array<TaughtChapter>;
  covered?: Maybe<Scalars['String']['output']>;
  defaultHomeworkDue?: Maybe<Scalars['Date']['output']>;
  dueAt: Scalars['DateTime']['output'];
  feedback?: Maybe<SummaryChange>;
  flags: Array<SummaryFlag>;
  handIns: Array<HandIn>;
  history: Array<SummaryChange>;
  homework?: Maybe<Scalars['String']['output']>;
  homeworkDue?: Maybe<Scalars['Date']['output']>;
  id: Scalars['ID']['output'];
  locked: Scalars['Boolean']['output'];
  meeting: Meeting;
  minutes?: Maybe<Scalars['Int']['output']>;
  overdue: Scalars['Boolean']['output'];
  staffNote?: Maybe<Scalars['String']['output']>;
  status: SummaryStatus;
  studentComments: Array<StudentComment>;
  submittedAt?: Maybe<Scalars['DateTime']['output']>;
  version: Scalars['Int']['output'];
  worksheets: Array<AttachedFile>;
  writtenBy?: Maybe<Person>;
};

export type SummaryAction =
  | 'APPROVE'
  | 'REJECT'
  | 'REOPEN'
  | 'REVIEW'
  | 'SEND_BACK'
  | 'WRITE';

export type SummaryActivity = {
  __typename?: 'SummaryActivity';
  change: SummaryChange;
  meeting: Meeting;
  summaryId: Scalars['ID']['output'];
};

export type SummaryApproval = {
  __typename?: 'SummaryApproval';
  id: Scalars['ID']['output'];
  refusal?: Maybe<SummaryRefusal>;
  summary?: Maybe<Summary>;
};

export type SummaryChange = {
  __typename?: 'SummaryChange';
  at: Scalars['DateTime']['output'];
  by?: Maybe<Person>;
  comment?: Maybe<Scalars['String']['output']>;
  from?: Maybe<SummaryStatus>;
  id: Scalars['ID']['output'];
  to: SummaryStatus;
};

export type SummaryConnection = {
  __typename?: 'SummaryConnection';
  nodes: Array<Summary>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type SummaryCounts = {
  __typename?: 'SummaryCounts';
  approved: Scalars['Int']['output'];
  draft: Scalars['Int']['output'];
  pending: Scalars['Int']['output'];
  rejected: Scalars['Int']['output'];
  reviewed: Scalars['Int']['output'];
  submitted: Scalars['Int']['output'];
};

export type SummaryDraftInput = {
  attendance?: InputMaybe<Array<AttendanceInput>>;
  chapters?: InputMaybe<Array<TaughtChapterInput>>;
  covered?: InputMaybe<Scalars['String']['input']>;
  homework?: InputMaybe<Scalars['String']['input']>;
  homeworkDue?: InputMaybe<Scalars['Date']['input']>;
  minutes?: InputMaybe<Scalars['Int']['input']>;
  staffNote?: InputMaybe<Scalars['String']['input']>;
  studentComments?: InputMaybe<Array<StudentCommentInput>>;
  worksheetIds?: InputMaybe<Array<Scalars['ID']['input']>>;
};

export type SummaryEvent = Reset | SummariesRequested | SummaryStatusChanged | SummaryWithdrawn | Synced;

export type SummaryFilter = {
  batchId?: InputMaybe<Scalars['ID']['input']>;
  flagged?: InputMaybe<Scalars['Boolean']['input']>;
  locked?: InputMaybe<Scalars['Boolean']['input']>;
  overdue?: InputMaybe<Scalars['Boolean']['input']>;
  period?: InputMaybe<PeriodInput>;
  scope?: InputMaybe<SummaryScope>;
  statuses?: InputMaybe<Array<SummaryStatus>>;
  studentId?: InputMaybe<Scalars['ID']['input']>;
  subjectId?: InputMaybe<Scalars['ID']['input']>;
  teacherId?: InputMaybe<Scalars['ID']['input']>;
  withHomework?: InputMaybe<Scalars['Boolean']['input']>;
};

export type SummaryFlag =
  | 'MINUTES_DIFFER'
  | 'NOBODY_PRESENT'
  | 'SUBMITTED_LATE';

export type SummaryInput = {
  attendance: Array<AttendanceInput>;
  chapters?: InputMaybe<Array<TaughtChapterInput>>;
  covered: Scalars['String']['input'];
  homework?: InputMaybe<Scalars['String']['input']>;
  homeworkDue?: InputMaybe<Scalars['Date']['input']>;
  minutes: Scalars['Int']['input'];
  staffNote?: InputMaybe<Scalars['String']['input']>;
  studentComments?: InputMaybe<Array<StudentCommentInput>>;
  worksheetIds?: InputMaybe<Array<Scalars['ID']['input']>>;
};

export type SummaryOrder =
  | 'NEWEST_FIRST'
  | 'OLDEST_FIRST';

export type SummaryRefusal = {
  __typename?: 'SummaryRefusal';
  code: Scalars['String']['output'];
  message: Scalars['String']['output'];
};

export type SummaryReminder = {
  __typename?: 'SummaryReminder';
  count: Scalars['Int']['output'];
  sentAt: Scalars['DateTime']['output'];
  teacher: Person;
};

export type SummaryScope =
  | 'ATTENDED'
  | 'OVERSEEN'
  | 'TAUGHT';

export type SummaryStatus =
  | 'APPROVED'
  | 'DRAFT'
  | 'PENDING'
  | 'REJECTED'
  | 'REVIEWED'
  | 'SUBMITTED';

export type SummaryStatusChanged = LiveEvent & {
  __typename?: 'SummaryStatusChanged';
  at: Scalars['DateTime']['output'];
  batchId: Scalars['ID']['output'];
  batchName: Scalars['String']['output'];
  by?: Maybe<Person>;
  comment?: Maybe<Scalars['String']['output']>;
  cursor: Scalars['Cursor']['output'];
  meetingId: Scalars['ID']['output'];
  meetingName: Scalars['String']['output'];
  previousStatus?: Maybe<SummaryStatus>;
  status: SummaryStatus;
  summaryId: Scalars['ID']['output'];
  teacher: Person;
  version: Scalars['Int']['output'];
};

export type SummaryVersionInput = {
  id: Scalars['ID']['input'];
  version: Scalars['Int']['input'];
};

export type SummaryWithdrawn = LiveEvent & {
  __typename?: 'SummaryWithdrawn';
  at: Scalars['DateTime']['output'];
  batchId: Scalars['ID']['output'];
  cursor: Scalars['Cursor']['output'];
  meetingId: Scalars['ID']['output'];
  summaryId: Scalars['ID']['output'];
};

export type Synced = LiveEvent & {
  __typename?: 'Synced';
  cursor: Scalars['Cursor']['output'];
};

export type TaughtChapter = {
  __typename?: 'TaughtChapter';
  chapter: Chapter;
  finished: Scalars['Boolean']['output'];
};

export type TaughtChapterInput = {
  chapterId: Scalars['ID']['input'];
  finished: Scalars['Boolean']['input'];
};

export type TeacherFreeTimes = {
  __typename?: 'TeacherFreeTimes';
  slots: Array<WeeklyStart>;
  teacher: Person;
  timeZone: Scalars['String']['output'];
};

export type TeacherHours = {
  __typename?: 'TeacherHours';
  approvedMeetings: Scalars['Int']['output'];
  approvedMinutes: Scalars['Int']['output'];
  lateCancellationMinutes: Scalars['Int']['output'];
  lateCancellations: Scalars['Int']['output'];
  lateStudentCancellationMinutes: Scalars['Int']['output'];
  lateStudentCancellations: Scalars['Int']['output'];
  studentNoShowMinutes: Scalars['Int']['output'];
  studentNoShows: Scalars['Int']['output'];
  teacher: Person;
  unapprovedMeetings: Scalars['Int']['output'];
  unapprovedMinutes: Scalars['Int']['output'];
};

export type TestMail = {
  __typename?: 'TestMail';
  address: Scalars['String']['output'];
  failure?: Maybe<Scalars['String']['output']>;
};

export type Thread = {
  __typename?: 'Thread';
  activeAt: Scalars['DateTime']['output'];
  canLeave: Scalars['Boolean']['output'];
  canManage: Scalars['Boolean']['output'];
  closedReason?: Maybe<Scalars['String']['output']>;
  counterpart?: Maybe<Person>;
  followsBatch: Scalars['Boolean']['output'];
  id: Scalars['ID']['output'];
  lastMessage?: Maybe<Message>;
  lastSeq: Scalars['Int']['output'];
  members: Array<ThreadMember>;
  messages: Array<Message>;
  muted: Scalars['Boolean']['output'];
  name?: Maybe<Scalars['String']['output']>;
  participantCount: Scalars['Int']['output'];
  participants: Array<Person>;
  reviewable: Scalars['Boolean']['output'];
  seenSeq: Scalars['Int']['output'];
  unreadCount: Scalars['Int']['output'];
  viewerIsLastAdult: Scalars['Boolean']['output'];
};


export type ThreadMessagesArgs = {
  beforeSeq?: InputMaybe<Scalars['Int']['input']>;
  last?: InputMaybe<Scalars['Int']['input']>;
};

export type ThreadChanged = LiveEvent & {
  __typename?: 'ThreadChanged';
  cursor: Scalars['Cursor']['output'];
  threadId: Scalars['ID']['output'];
};

export type ThreadConnection = {
  __typename?: 'ThreadConnection';
  nodes: Array<Thread>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type ThreadMember = {
  __typename?: 'ThreadMember';
  active: Scalars['Boolean']['output'];
  onRoster: Scalars['Boolean']['output'];
  person: Person;
};

export type ThreadSeen = LiveEvent & {
  __typename?: 'ThreadSeen';
  cursor: Scalars['Cursor']['output'];
  seq: Scalars['Int']['output'];
  threadId: Scalars['ID']['output'];
};

export type ThreadState =
  | 'ARCHIVED'
  | 'CLOSED'
  | 'OPEN'
  | 'PAUSED';

export type TimeSpan = {
  __typename?: 'TimeSpan';
  end: Scalars['DateTime']['output'];
  start: Scalars['DateTime']['output'];
};

export type Transcript = {
  __typename?: 'Transcript';
  messages: Array<ReviewedMessage>;
  thread: ReviewedThread;
};

export type Typing = {
  __typename?: 'Typing';
  person: Person;
  threadId: Scalars['ID']['output'];
};

export type User = {
  __typename?: 'User';
  active: Scalars['Boolean']['output'];
  anonymisedAt?: Maybe<Scalars['DateTime']['output']>;
  avatar?: Maybe<Scalars['String']['output']>;
  country?: Maybe<Scalars['String']['output']>;
  createdAt: Scalars['DateTime']['output'];
  email?: Maybe<Scalars['String']['output']>;
  emailProven: Scalars['Boolean']['output'];
  externalId?: Maybe<Scalars['String']['output']>;
  firstSignInAt?: Maybe<Scalars['DateTime']['output']>;
  formerGuardian: Scalars['Boolean']['output'];
  guardianEmail?: Maybe<Scalars['String']['output']>;
  guardianName?: Maybe<Scalars['String']['output']>;
  guardians: Array<Guardianship>;
  hasPassword: Scalars['Boolean']['output'];
  id: Scalars['ID']['output'];
  language?: Maybe<Scalars['String']['output']>;
  lastActivity?: Maybe<Scalars['DateTime']['output']>;
  manageable: Scalars['Boolean']['output'];
  name: Scalars['String']['output'];
  phone?: Maybe<Scalars['String']['output']>;
  role: Role;
  roles: Array<Role>;
  selfRegistered: Scalars['Boolean']['output'];
  studentStatus?: Maybe<StudentStatus>;
  timeZone: Scalars['String']['output'];
  wards: Array<Person>;
};

export type UserConnection = {
  __typename?: 'UserConnection';
  nodes: Array<User>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type UserCreateInput = {
  country?: InputMaybe<Scalars['String']['input']>;
  email?: InputMaybe<Scalars['String']['input']>;
  externalId?: InputMaybe<Scalars['String']['input']>;
  guardianEmail?: InputMaybe<Scalars['String']['input']>;
  guardianName?: InputMaybe<Scalars['String']['input']>;
  invite?: InputMaybe<Scalars['Boolean']['input']>;
  language?: InputMaybe<Scalars['String']['input']>;
  name: Scalars['String']['input'];
  password?: InputMaybe<Scalars['String']['input']>;
  phone?: InputMaybe<Scalars['String']['input']>;
  roles: Array<Role>;
  studentStatus?: InputMaybe<StudentStatus>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
};

export type UserStatus =
  | 'ACTIVE'
  | 'DEACTIVATED'
  | 'NEVER_SIGNED_IN'
  | 'WAITING';

export type UserUpdateInput = {
  country?: InputMaybe<Scalars['String']['input']>;
  email?: InputMaybe<Scalars['String']['input']>;
  externalId?: InputMaybe<Scalars['String']['input']>;
  guardianEmail?: InputMaybe<Scalars['String']['input']>;
  guardianName?: InputMaybe<Scalars['String']['input']>;
  language?: InputMaybe<Scalars['String']['input']>;
  lastDay?: InputMaybe<Scalars['Date']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  phone?: InputMaybe<Scalars['String']['input']>;
  roles?: InputMaybe<Array<Role>>;
  studentStatus?: InputMaybe<StudentStatus>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
};

export type Viewer = {
  __typename?: 'Viewer';
  cursor: Scalars['Cursor']['output'];
  permissions: Array<Permission>;
  school: School;
  secondStepDue: Scalars['Boolean']['output'];
  user: User;
};

export type WardOverview = {
  __typename?: 'WardOverview';
  attendance: RecentAttendance;
  cancelledMeetings: Array<Meeting>;
  lastSummary?: Maybe<Summary>;
  nextMeeting?: Maybe<Meeting>;
  student: Person;
};

export type Webhook = {
  __typename?: 'Webhook';
  createdAt: Scalars['DateTime']['output'];
  description?: Maybe<Scalars['String']['output']>;
  events: Array<Scalars['String']['output']>;
  failedCount: Scalars['Int']['output'];
  failingSince?: Maybe<Scalars['DateTime']['output']>;
  id: Scalars['ID']['output'];
  oldSecretUntil?: Maybe<Scalars['DateTime']['output']>;
  pauseReason?: Maybe<WebhookPauseReason>;
  url: Scalars['String']['output'];
  waitingCount: Scalars['Int']['output'];
};

export type WebhookAttempt = {
  __typename?: 'WebhookAttempt';
  durationMs: Scalars['Int']['output'];
  failure?: Maybe<Scalars['String']['output']>;
  responseStatus?: Maybe<Scalars['Int']['output']>;
  startedAt: Scalars['DateTime']['output'];
};

export type WebhookDelivery = {
  __typename?: 'WebhookDelivery';
  attempts: Array<WebhookAttempt>;
  body: Scalars['String']['output'];
  createdAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  nextAttemptAt?: Maybe<Scalars['DateTime']['output']>;
  status: WebhookDeliveryStatus;
  type: Scalars['String']['output'];
};

export type WebhookDeliveryConnection = {
  __typename?: 'WebhookDeliveryConnection';
  nodes: Array<WebhookDelivery>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type WebhookDeliveryStatus =
  | 'DELIVERED'
  | 'DISCARDED'
  | 'FAILED'
  | 'QUEUED';

export type WebhookPauseReason =
  | 'BY_ADMIN'
  | 'FAILING'
  | 'GONE'
  | 'RESTORED';

export type Weekday =
  | 'FRIDAY'
  | 'MONDAY'
  | 'SATURDAY'
  | 'SUNDAY'
  | 'THURSDAY'
  | 'TUESDAY'
  | 'WEDNESDAY';

export type WeeklyStart = {
  __typename?: 'WeeklyStart';
  time: Scalars['LocalTime']['output'];
  weekday: Weekday;
};



export type ResolverTypeWrapper<T> = Promise<T> | T;


export type ResolverWithResolve<TResult, TParent, TContext, TArgs> = {
  resolve: ResolverFn<TResult, TParent, TContext, TArgs>;
};
export type Resolver<TResult, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = ResolverFn<TResult, TParent, TContext, TArgs> | ResolverWithResolve<TResult, TParent, TContext, TArgs>;

export type ResolverFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => Promise<TResult> | TResult;

export type SubscriptionSubscribeFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => AsyncIterable<TResult> | Promise<AsyncIterable<TResult>>;

export type SubscriptionResolveFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;

export interface SubscriptionSubscriberObject<TResult, TKey extends string, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<{ [key in TKey]: TResult }, TParent, TContext, TArgs>;
  resolve?: SubscriptionResolveFn<TResult, { [key in TKey]: TResult }, TContext, TArgs>;
}

export interface SubscriptionResolverObject<TResult, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<any, TParent, TContext, TArgs>;
  resolve: SubscriptionResolveFn<TResult, any, TContext, TArgs>;
}

export type SubscriptionObject<TResult, TKey extends string, TParent, TContext, TArgs> =
  | SubscriptionSubscriberObject<TResult, TKey, TParent, TContext, TArgs>
  | SubscriptionResolverObject<TResult, TParent, TContext, TArgs>;

export type SubscriptionResolver<TResult, TKey extends string, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> =
  | ((...args: any[]) => SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>)
  | SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>;

export type TypeResolveFn<TTypes, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (
  parent: TParent,
  context: TContext,
  info: GraphQLResolveInfo
) => Maybe<TTypes> | Promise<Maybe<TTypes>>;

export type IsTypeOfResolverFn<T = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (obj: T, context: TContext, info: GraphQLResolveInfo) => boolean | Promise<boolean>;

export type NextResolverFn<T> = () => Promise<T>;

export type DirectiveResolverFn<TResult = Record<PropertyKey, never>, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = (
  next: NextResolverFn<TResult>,
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;



/** Mapping of union types */
export type ResolversUnionTypes<_RefType extends Record<string, unknown>> = {
  CalendarEvent:
    | ( MeetingsChanged )
    | ( Reset )
    | ( Synced )
  ;
  ChatEvent:
    | ( Omit<MessageChanged, 'message'> & { message: _RefType['Message'] } )
    | ( Omit<MessagePosted, 'message'> & { message: _RefType['Message'] } )
    | ( Reset )
    | ( ReviewChanged )
    | ( Synced )
    | ( ThreadChanged )
    | ( ThreadSeen )
  ;
  ChatSignal:
    | ( PersonActive )
    | ( ReadReceipt )
    | ( Omit<Typing, 'person'> & { person: _RefType['Person'] } )
  ;
  NotificationEvent:
    | ( NotificationsChanged )
    | ( Reset )
    | ( Synced )
  ;
  RecordEvent:
    | ( RecordsChanged )
    | ( Reset )
    | ( Synced )
  ;
  SummaryEvent:
    | ( Reset )
    | ( Omit<SummariesRequested, 'requestedBy'> & { requestedBy: _RefType['Person'] } )
    | ( Omit<SummaryStatusChanged, 'by' | 'teacher'> & { by?: Maybe<_RefType['Person']>, teacher: _RefType['Person'] } )
    | ( SummaryWithdrawn )
    | ( Synced )
  ;
};

/** Mapping of interface types */
export type ResolversInterfaceTypes<_RefType extends Record<string, unknown>> = {
  LiveEvent:
    | ( MeetingsChanged )
    | ( Omit<MessageChanged, 'message'> & { message: _RefType['Message'] } )
    | ( Omit<MessagePosted, 'message'> & { message: _RefType['Message'] } )
    | ( NotificationsChanged )
    | ( RecordsChanged )
    | ( Reset )
    | ( ReviewChanged )
    | ( Omit<SummariesRequested, 'requestedBy'> & { requestedBy: _RefType['Person'] } )
    | ( Omit<SummaryStatusChanged, 'by' | 'teacher'> & { by?: Maybe<_RefType['Person']>, teacher: _RefType['Person'] } )
    | ( SummaryWithdrawn )
    | ( Synced )
    | ( ThreadChanged )
    | ( ThreadSeen )
  ;
};

/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = {
  Absence: ResolverTypeWrapper<SchemaAbsence>;
  AbsenceConnection: ResolverTypeWrapper<Omit<AbsenceConnection, 'nodes'> & { nodes: Array<ResolversTypes['Absence']> }>;
  AbsencePeriod: ResolverTypeWrapper<SchemaAbsencePeriod>;
  AbsencePeriodInput: AbsencePeriodInput;
  AccountEntry: ResolverTypeWrapper<SchemaAccountEntry>;
  AccountEntryConnection: ResolverTypeWrapper<Omit<AccountEntryConnection, 'nodes'> & { nodes: Array<ResolversTypes['AccountEntry']> }>;
  AccountEntryKind: AccountEntryKind;
  AgedDebt: ResolverTypeWrapper<SchemaAgedDebt>;
  AgedDebtConnection: ResolverTypeWrapper<Omit<AgedDebtConnection, 'nodes'> & { nodes: Array<ResolversTypes['AgedDebt']> }>;
  AgedDebtTotals: ResolverTypeWrapper<SchemaAgedDebtTotals>;
  ApiToken: ResolverTypeWrapper<SchemaApiToken>;
  ApiTokenConnection: ResolverTypeWrapper<Omit<ApiTokenConnection, 'nodes'> & { nodes: Array<ResolversTypes['ApiToken']> }>;
  AttachedFile: ResolverTypeWrapper<SchemaAttachedFile>;
  Attachment: ResolverTypeWrapper<SchemaAttachment>;
  Attendance: ResolverTypeWrapper<SchemaAttendance>;
  AttendanceInput: AttendanceInput;
  AttendanceMark: ResolverTypeWrapper<SchemaAttendanceMark>;
  AttendanceMarkConnection: ResolverTypeWrapper<Omit<AttendanceMarkConnection, 'nodes'> & { nodes: Array<ResolversTypes['AttendanceMark']> }>;
  AttentionGroup: ResolverTypeWrapper<SchemaAttentionGroup>;
  AttentionItem: ResolverTypeWrapper<SchemaAttentionItem>;
  AttentionKind: AttentionKind;
  AuditEntry: ResolverTypeWrapper<SchemaAuditEntry>;
  AuditEntryConnection: ResolverTypeWrapper<Omit<AuditEntryConnection, 'nodes'> & { nodes: Array<ResolversTypes['AuditEntry']> }>;
  Availability: ResolverTypeWrapper<SchemaAvailability>;
  BackupFailure: ResolverTypeWrapper<BackupFailure>;
  BackupSchedule: ResolverTypeWrapper<BackupSchedule>;
  BackupStatus: ResolverTypeWrapper<SchemaBackupStatus>;
  Batch: ResolverTypeWrapper<SchemaBatch>;
  BatchAttendance: ResolverTypeWrapper<SchemaBatchAttendance>;
  BatchAttendanceConnection: ResolverTypeWrapper<Omit<BatchAttendanceConnection, 'nodes'> & { nodes: Array<ResolversTypes['BatchAttendance']> }>;
  BatchCategory: BatchCategory;
  BatchConnection: ResolverTypeWrapper<Omit<BatchConnection, 'nodes'> & { nodes: Array<ResolversTypes['Batch']> }>;
  BatchCreateInput: BatchCreateInput;
  BatchFilter: BatchFilter;
  BatchUpdateInput: BatchUpdateInput;
  BookedShare: ResolverTypeWrapper<SchemaBookedShare>;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
  Brand: ResolverTypeWrapper<SchemaBrand>;
  Briefing: ResolverTypeWrapper<SchemaBriefing>;
  CalendarEvent: ResolverTypeWrapper<ResolversUnionTypes<ResolversTypes>['CalendarEvent']>;
  Cancellations: ResolverTypeWrapper<SchemaCancellations>;
  Chapter: ResolverTypeWrapper<SchemaChapter>;
  ChapterCoverage: ResolverTypeWrapper<SchemaChapterCoverage>;
  ChapterInput: ChapterInput;
  ChapterProgress: ResolverTypeWrapper<SchemaChapterProgress>;
  ChapterUpdateInput: ChapterUpdateInput;
  ChatEvent: ResolverTypeWrapper<ResolversUnionTypes<ResolversTypes>['ChatEvent']>;
  ChatSignal: ResolverTypeWrapper<ResolversUnionTypes<ResolversTypes>['ChatSignal']>;
  Class: ResolverTypeWrapper<SchemaClass>;
  ClassCreateInput: ClassCreateInput;
  ClassPeriod: ResolverTypeWrapper<SchemaClassPeriod>;
  ClassTotals: ResolverTypeWrapper<SchemaClassTotals>;
  ClassUpdateInput: ClassUpdateInput;
  ClockChange: ResolverTypeWrapper<SchemaClockChange>;
  CoverOptions: ResolverTypeWrapper<SchemaCoverOptions>;
  Coverage: ResolverTypeWrapper<SchemaCoverage>;
  CoverageConnection: ResolverTypeWrapper<Omit<CoverageConnection, 'nodes'> & { nodes: Array<ResolversTypes['Coverage']> }>;
  CreatedWebhook: ResolverTypeWrapper<Omit<CreatedWebhook, 'webhook'> & { webhook: ResolversTypes['Webhook'] }>;
  Cursor: ResolverTypeWrapper<Scalars['Cursor']['output']>;
  Date: ResolverTypeWrapper<Scalars['Date']['output']>;
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  Decimal: ResolverTypeWrapper<Scalars['Decimal']['output']>;
  Deletion: ResolverTypeWrapper<SchemaDeletion>;
  EnrolInput: EnrolInput;
  Enrolment: ResolverTypeWrapper<SchemaEnrolment>;
  EnrolmentUpdateInput: EnrolmentUpdateInput;
  Float: ResolverTypeWrapper<Scalars['Float']['output']>;
  FreeSlot: ResolverTypeWrapper<Omit<FreeSlot, 'teacher'> & { teacher: ResolversTypes['Person'] }>;
  FreeSlotsInput: FreeSlotsInput;
  FreeTeacher: ResolverTypeWrapper<SchemaFreeTeacher>;
  FreeTimes: ResolverTypeWrapper<SchemaFreeTimes>;
  GuardianContact: ResolverTypeWrapper<SchemaGuardianContact>;
  GuardianInput: GuardianInput;
  Guardianship: ResolverTypeWrapper<SchemaGuardianship>;
  HandIn: ResolverTypeWrapper<SchemaHandIn>;
  Holiday: ResolverTypeWrapper<SchemaHoliday>;
  HolidayCount: ResolverTypeWrapper<SchemaHolidayCount>;
  HolidayInput: HolidayInput;
  HolidayRemoval: ResolverTypeWrapper<SchemaHolidayRemoval>;
  HomeworkFilter: HomeworkFilter;
  HomeworkItem: ResolverTypeWrapper<SchemaHomeworkItem>;
  HomeworkItemConnection: ResolverTypeWrapper<Omit<HomeworkItemConnection, 'nodes'> & { nodes: Array<ResolversTypes['HomeworkItem']> }>;
  HomeworkOrder: HomeworkOrder;
  HomeworkScope: HomeworkScope;
  HomeworkState: HomeworkState;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  IncomeGrouping: IncomeGrouping;
  IncomeRow: ResolverTypeWrapper<SchemaIncomeRow>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  Invoice: ResolverTypeWrapper<SchemaInvoice>;
  InvoiceConnection: ResolverTypeWrapper<Omit<InvoiceConnection, 'nodes'> & { nodes: Array<ResolversTypes['Invoice']> }>;
  InvoiceIssueOutcome: ResolverTypeWrapper<SchemaInvoiceIssueOutcome>;
  InvoiceStatus: InvoiceStatus;
  Leave: ResolverTypeWrapper<SchemaLeave>;
  LeaveConnection: ResolverTypeWrapper<Omit<LeaveConnection, 'nodes'> & { nodes: Array<ResolversTypes['Leave']> }>;
  LeaveStatus: LeaveStatus;
  LeaveStepAction: LeaveStepAction;
  LeaveStepInput: LeaveStepInput;
  LiveEvent: ResolverTypeWrapper<ResolversInterfaceTypes<ResolversTypes>['LiveEvent']>;
  LocalTime: ResolverTypeWrapper<Scalars['LocalTime']['output']>;
  LoggedMeeting: ResolverTypeWrapper<SchemaLoggedMeeting>;
  LoggedMeetingConnection: ResolverTypeWrapper<Omit<LoggedMeetingConnection, 'nodes'> & { nodes: Array<ResolversTypes['LoggedMeeting']> }>;
  LookupItem: ResolverTypeWrapper<LookupItem>;
  LookupName: LookupName;
  LowDisk: ResolverTypeWrapper<LowDisk>;
  MadeBackup: ResolverTypeWrapper<MadeBackup>;
  Mail: ResolverTypeWrapper<SchemaMail>;
  MailConnection: ResolverTypeWrapper<Omit<MailConnection, 'nodes'> & { nodes: Array<ResolversTypes['Mail']> }>;
  MailContact: ResolverTypeWrapper<SchemaMailContact>;
  MailContactConnection: ResolverTypeWrapper<Omit<MailContactConnection, 'nodes'> & { nodes: Array<ResolversTypes['MailContact']> }>;
  MailPause: ResolverTypeWrapper<MailPause>;
  MailStatus: MailStatus;
  ManualLine: ResolverTypeWrapper<SchemaManualLine>;
  ManualLineConnection: ResolverTypeWrapper<Omit<ManualLineConnection, 'nodes'> & { nodes: Array<ResolversTypes['ManualLine']> }>;
  ManualLineInput: ManualLineInput;
  Meeting: ResolverTypeWrapper<SchemaMeeting>;
  MeetingConnection: ResolverTypeWrapper<Omit<MeetingConnection, 'nodes'> & { nodes: Array<ResolversTypes['Meeting']> }>;
  MeetingFilter: MeetingFilter;
  MeetingStatus: MeetingStatus;
  MeetingsChanged: ResolverTypeWrapper<MeetingsChanged>;
  Message: ResolverTypeWrapper<SchemaMessage>;
  MessageChanged: ResolverTypeWrapper<Omit<MessageChanged, 'message'> & { message: ResolversTypes['Message'] }>;
  MessageConnection: ResolverTypeWrapper<Omit<MessageConnection, 'nodes'> & { nodes: Array<ResolversTypes['Message']> }>;
  MessagePosted: ResolverTypeWrapper<Omit<MessagePosted, 'message'> & { message: ResolversTypes['Message'] }>;
  MessageQuote: ResolverTypeWrapper<SchemaMessageQuote>;
  MessageRemoval: MessageRemoval;
  MessageReport: ResolverTypeWrapper<SchemaMessageReport>;
  MessageReportConnection: ResolverTypeWrapper<Omit<MessageReportConnection, 'nodes'> & { nodes: Array<ResolversTypes['MessageReport']> }>;
  MessageReportStatus: MessageReportStatus;
  MissingRate: ResolverTypeWrapper<SchemaMissingRate>;
  MissingRates: ResolverTypeWrapper<SchemaMissingRates>;
  MissingSummaries: ResolverTypeWrapper<SchemaMissingSummaries>;
  Money: ResolverTypeWrapper<SchemaMoney>;
  MoneyChoice: ResolverTypeWrapper<SchemaMoneyChoice>;
  MoneyChoiceKind: MoneyChoiceKind;
  MoneyLine: ResolverTypeWrapper<SchemaMoneyLine>;
  MoneySettings: ResolverTypeWrapper<SchemaMoneySettings>;
  MoneySettingsInput: MoneySettingsInput;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Named: ResolverTypeWrapper<SchemaNamed>;
  NewApiToken: ResolverTypeWrapper<SchemaNewApiToken>;
  Notification: ResolverTypeWrapper<SchemaNotification>;
  NotificationChoice: ResolverTypeWrapper<SchemaNotificationChoice>;
  NotificationChoiceInput: NotificationChoiceInput;
  NotificationConnection: ResolverTypeWrapper<Omit<NotificationConnection, 'nodes'> & { nodes: Array<ResolversTypes['Notification']> }>;
  NotificationEvent: ResolverTypeWrapper<ResolversUnionTypes<ResolversTypes>['NotificationEvent']>;
  NotificationSettings: ResolverTypeWrapper<SchemaNotificationSettings>;
  NotificationSettingsInput: NotificationSettingsInput;
  NotificationsChanged: ResolverTypeWrapper<NotificationsChanged>;
  OpenPay: ResolverTypeWrapper<SchemaOpenPay>;
  Outbox: ResolverTypeWrapper<SchemaOutbox>;
  OwnerProofInput: OwnerProofInput;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  PayStatement: ResolverTypeWrapper<SchemaPayStatement>;
  PayStatementConnection: ResolverTypeWrapper<Omit<PayStatementConnection, 'nodes'> & { nodes: Array<ResolversTypes['PayStatement']> }>;
  Payment: ResolverTypeWrapper<SchemaPayment>;
  PaymentConnection: ResolverTypeWrapper<Omit<PaymentConnection, 'nodes'> & { nodes: Array<ResolversTypes['Payment']> }>;
  PeriodInput: PeriodInput;
  PeriodLockPreview: ResolverTypeWrapper<SchemaPeriodLockPreview>;
  Permission: Permission;
  Person: ResolverTypeWrapper<SchemaPerson>;
  PersonActive: ResolverTypeWrapper<PersonActive>;
  PersonConnection: ResolverTypeWrapper<Omit<PersonConnection, 'nodes'> & { nodes: Array<ResolversTypes['Person']> }>;
  PlanWarning: ResolverTypeWrapper<SchemaPlanWarning>;
  PlanWarningKind: PlanWarningKind;
  PlannedChange: PlannedChange;
  PlannedDate: ResolverTypeWrapper<SchemaPlannedDate>;
  Platform: Platform;
  Presence: Presence;
  PreviousSummary: ResolverTypeWrapper<SchemaPreviousSummary>;
  Progress: Progress;
  PushState: ResolverTypeWrapper<SchemaPushState>;
  PushSubscriptionInput: PushSubscriptionInput;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  QuietHours: ResolverTypeWrapper<SchemaQuietHours>;
  QuietHoursInput: QuietHoursInput;
  Rate: ResolverTypeWrapper<SchemaRate>;
  RateBasis: RateBasis;
  RateConnection: ResolverTypeWrapper<Omit<RateConnection, 'nodes'> & { nodes: Array<ResolversTypes['Rate']> }>;
  RateInput: RateInput;
  RateKind: RateKind;
  ReadReceipt: ResolverTypeWrapper<ReadReceipt>;
  Reason: ResolverTypeWrapper<SchemaReason>;
  ReasonParty: ReasonParty;
  RecentAttendance: ResolverTypeWrapper<RecentAttendance>;
  RecordEvent: ResolverTypeWrapper<ResolversUnionTypes<ResolversTypes>['RecordEvent']>;
  RecordsChanged: ResolverTypeWrapper<RecordsChanged>;
  Report: Report;
  ReportChoiceKind: ReportChoiceKind;
  ReportFigure: ReportFigure;
  ReportFilter: ReportFilter;
  Reset: ResolverTypeWrapper<Reset>;
  ReviewChanged: ResolverTypeWrapper<ReviewChanged>;
  ReviewedMessage: ResolverTypeWrapper<SchemaReviewedMessage>;
  ReviewedThread: ResolverTypeWrapper<SchemaReviewedThread>;
  ReviewedThreadConnection: ResolverTypeWrapper<Omit<ReviewedThreadConnection, 'nodes'> & { nodes: Array<ResolversTypes['ReviewedThread']> }>;
  Role: Role;
  School: ResolverTypeWrapper<SchemaSchool>;
  SchoolUpdateInput: SchoolUpdateInput;
  SecondStepSetup: ResolverTypeWrapper<SchemaSecondStepSetup>;
  SignInMethods: ResolverTypeWrapper<SchemaSignInMethods>;
  Slot: ResolverTypeWrapper<Slot>;
  SlotInput: SlotInput;
  StatedHours: ResolverTypeWrapper<SchemaStatedHours>;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  StudentAttendance: ResolverTypeWrapper<SchemaStudentAttendance>;
  StudentAttendanceConnection: ResolverTypeWrapper<Omit<StudentAttendanceConnection, 'nodes'> & { nodes: Array<ResolversTypes['StudentAttendance']> }>;
  StudentComment: ResolverTypeWrapper<SchemaStudentComment>;
  StudentCommentInput: StudentCommentInput;
  StudentStatus: StudentStatus;
  Subject: ResolverTypeWrapper<SchemaSubject>;
  SubjectCreateInput: SubjectCreateInput;
  SubjectUpdateInput: SubjectUpdateInput;
  Subscription: ResolverTypeWrapper<Record<PropertyKey, never>>;
  SummariesRequested: ResolverTypeWrapper<Omit<SummariesRequested, 'requestedBy'> & { requestedBy: ResolversTypes['Person'] }>;
  Summary: ResolverTypeWrapper<SchemaSummary>;
  SummaryAction: SummaryAction;
  SummaryActivity: ResolverTypeWrapper<SchemaSummaryActivity>;
  SummaryApproval: ResolverTypeWrapper<SchemaSummaryApproval>;
  SummaryChange: ResolverTypeWrapper<SchemaSummaryChange>;
  SummaryConnection: ResolverTypeWrapper<Omit<SummaryConnection, 'nodes'> & { nodes: Array<ResolversTypes['Summary']> }>;
  SummaryCounts: ResolverTypeWrapper<SchemaSummaryCounts>;
  SummaryDraftInput: SummaryDraftInput;
  SummaryEvent: ResolverTypeWrapper<ResolversUnionTypes<ResolversTypes>['SummaryEvent']>;
  SummaryFilter: SummaryFilter;
  SummaryFlag: SummaryFlag;
  SummaryInput: SummaryInput;
  SummaryOrder: SummaryOrder;
  SummaryRefusal: ResolverTypeWrapper<SummaryRefusal>;
  SummaryReminder: ResolverTypeWrapper<SchemaSummaryReminder>;
  SummaryScope: SummaryScope;
  SummaryStatus: SummaryStatus;
  SummaryStatusChanged: ResolverTypeWrapper<Omit<SummaryStatusChanged, 'by' | 'teacher'> & { by?: Maybe<ResolversTypes['Person']>, teacher: ResolversTypes['Person'] }>;
  SummaryVersionInput: SummaryVersionInput;
  SummaryWithdrawn: ResolverTypeWrapper<SummaryWithdrawn>;
  Synced: ResolverTypeWrapper<Synced>;
  TaughtChapter: ResolverTypeWrapper<SchemaTaughtChapter>;
  TaughtChapterInput: TaughtChapterInput;
  TeacherFreeTimes: ResolverTypeWrapper<Omit<TeacherFreeTimes, 'teacher'> & { teacher: ResolversTypes['Person'] }>;
  TeacherHours: ResolverTypeWrapper<SchemaTeacherHours>;
  TestMail: ResolverTypeWrapper<SchemaTestMail>;
  Thread: ResolverTypeWrapper<SchemaThread>;
  ThreadChanged: ResolverTypeWrapper<ThreadChanged>;
  ThreadConnection: ResolverTypeWrapper<Omit<ThreadConnection, 'nodes'> & { nodes: Array<ResolversTypes['Thread']> }>;
  ThreadMember: ResolverTypeWrapper<SchemaThreadMember>;
  ThreadSeen: ResolverTypeWrapper<ThreadSeen>;
  ThreadState: ThreadState;
  TimeSpan: ResolverTypeWrapper<TimeSpan>;
  Transcript: ResolverTypeWrapper<Omit<Transcript, 'messages' | 'thread'> & { messages: Array<ResolversTypes['ReviewedMessage']>, thread: ResolversTypes['ReviewedThread'] }>;
  Typing: ResolverTypeWrapper<Omit<Typing, 'person'> & { person: ResolversTypes['Person'] }>;
  User: ResolverTypeWrapper<SchemaUser>;
  UserConnection: ResolverTypeWrapper<Omit<UserConnection, 'nodes'> & { nodes: Array<ResolversTypes['User']> }>;
  UserCreateInput: UserCreateInput;
  UserStatus: UserStatus;
  UserUpdateInput: UserUpdateInput;
  Viewer: ResolverTypeWrapper<SchemaCurrentUser>;
  WardOverview: ResolverTypeWrapper<SchemaWardOverview>;
  Webhook: ResolverTypeWrapper<SchemaWebhook>;
  WebhookAttempt: ResolverTypeWrapper<SchemaWebhookAttempt>;
  WebhookDelivery: ResolverTypeWrapper<SchemaWebhookDelivery>;
  WebhookDeliveryConnection: ResolverTypeWrapper<Omit<WebhookDeliveryConnection, 'nodes'> & { nodes: Array<ResolversTypes['WebhookDelivery']> }>;
  WebhookDeliveryStatus: WebhookDeliveryStatus;
  WebhookPauseReason: WebhookPauseReason;
  Weekday: Weekday;
  WeeklyStart: ResolverTypeWrapper<WeeklyStart>;
};

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = {
  Absence: SchemaAbsence;
  AbsenceConnection: Omit<AbsenceConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Absence']> };
  AbsencePeriod: SchemaAbsencePeriod;
  AbsencePeriodInput: AbsencePeriodInput;
  AccountEntry: SchemaAccountEntry;
  AccountEntryConnection: Omit<AccountEntryConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['AccountEntry']> };
  AgedDebt: SchemaAgedDebt;
  AgedDebtConnection: Omit<AgedDebtConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['AgedDebt']> };
  AgedDebtTotals: SchemaAgedDebtTotals;
  ApiToken: SchemaApiToken;
  ApiTokenConnection: Omit<ApiTokenConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['ApiToken']> };
  AttachedFile: SchemaAttachedFile;
  Attachment: SchemaAttachment;
  Attendance: SchemaAttendance;
  AttendanceInput: AttendanceInput;
  AttendanceMark: SchemaAttendanceMark;
  AttendanceMarkConnection: Omit<AttendanceMarkConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['AttendanceMark']> };
  AttentionGroup: SchemaAttentionGroup;
  AttentionItem: SchemaAttentionItem;
  AuditEntry: SchemaAuditEntry;
  AuditEntryConnection: Omit<AuditEntryConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['AuditEntry']> };
  Availability: SchemaAvailability;
  BackupFailure: BackupFailure;
  BackupSchedule: BackupSchedule;
  BackupStatus: SchemaBackupStatus;
  Batch: SchemaBatch;
  BatchAttendance: SchemaBatchAttendance;
  BatchAttendanceConnection: Omit<BatchAttendanceConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['BatchAttendance']> };
  BatchConnection: Omit<BatchConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Batch']> };
  BatchCreateInput: BatchCreateInput;
  BatchFilter: BatchFilter;
  BatchUpdateInput: BatchUpdateInput;
  BookedShare: SchemaBookedShare;
  Boolean: Scalars['Boolean']['output'];
  Brand: SchemaBrand;
  Briefing: SchemaBriefing;
  CalendarEvent: ResolversUnionTypes<ResolversParentTypes>['CalendarEvent'];
  Cancellations: SchemaCancellations;
  Chapter: SchemaChapter;
  ChapterCoverage: SchemaChapterCoverage;
  ChapterInput: ChapterInput;
  ChapterProgress: SchemaChapterProgress;
  ChapterUpdateInput: ChapterUpdateInput;
  ChatEvent: ResolversUnionTypes<ResolversParentTypes>['ChatEvent'];
  ChatSignal: ResolversUnionTypes<ResolversParentTypes>['ChatSignal'];
  Class: SchemaClass;
  ClassCreateInput: ClassCreateInput;
  ClassPeriod: SchemaClassPeriod;
  ClassTotals: SchemaClassTotals;
  ClassUpdateInput: ClassUpdateInput;
  ClockChange: SchemaClockChange;
  CoverOptions: SchemaCoverOptions;
  Coverage: SchemaCoverage;
  CoverageConnection: Omit<CoverageConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Coverage']> };
  CreatedWebhook: Omit<CreatedWebhook, 'webhook'> & { webhook: ResolversParentTypes['Webhook'] };
  Cursor: Scalars['Cursor']['output'];
  Date: Scalars['Date']['output'];
  DateTime: Scalars['DateTime']['output'];
  Decimal: Scalars['Decimal']['output'];
  Deletion: SchemaDeletion;
  EnrolInput: EnrolInput;
  Enrolment: SchemaEnrolment;
  EnrolmentUpdateInput: EnrolmentUpdateInput;
  Float: Scalars['Float']['output'];
  FreeSlot: Omit<FreeSlot, 'teacher'> & { teacher: ResolversParentTypes['Person'] };
  FreeSlotsInput: FreeSlotsInput;
  FreeTeacher: SchemaFreeTeacher;
  FreeTimes: SchemaFreeTimes;
  GuardianContact: SchemaGuardianContact;
  GuardianInput: GuardianInput;
  Guardianship: SchemaGuardianship;
  HandIn: SchemaHandIn;
  Holiday: SchemaHoliday;
  HolidayCount: SchemaHolidayCount;
  HolidayInput: HolidayInput;
  HolidayRemoval: SchemaHolidayRemoval;
  HomeworkFilter: HomeworkFilter;
  HomeworkItem: SchemaHomeworkItem;
  HomeworkItemConnection: Omit<HomeworkItemConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['HomeworkItem']> };
  ID: Scalars['ID']['output'];
  IncomeRow: SchemaIncomeRow;
  Int: Scalars['Int']['output'];
  Invoice: SchemaInvoice;
  InvoiceConnection: Omit<InvoiceConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Invoice']> };
  InvoiceIssueOutcome: SchemaInvoiceIssueOutcome;
  Leave: SchemaLeave;
  LeaveConnection: Omit<LeaveConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Leave']> };
  LeaveStepInput: LeaveStepInput;
  LiveEvent: ResolversInterfaceTypes<ResolversParentTypes>['LiveEvent'];
  LocalTime: Scalars['LocalTime']['output'];
  LoggedMeeting: SchemaLoggedMeeting;
  LoggedMeetingConnection: Omit<LoggedMeetingConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['LoggedMeeting']> };
  LookupItem: LookupItem;
  LowDisk: LowDisk;
  MadeBackup: MadeBackup;
  Mail: SchemaMail;
  MailConnection: Omit<MailConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Mail']> };
  MailContact: SchemaMailContact;
  MailContactConnection: Omit<MailContactConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['MailContact']> };
  MailPause: MailPause;
  ManualLine: SchemaManualLine;
  ManualLineConnection: Omit<ManualLineConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['ManualLine']> };
  ManualLineInput: ManualLineInput;
  Meeting: SchemaMeeting;
  MeetingConnection: Omit<MeetingConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Meeting']> };
  MeetingFilter: MeetingFilter;
  MeetingsChanged: MeetingsChanged;
  Message: SchemaMessage;
  MessageChanged: Omit<MessageChanged, 'message'> & { message: ResolversParentTypes['Message'] };
  MessageConnection: Omit<MessageConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Message']> };
  MessagePosted: Omit<MessagePosted, 'message'> & { message: ResolversParentTypes['Message'] };
  MessageQuote: SchemaMessageQuote;
  MessageReport: SchemaMessageReport;
  MessageReportConnection: Omit<MessageReportConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['MessageReport']> };
  MissingRate: SchemaMissingRate;
  MissingRates: SchemaMissingRates;
  MissingSummaries: SchemaMissingSummaries;
  Money: SchemaMoney;
  MoneyChoice: SchemaMoneyChoice;
  MoneyLine: SchemaMoneyLine;
  MoneySettings: SchemaMoneySettings;
  MoneySettingsInput: MoneySettingsInput;
  Mutation: Record<PropertyKey, never>;
  Named: SchemaNamed;
  NewApiToken: SchemaNewApiToken;
  Notification: SchemaNotification;
  NotificationChoice: SchemaNotificationChoice;
  NotificationChoiceInput: NotificationChoiceInput;
  NotificationConnection: Omit<NotificationConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Notification']> };
  NotificationEvent: ResolversUnionTypes<ResolversParentTypes>['NotificationEvent'];
  NotificationSettings: SchemaNotificationSettings;
  NotificationSettingsInput: NotificationSettingsInput;
  NotificationsChanged: NotificationsChanged;
  OpenPay: SchemaOpenPay;
  Outbox: SchemaOutbox;
  OwnerProofInput: OwnerProofInput;
  PageInfo: PageInfo;
  PayStatement: SchemaPayStatement;
  PayStatementConnection: Omit<PayStatementConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['PayStatement']> };
  Payment: SchemaPayment;
  PaymentConnection: Omit<PaymentConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Payment']> };
  PeriodInput: PeriodInput;
  PeriodLockPreview: SchemaPeriodLockPreview;
  Person: SchemaPerson;
  PersonActive: PersonActive;
  PersonConnection: Omit<PersonConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Person']> };
  PlanWarning: SchemaPlanWarning;
  PlannedDate: SchemaPlannedDate;
  PreviousSummary: SchemaPreviousSummary;
  PushState: SchemaPushState;
  PushSubscriptionInput: PushSubscriptionInput;
  Query: Record<PropertyKey, never>;
  QuietHours: SchemaQuietHours;
  QuietHoursInput: QuietHoursInput;
  Rate: SchemaRate;
  RateConnection: Omit<RateConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Rate']> };
  RateInput: RateInput;
  ReadReceipt: ReadReceipt;
  Reason: SchemaReason;
  RecentAttendance: RecentAttendance;
  RecordEvent: ResolversUnionTypes<ResolversParentTypes>['RecordEvent'];
  RecordsChanged: RecordsChanged;
  ReportFilter: ReportFilter;
  Reset: Reset;
  ReviewChanged: ReviewChanged;
  ReviewedMessage: SchemaReviewedMessage;
  ReviewedThread: SchemaReviewedThread;
  ReviewedThreadConnection: Omit<ReviewedThreadConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['ReviewedThread']> };
  School: SchemaSchool;
  SchoolUpdateInput: SchoolUpdateInput;
  SecondStepSetup: SchemaSecondStepSetup;
  SignInMethods: SchemaSignInMethods;
  Slot: Slot;
  SlotInput: SlotInput;
  StatedHours: SchemaStatedHours;
  String: Scalars['String']['output'];
  StudentAttendance: SchemaStudentAttendance;
  StudentAttendanceConnection: Omit<StudentAttendanceConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['StudentAttendance']> };
  StudentComment: SchemaStudentComment;
  StudentCommentInput: StudentCommentInput;
  Subject: SchemaSubject;
  SubjectCreateInput: SubjectCreateInput;
  SubjectUpdateInput: SubjectUpdateInput;
  Subscription: Record<PropertyKey, never>;
  SummariesRequested: Omit<SummariesRequested, 'requestedBy'> & { requestedBy: ResolversParentTypes['Person'] };
  Summary: SchemaSummary;
  SummaryActivity: SchemaSummaryActivity;
  SummaryApproval: SchemaSummaryApproval;
  SummaryChange: SchemaSummaryChange;
  SummaryConnection: Omit<SummaryConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Summary']> };
  SummaryCounts: SchemaSummaryCounts;
  SummaryDraftInput: SummaryDraftInput;
  SummaryEvent: ResolversUnionTypes<ResolversParentTypes>['SummaryEvent'];
  SummaryFilter: SummaryFilter;
  SummaryInput: SummaryInput;
  SummaryRefusal: SummaryRefusal;
  SummaryReminder: SchemaSummaryReminder;
  SummaryStatusChanged: Omit<SummaryStatusChanged, 'by' | 'teacher'> & { by?: Maybe<ResolversParentTypes['Person']>, teacher: ResolversParentTypes['Person'] };
  SummaryVersionInput: SummaryVersionInput;
  SummaryWithdrawn: SummaryWithdrawn;
  Synced: Synced;
  TaughtChapter: SchemaTaughtChapter;
  TaughtChapterInput: TaughtChapterInput;
  TeacherFreeTimes: Omit<TeacherFreeTimes, 'teacher'> & { teacher: ResolversParentTypes['Person'] };
  TeacherHours: SchemaTeacherHours;
  TestMail: SchemaTestMail;
  Thread: SchemaThread;
  ThreadChanged: ThreadChanged;
  ThreadConnection: Omit<ThreadConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['Thread']> };
  ThreadMember: SchemaThreadMember;
  ThreadSeen: ThreadSeen;
  TimeSpan: TimeSpan;
  Transcript: Omit<Transcript, 'messages' | 'thread'> & { messages: Array<ResolversParentTypes['ReviewedMessage']>, thread: ResolversParentTypes['ReviewedThread'] };
  Typing: Omit<Typing, 'person'> & { person: ResolversParentTypes['Person'] };
  User: SchemaUser;
  UserConnection: Omit<UserConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['User']> };
  UserCreateInput: UserCreateInput;
  UserUpdateInput: UserUpdateInput;
  Viewer: SchemaCurrentUser;
  WardOverview: SchemaWardOverview;
  Webhook: SchemaWebhook;
  WebhookAttempt: SchemaWebhookAttempt;
  WebhookDelivery: SchemaWebhookDelivery;
  WebhookDeliveryConnection: Omit<WebhookDeliveryConnection, 'nodes'> & { nodes: Array<ResolversParentTypes['WebhookDelivery']> };
  WeeklyStart: WeeklyStart;
};

export type AbsenceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Absence'] = ResolversParentTypes['Absence']> = {
  canWithdraw?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  cancelledMeeting?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  late?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  meeting?: Resolver<ResolversTypes['Meeting'], ParentType, ContextType>;
  note?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['Reason'], ParentType, ContextType>;
  reportedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  reportedBy?: Resolver<Maybe<ResolversTypes['Person']>, ParentType, ContextType>;
  student?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
};

export type AbsenceConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AbsenceConnection'] = ResolversParentTypes['AbsenceConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Absence']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type AbsencePeriodResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AbsencePeriod'] = ResolversParentTypes['AbsencePeriod']> = {
  canWithdraw?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  everyBatch?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  from?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  meetingCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  note?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['Reason'], ParentType, ContextType>;
  reportedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  reportedBy?: Resolver<Maybe<ResolversTypes['Person']>, ParentType, ContextType>;
  student?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  until?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
};

export type AccountEntryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AccountEntry'] = ResolversParentTypes['AccountEntry']> = {
  amount?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  balance?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  day?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  description?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  invoiceId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  isReversed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['AccountEntryKind'], ParentType, ContextType>;
  paymentId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
};

export type AccountEntryConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AccountEntryConnection'] = ResolversParentTypes['AccountEntryConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['AccountEntry']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type AgedDebtResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AgedDebt'] = ResolversParentTypes['AgedDebt']> = {
  notDue?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  over90?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  payer?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  upTo30?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  upTo60?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  upTo90?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
};

export type AgedDebtConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AgedDebtConnection'] = ResolversParentTypes['AgedDebtConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['AgedDebt']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type AgedDebtTotalsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AgedDebtTotals'] = ResolversParentTypes['AgedDebtTotals']> = {
  notDue?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  over90?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  upTo30?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  upTo60?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  upTo90?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
};

export type ApiTokenResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApiToken'] = ResolversParentTypes['ApiToken']> = {
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  expiresAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lastUsedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  owner?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  readOnly?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type ApiTokenConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ApiTokenConnection'] = ResolversParentTypes['ApiTokenConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['ApiToken']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type AttachedFileResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AttachedFile'] = ResolversParentTypes['AttachedFile']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isImage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  size?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  url?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type AttachmentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Attachment'] = ResolversParentTypes['Attachment']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isImage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  size?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  url?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type AttendanceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Attendance'] = ResolversParentTypes['Attendance']> = {
  presence?: Resolver<Maybe<ResolversTypes['Presence']>, ParentType, ContextType>;
  reported?: Resolver<Maybe<ResolversTypes['Presence']>, ParentType, ContextType>;
  student?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
};

export type AttendanceMarkResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AttendanceMark'] = ResolversParentTypes['AttendanceMark']> = {
  batch?: Resolver<ResolversTypes['Named'], ParentType, ContextType>;
  meetingId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  presence?: Resolver<ResolversTypes['Presence'], ParentType, ContextType>;
  start?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  student?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  teacher?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
};

export type AttendanceMarkConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AttendanceMarkConnection'] = ResolversParentTypes['AttendanceMarkConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['AttendanceMark']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type AttentionGroupResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AttentionGroup'] = ResolversParentTypes['AttentionGroup']> = {
  items?: Resolver<Array<ResolversTypes['AttentionItem']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['AttentionKind'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type AttentionItemResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AttentionItem'] = ResolversParentTypes['AttentionItem']> = {
  batchName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  classId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  className?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  detail?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  meetingId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  start?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  student?: Resolver<Maybe<ResolversTypes['Person']>, ParentType, ContextType>;
  summaryId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  teacher?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
};

export type AuditEntryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditEntry'] = ResolversParentTypes['AuditEntry']> = {
  by?: Resolver<Maybe<ResolversTypes['Person']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  deletedGuardianName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  deletedTargetName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  deletedUserName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  description?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  guardian?: Resolver<Maybe<ResolversTypes['Person']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  ip?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  method?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  route?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  targetId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  targetPerson?: Resolver<Maybe<ResolversTypes['Person']>, ParentType, ContextType>;
  userId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
};

export type AuditEntryConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['AuditEntryConnection'] = ResolversParentTypes['AuditEntryConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['AuditEntry']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type AvailabilityResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Availability'] = ResolversParentTypes['Availability']> = {
  canEdit?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  slots?: Resolver<Array<ResolversTypes['Slot']>, ParentType, ContextType>;
  subjects?: Resolver<Array<ResolversTypes['Subject']>, ParentType, ContextType>;
  teacher?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type BackupFailureResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BackupFailure'] = ResolversParentTypes['BackupFailure']> = {
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type BackupScheduleResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BackupSchedule'] = ResolversParentTypes['BackupSchedule']> = {
  folder?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  hour?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  keep?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type BackupStatusResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BackupStatus'] = ResolversParentTypes['BackupStatus']> = {
  encrypted?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  failure?: Resolver<Maybe<ResolversTypes['BackupFailure']>, ParentType, ContextType>;
  lastGood?: Resolver<Maybe<ResolversTypes['MadeBackup']>, ParentType, ContextType>;
  lowDisk?: Resolver<Maybe<ResolversTypes['LowDisk']>, ParentType, ContextType>;
  schedule?: Resolver<Maybe<ResolversTypes['BackupSchedule']>, ParentType, ContextType>;
};

export type BatchResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Batch'] = ResolversParentTypes['Batch']> = {
  archived?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  canManage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  category?: Resolver<ResolversTypes['BatchCategory'], ParentType, ContextType>;
  classes?: Resolver<Array<ResolversTypes['Class']>, ParentType, ContextType>;
  coordinators?: Resolver<Array<ResolversTypes['Person']>, ParentType, ContextType>;
  endDate?: Resolver<Maybe<ResolversTypes['Date']>, ParentType, ContextType>;
  enrolments?: Resolver<Array<ResolversTypes['Enrolment']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  recentSummaries?: Resolver<Array<ResolversTypes['Summary']>, ParentType, ContextType, RequireFields<BatchRecentSummariesArgs, 'first'>>;
  startDate?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  students?: Resolver<Array<ResolversTypes['Person']>, ParentType, ContextType>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type BatchAttendanceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BatchAttendance'] = ResolversParentTypes['BatchAttendance']> = {
  absent?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  batch?: Resolver<ResolversTypes['Named'], ParentType, ContextType>;
  excused?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  late?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  present?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  rate?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type BatchAttendanceConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BatchAttendanceConnection'] = ResolversParentTypes['BatchAttendanceConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['BatchAttendance']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type BatchConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BatchConnection'] = ResolversParentTypes['BatchConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Batch']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type BookedShareResolvers<ContextType = Context, ParentType extends ResolversParentTypes['BookedShare'] = ResolversParentTypes['BookedShare']> = {
  availableMinutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  bookedMinutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  leaveMinutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  outsideMinutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  share?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  teacher?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
};

export type BrandResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Brand'] = ResolversParentTypes['Brand']> = {
  accent?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  logoId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
};

export type BriefingResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Briefing'] = ResolversParentTypes['Briefing']> = {
  previous?: Resolver<Maybe<ResolversTypes['PreviousSummary']>, ParentType, ContextType>;
  syllabus?: Resolver<Array<ResolversTypes['ChapterProgress']>, ParentType, ContextType>;
};

export type CalendarEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CalendarEvent'] = ResolversParentTypes['CalendarEvent']> = {
  __resolveType: TypeResolveFn<'MeetingsChanged' | 'Reset' | 'Synced', ParentType, ContextType>;
};

export type CancellationsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Cancellations'] = ResolversParentTypes['Cancellations']> = {
  late?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  meetings?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  minutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['Reason'], ParentType, ContextType>;
};

export type ChapterResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Chapter'] = ResolversParentTypes['Chapter']> = {
  archived?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  plannedMinutes?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  position?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ChapterCoverageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ChapterCoverage'] = ResolversParentTypes['ChapterCoverage']> = {
  chapterId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  finishedOn?: Resolver<Maybe<ResolversTypes['Date']>, ParentType, ContextType>;
  meetings?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  started?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ChapterProgressResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ChapterProgress'] = ResolversParentTypes['ChapterProgress']> = {
  chapter?: Resolver<ResolversTypes['Chapter'], ParentType, ContextType>;
  progress?: Resolver<ResolversTypes['Progress'], ParentType, ContextType>;
  subjectName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ChatEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ChatEvent'] = ResolversParentTypes['ChatEvent']> = {
  __resolveType: TypeResolveFn<'MessageChanged' | 'MessagePosted' | 'Reset' | 'ReviewChanged' | 'Synced' | 'ThreadChanged' | 'ThreadSeen', ParentType, ContextType>;
};

export type ChatSignalResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ChatSignal'] = ResolversParentTypes['ChatSignal']> = {
  __resolveType: TypeResolveFn<'PersonActive' | 'ReadReceipt' | 'Typing', ParentType, ContextType>;
};

export type ClassResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Class'] = ResolversParentTypes['Class']> = {
  archived?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  batch?: Resolver<ResolversTypes['Batch'], ParentType, ContextType>;
  canManage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  details?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  from?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  joinLink?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  meetings?: Resolver<Array<ResolversTypes['Meeting']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  periods?: Resolver<Array<ResolversTypes['ClassPeriod']>, ParentType, ContextType>;
  platform?: Resolver<ResolversTypes['Platform'], ParentType, ContextType>;
  slots?: Resolver<Array<ResolversTypes['Slot']>, ParentType, ContextType>;
  subjects?: Resolver<Array<ResolversTypes['Subject']>, ParentType, ContextType>;
  teacher?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  until?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
};

export type ClassPeriodResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ClassPeriod'] = ResolversParentTypes['ClassPeriod']> = {
  from?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  slots?: Resolver<Array<ResolversTypes['Slot']>, ParentType, ContextType>;
  teacher?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ClassTotalsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ClassTotals'] = ResolversParentTypes['ClassTotals']> = {
  approved?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  approvedMinutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  cancelled?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  meetings?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  teacherNoShows?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  unapproved?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ClockChangeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ClockChange'] = ResolversParentTypes['ClockChange']> = {
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  meeting?: Resolver<ResolversTypes['Meeting'], ParentType, ContextType>;
  people?: Resolver<Array<ResolversTypes['Person']>, ParentType, ContextType>;
  shiftMinutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  timeAfter?: Resolver<ResolversTypes['LocalTime'], ParentType, ContextType>;
  timeBefore?: Resolver<ResolversTypes['LocalTime'], ParentType, ContextType>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type CoverOptionsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CoverOptions'] = ResolversParentTypes['CoverOptions']> = {
  meeting?: Resolver<ResolversTypes['Meeting'], ParentType, ContextType>;
  substitutes?: Resolver<Array<ResolversTypes['FreeTeacher']>, ParentType, ContextType>;
};

export type CoverageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Coverage'] = ResolversParentTypes['Coverage']> = {
  batch?: Resolver<ResolversTypes['Named'], ParentType, ContextType>;
  chapters?: Resolver<Array<ResolversTypes['ChapterCoverage']>, ParentType, ContextType>;
  lastMetOn?: Resolver<Maybe<ResolversTypes['Date']>, ParentType, ContextType>;
  metInPeriod?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  subject?: Resolver<ResolversTypes['Named'], ParentType, ContextType>;
};

export type CoverageConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CoverageConnection'] = ResolversParentTypes['CoverageConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Coverage']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type CreatedWebhookResolvers<ContextType = Context, ParentType extends ResolversParentTypes['CreatedWebhook'] = ResolversParentTypes['CreatedWebhook']> = {
  secret?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  webhook?: Resolver<ResolversTypes['Webhook'], ParentType, ContextType>;
};

export interface CursorScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['Cursor'], any> {
  name: 'Cursor';
}

export interface DateScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['Date'], any> {
  name: 'Date';
}

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export interface DecimalScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['Decimal'], any> {
  name: 'Decimal';
}

export type DeletionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Deletion'] = ResolversParentTypes['Deletion']> = {
  deleted?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type EnrolmentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Enrolment'] = ResolversParentTypes['Enrolment']> = {
  from?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  student?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  until?: Resolver<Maybe<ResolversTypes['Date']>, ParentType, ContextType>;
};

export type FreeSlotResolvers<ContextType = Context, ParentType extends ResolversParentTypes['FreeSlot'] = ResolversParentTypes['FreeSlot']> = {
  teacher?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  time?: Resolver<ResolversTypes['LocalTime'], ParentType, ContextType>;
  weekday?: Resolver<ResolversTypes['Weekday'], ParentType, ContextType>;
};

export type FreeTeacherResolvers<ContextType = Context, ParentType extends ResolversParentTypes['FreeTeacher'] = ResolversParentTypes['FreeTeacher']> = {
  absence?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  teacher?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  teachesBatch?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  teachesSubject?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  withinHours?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
};

export type FreeTimesResolvers<ContextType = Context, ParentType extends ResolversParentTypes['FreeTimes'] = ResolversParentTypes['FreeTimes']> = {
  studentTimeZones?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  teachers?: Resolver<Array<ResolversTypes['TeacherFreeTimes']>, ParentType, ContextType>;
  teachersWithoutHours?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type GuardianContactResolvers<ContextType = Context, ParentType extends ResolversParentTypes['GuardianContact'] = ResolversParentTypes['GuardianContact']> = {
  active?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  email?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hasPassword?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  manageable?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  phone?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type GuardianshipResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Guardianship'] = ResolversParentTypes['Guardianship']> = {
  contact?: Resolver<Maybe<ResolversTypes['GuardianContact']>, ParentType, ContextType>;
  guardian?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  pays?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type HandInResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HandIn'] = ResolversParentTypes['HandIn']> = {
  feedback?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  files?: Resolver<Array<ResolversTypes['AttachedFile']>, ParentType, ContextType>;
  handedInAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  handedInBy?: Resolver<Maybe<ResolversTypes['Person']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  late?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  mark?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  returnedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  returnedBy?: Resolver<Maybe<ResolversTypes['Person']>, ParentType, ContextType>;
  student?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  text?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type HolidayResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Holiday'] = ResolversParentTypes['Holiday']> = {
  allBatches?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  batches?: Resolver<Array<ResolversTypes['Batch']>, ParentType, ContextType>;
  canManage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  from?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  until?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
};

export type HolidayCountResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HolidayCount'] = ResolversParentTypes['HolidayCount']> = {
  batches?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  meetings?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type HolidayRemovalResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HolidayRemoval'] = ResolversParentTypes['HolidayRemoval']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  notRestored?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  restored?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type HomeworkItemResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HomeworkItem'] = ResolversParentTypes['HomeworkItem']> = {
  canHandIn?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  canReturn?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  className?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  classStart?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  comment?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  due?: Resolver<Maybe<ResolversTypes['Date']>, ParentType, ContextType>;
  handIn?: Resolver<Maybe<ResolversTypes['HandIn']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  late?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  meetingId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  pastDue?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  state?: Resolver<ResolversTypes['HomeworkState'], ParentType, ContextType>;
  student?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  summaryId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  teacher?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  text?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  worksheets?: Resolver<Array<ResolversTypes['AttachedFile']>, ParentType, ContextType>;
};

export type HomeworkItemConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['HomeworkItemConnection'] = ResolversParentTypes['HomeworkItemConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['HomeworkItem']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type IncomeRowResolvers<ContextType = Context, ParentType extends ResolversParentTypes['IncomeRow'] = ResolversParentTypes['IncomeRow']> = {
  income?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  key?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  margin?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  pay?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
};

export type InvoiceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Invoice'] = ResolversParentTypes['Invoice']> = {
  creditNoteNumber?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  due?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  dueDate?: Resolver<Maybe<ResolversTypes['Date']>, ParentType, ContextType>;
  howToPay?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  issueDate?: Resolver<Maybe<ResolversTypes['Date']>, ParentType, ContextType>;
  lines?: Resolver<Array<ResolversTypes['MoneyLine']>, ParentType, ContextType>;
  number?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  overdue?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  payer?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  payerName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['InvoiceStatus'], ParentType, ContextType>;
  subtotal?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  tax?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  taxPercent?: Resolver<ResolversTypes['Decimal'], ParentType, ContextType>;
  through?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  voidReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  voidedOn?: Resolver<Maybe<ResolversTypes['Date']>, ParentType, ContextType>;
};

export type InvoiceConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['InvoiceConnection'] = ResolversParentTypes['InvoiceConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Invoice']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type InvoiceIssueOutcomeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['InvoiceIssueOutcome'] = ResolversParentTypes['InvoiceIssueOutcome']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  number?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  refusal?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type LeaveResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Leave'] = ResolversParentTypes['Leave']> = {
  canDecide?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  canWithdraw?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  decidedBy?: Resolver<Maybe<ResolversTypes['Person']>, ParentType, ContextType>;
  decisionNote?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  end?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  meetings?: Resolver<Array<ResolversTypes['Meeting']>, ParentType, ContextType>;
  note?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  reason?: Resolver<Maybe<ResolversTypes['Reason']>, ParentType, ContextType>;
  start?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['LeaveStatus'], ParentType, ContextType>;
  teacher?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  upcomingMeetingCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type LeaveConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LeaveConnection'] = ResolversParentTypes['LeaveConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Leave']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type LiveEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LiveEvent'] = ResolversParentTypes['LiveEvent']> = {
  __resolveType: TypeResolveFn<'MeetingsChanged' | 'MessageChanged' | 'MessagePosted' | 'NotificationsChanged' | 'RecordsChanged' | 'Reset' | 'ReviewChanged' | 'SummariesRequested' | 'SummaryStatusChanged' | 'SummaryWithdrawn' | 'Synced' | 'ThreadChanged' | 'ThreadSeen', ParentType, ContextType>;
};

export interface LocalTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['LocalTime'], any> {
  name: 'LocalTime';
}

export type LoggedMeetingResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LoggedMeeting'] = ResolversParentTypes['LoggedMeeting']> = {
  approvedMinutes?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  attended?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  batch?: Resolver<ResolversTypes['Named'], ParentType, ContextType>;
  cancelledAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  covered?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  expected?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  homework?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  reason?: Resolver<Maybe<ResolversTypes['Reason']>, ParentType, ContextType>;
  scheduledMinutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  start?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['MeetingStatus'], ParentType, ContextType>;
  subjects?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  summaryId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  summaryStatus?: Resolver<Maybe<ResolversTypes['SummaryStatus']>, ParentType, ContextType>;
  teacher?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  unapprovedMinutes?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
};

export type LoggedMeetingConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LoggedMeetingConnection'] = ResolversParentTypes['LoggedMeetingConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['LoggedMeeting']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type LookupItemResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LookupItem'] = ResolversParentTypes['LookupItem']> = {
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  value?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type LowDiskResolvers<ContextType = Context, ParentType extends ResolversParentTypes['LowDisk'] = ResolversParentTypes['LowDisk']> = {
  folder?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  freeBytes?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type MadeBackupResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MadeBackup'] = ResolversParentTypes['MadeBackup']> = {
  bytes?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  fileName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  madeAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
};

export type MailResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mail'] = ResolversParentTypes['Mail']> = {
  address?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  body?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  failure?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['MailStatus'], ParentType, ContextType>;
  subject?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type MailConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MailConnection'] = ResolversParentTypes['MailConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Mail']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type MailContactResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MailContact'] = ResolversParentTypes['MailContact']> = {
  email?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  holder?: Resolver<Maybe<ResolversTypes['Person']>, ParentType, ContextType>;
  holderIsStudent?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  name?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  student?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
};

export type MailContactConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MailContactConnection'] = ResolversParentTypes['MailContactConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['MailContact']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type MailPauseResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MailPause'] = ResolversParentTypes['MailPause']> = {
  reason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  since?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
};

export type ManualLineResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ManualLine'] = ResolversParentTypes['ManualLine']> = {
  amount?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  day?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['RateKind'], ParentType, ContextType>;
  person?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  settled?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type ManualLineConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ManualLineConnection'] = ResolversParentTypes['ManualLineConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['ManualLine']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type MeetingResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Meeting'] = ResolversParentTypes['Meeting']> = {
  absences?: Resolver<Array<ResolversTypes['Absence']>, ParentType, ContextType>;
  batch?: Resolver<ResolversTypes['Batch'], ParentType, ContextType>;
  briefing?: Resolver<Maybe<ResolversTypes['Briefing']>, ParentType, ContextType>;
  canManage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  canMove?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  class?: Resolver<Maybe<ResolversTypes['Class']>, ParentType, ContextType>;
  details?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  end?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  joinLink?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  makeUp?: Resolver<Maybe<ResolversTypes['Meeting']>, ParentType, ContextType>;
  makesUpFor?: Resolver<Maybe<ResolversTypes['Meeting']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  note?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  originalStart?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  platform?: Resolver<ResolversTypes['Platform'], ParentType, ContextType>;
  reason?: Resolver<Maybe<ResolversTypes['Reason']>, ParentType, ContextType>;
  start?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['MeetingStatus'], ParentType, ContextType>;
  students?: Resolver<Array<ResolversTypes['Person']>, ParentType, ContextType>;
  subjects?: Resolver<Array<ResolversTypes['Subject']>, ParentType, ContextType>;
  substitute?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  summary?: Resolver<Maybe<ResolversTypes['Summary']>, ParentType, ContextType>;
  teacher?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  wards?: Resolver<Array<ResolversTypes['Person']>, ParentType, ContextType>;
};

export type MeetingConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MeetingConnection'] = ResolversParentTypes['MeetingConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Meeting']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type MeetingsChangedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MeetingsChanged'] = ResolversParentTypes['MeetingsChanged']> = {
  addedIds?: Resolver<Array<ResolversTypes['ID']>, ParentType, ContextType>;
  changedIds?: Resolver<Array<ResolversTypes['ID']>, ParentType, ContextType>;
  cursor?: Resolver<ResolversTypes['Cursor'], ParentType, ContextType>;
  from?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  removedIds?: Resolver<Array<ResolversTypes['ID']>, ParentType, ContextType>;
  to?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type MessageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Message'] = ResolversParentTypes['Message']> = {
  attachment?: Resolver<Maybe<ResolversTypes['Attachment']>, ParentType, ContextType>;
  attachments?: Resolver<Array<ResolversTypes['Attachment']>, ParentType, ContextType>;
  editedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  removal?: Resolver<Maybe<ResolversTypes['MessageRemoval']>, ParentType, ContextType>;
  removed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  replyTo?: Resolver<Maybe<ResolversTypes['MessageQuote']>, ParentType, ContextType>;
  sender?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  sentAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  seq?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  threadId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type MessageChangedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MessageChanged'] = ResolversParentTypes['MessageChanged']> = {
  cursor?: Resolver<ResolversTypes['Cursor'], ParentType, ContextType>;
  message?: Resolver<ResolversTypes['Message'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type MessageConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MessageConnection'] = ResolversParentTypes['MessageConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Message']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type MessagePostedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MessagePosted'] = ResolversParentTypes['MessagePosted']> = {
  cursor?: Resolver<ResolversTypes['Cursor'], ParentType, ContextType>;
  message?: Resolver<ResolversTypes['Message'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type MessageQuoteResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MessageQuote'] = ResolversParentTypes['MessageQuote']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  removed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  sender?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  seq?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type MessageReportResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MessageReport'] = ResolversParentTypes['MessageReport']> = {
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  message?: Resolver<ResolversTypes['ReviewedMessage'], ParentType, ContextType>;
  reason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  reportedText?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  reporter?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  resolvedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  resolvedBy?: Resolver<Maybe<ResolversTypes['Person']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['MessageReportStatus'], ParentType, ContextType>;
  thread?: Resolver<Maybe<ResolversTypes['ReviewedThread']>, ParentType, ContextType>;
};

export type MessageReportConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MessageReportConnection'] = ResolversParentTypes['MessageReportConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['MessageReport']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type MissingRateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MissingRate'] = ResolversParentTypes['MissingRate']> = {
  batch?: Resolver<ResolversTypes['Named'], ParentType, ContextType>;
  firstDay?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  meetings?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  person?: Resolver<ResolversTypes['Named'], ParentType, ContextType>;
};

export type MissingRatesResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MissingRates'] = ResolversParentTypes['MissingRates']> = {
  nodes?: Resolver<Array<ResolversTypes['MissingRate']>, ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type MissingSummariesResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MissingSummaries'] = ResolversParentTypes['MissingSummaries']> = {
  active?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  oldestStart?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  overdueCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  rejectedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  remindedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  teacher?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
};

export type MoneyResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Money'] = ResolversParentTypes['Money']> = {
  amount?: Resolver<ResolversTypes['Decimal'], ParentType, ContextType>;
  currency?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type MoneyChoiceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MoneyChoice'] = ResolversParentTypes['MoneyChoice']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  paysFor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type MoneyLineResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MoneyLine'] = ResolversParentTypes['MoneyLine']> = {
  amount?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  day?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  description?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  isCorrection?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  meetingId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  minutes?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  summaryId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
};

export type MoneySettingsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['MoneySettings'] = ResolversParentTypes['MoneySettings']> = {
  address?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  billFrom?: Resolver<Maybe<ResolversTypes['Date']>, ParentType, ContextType>;
  chargeLateCancellations?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  howToPay?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  logoId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  payLateCancellations?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  paymentDays?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  taxNumber?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  taxPercent?: Resolver<ResolversTypes['Decimal'], ParentType, ContextType>;
};

export type MutationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = {
  absencePeriodReport?: Resolver<ResolversTypes['AbsencePeriod'], ParentType, ContextType, RequireFields<MutationAbsencePeriodReportArgs, 'input'>>;
  absencePeriodWithdraw?: Resolver<ResolversTypes['Deletion'], ParentType, ContextType, RequireFields<MutationAbsencePeriodWithdrawArgs, 'id'>>;
  absenceReport?: Resolver<ResolversTypes['Absence'], ParentType, ContextType, RequireFields<MutationAbsenceReportArgs, 'meetingId' | 'reasonId' | 'studentId'>>;
  absenceWithdraw?: Resolver<ResolversTypes['Deletion'], ParentType, ContextType, RequireFields<MutationAbsenceWithdrawArgs, 'id'>>;
  apiTokenCreate?: Resolver<ResolversTypes['NewApiToken'], ParentType, ContextType, RequireFields<MutationApiTokenCreateArgs, 'name' | 'readOnly'>>;
  apiTokenRevoke?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<MutationApiTokenRevokeArgs, 'id'>>;
  attentionSignal?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<MutationAttentionSignalArgs, 'active'>>;
  availabilitySet?: Resolver<Array<ResolversTypes['Slot']>, ParentType, ContextType, RequireFields<MutationAvailabilitySetArgs, 'slots' | 'teacherId'>>;
  batchCreate?: Resolver<ResolversTypes['Batch'], ParentType, ContextType, RequireFields<MutationBatchCreateArgs, 'input'>>;
  batchDelete?: Resolver<ResolversTypes['Deletion'], ParentType, ContextType, RequireFields<MutationBatchDeleteArgs, 'id'>>;
  batchEnrol?: Resolver<ResolversTypes['Batch'], ParentType, ContextType, RequireFields<MutationBatchEnrolArgs, 'id' | 'input'>>;
  batchGroupOpen?: Resolver<ResolversTypes['Thread'], ParentType, ContextType, RequireFields<MutationBatchGroupOpenArgs, 'batchId'>>;
  batchUpdate?: Resolver<ResolversTypes['Batch'], ParentType, ContextType, RequireFields<MutationBatchUpdateArgs, 'id' | 'input'>>;
  brandUpdate?: Resolver<ResolversTypes['Brand'], ParentType, ContextType, Partial<MutationBrandUpdateArgs>>;
  calendarFeedCreate?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  calendarFeedRevoke?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  chapterDelete?: Resolver<ResolversTypes['Deletion'], ParentType, ContextType, RequireFields<MutationChapterDeleteArgs, 'id'>>;
  chapterUpdate?: Resolver<ResolversTypes['Chapter'], ParentType, ContextType, RequireFields<MutationChapterUpdateArgs, 'id' | 'input'>>;
  chaptersAdd?: Resolver<ResolversTypes['Subject'], ParentType, ContextType, RequireFields<MutationChaptersAddArgs, 'chapters' | 'subjectId'>>;
  chaptersReorder?: Resolver<ResolversTypes['Subject'], ParentType, ContextType, RequireFields<MutationChaptersReorderArgs, 'chapterIds' | 'subjectId'>>;
  classCreate?: Resolver<ResolversTypes['Class'], ParentType, ContextType, RequireFields<MutationClassCreateArgs, 'input'>>;
  classDelete?: Resolver<ResolversTypes['Deletion'], ParentType, ContextType, RequireFields<MutationClassDeleteArgs, 'id'>>;
  classUpdate?: Resolver<ResolversTypes['Class'], ParentType, ContextType, RequireFields<MutationClassUpdateArgs, 'id' | 'input'>>;
  directThreadOpen?: Resolver<ResolversTypes['Thread'], ParentType, ContextType, RequireFields<MutationDirectThreadOpenArgs, 'personId'>>;
  emailConfirmationSend?: Resolver<ResolversTypes['String'], ParentType, ContextType, RequireFields<MutationEmailConfirmationSendArgs, 'currentPassword' | 'email'>>;
  enrolmentDelete?: Resolver<ResolversTypes['Batch'], ParentType, ContextType, RequireFields<MutationEnrolmentDeleteArgs, 'id'>>;
  enrolmentUpdate?: Resolver<ResolversTypes['Enrolment'], ParentType, ContextType, RequireFields<MutationEnrolmentUpdateArgs, 'id' | 'input'>>;
  failedMailRetry?: Resolver<ResolversTypes['Outbox'], ParentType, ContextType>;
  groupAddMembers?: Resolver<ResolversTypes['Thread'], ParentType, ContextType, RequireFields<MutationGroupAddMembersArgs, 'memberIds' | 'threadId'>>;
  groupCreate?: Resolver<ResolversTypes['Thread'], ParentType, ContextType, RequireFields<MutationGroupCreateArgs, 'memberIds' | 'name'>>;
  groupLeave?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<MutationGroupLeaveArgs, 'threadId'>>;
  groupRemoveMember?: Resolver<ResolversTypes['Thread'], ParentType, ContextType, RequireFields<MutationGroupRemoveMemberArgs, 'personId' | 'threadId'>>;
  groupRename?: Resolver<ResolversTypes['Thread'], ParentType, ContextType, RequireFields<MutationGroupRenameArgs, 'name' | 'threadId'>>;
  guardianAdd?: Resolver<ResolversTypes['Guardianship'], ParentType, ContextType, RequireFields<MutationGuardianAddArgs, 'input' | 'studentId'>>;
  guardianLink?: Resolver<ResolversTypes['Guardianship'], ParentType, ContextType, RequireFields<MutationGuardianLinkArgs, 'guardianId' | 'studentId'>>;
  guardianUnlink?: Resolver<ResolversTypes['Deletion'], ParentType, ContextType, RequireFields<MutationGuardianUnlinkArgs, 'id'>>;
  heldMailSettle?: Resolver<ResolversTypes['Outbox'], ParentType, ContextType, RequireFields<MutationHeldMailSettleArgs, 'send'>>;
  holidayCancel?: Resolver<ResolversTypes['HolidayCount'], ParentType, ContextType, RequireFields<MutationHolidayCancelArgs, 'input'>>;
  holidayCreate?: Resolver<ResolversTypes['Holiday'], ParentType, ContextType, RequireFields<MutationHolidayCreateArgs, 'from' | 'name' | 'until'>>;
  holidayDelete?: Resolver<ResolversTypes['HolidayRemoval'], ParentType, ContextType, RequireFields<MutationHolidayDeleteArgs, 'id'>>;
  homeworkHandIn?: Resolver<ResolversTypes['HandIn'], ParentType, ContextType, RequireFields<MutationHomeworkHandInArgs, 'studentId' | 'summaryId'>>;
  homeworkReturn?: Resolver<ResolversTypes['HandIn'], ParentType, ContextType, RequireFields<MutationHomeworkReturnArgs, 'feedback' | 'id'>>;
  invoiceIssue?: Resolver<ResolversTypes['Invoice'], ParentType, ContextType, RequireFields<MutationInvoiceIssueArgs, 'id'>>;
  invoiceVoid?: Resolver<ResolversTypes['Invoice'], ParentType, ContextType, RequireFields<MutationInvoiceVoidArgs, 'id' | 'reason'>>;
  invoicesDraft?: Resolver<Array<ResolversTypes['Invoice']>, ParentType, ContextType, RequireFields<MutationInvoicesDraftArgs, 'through'>>;
  invoicesIssue?: Resolver<Array<ResolversTypes['InvoiceIssueOutcome']>, ParentType, ContextType, RequireFields<MutationInvoicesIssueArgs, 'ids'>>;
  leaveApprove?: Resolver<ResolversTypes['Leave'], ParentType, ContextType, RequireFields<MutationLeaveApproveArgs, 'id'>>;
  leaveDecline?: Resolver<ResolversTypes['Leave'], ParentType, ContextType, RequireFields<MutationLeaveDeclineArgs, 'id'>>;
  leaveRequest?: Resolver<ResolversTypes['Leave'], ParentType, ContextType, RequireFields<MutationLeaveRequestArgs, 'end' | 'reasonId' | 'start' | 'teacherId'>>;
  leaveSettle?: Resolver<ResolversTypes['Leave'], ParentType, ContextType, RequireFields<MutationLeaveSettleArgs, 'id' | 'steps'>>;
  leaveWithdraw?: Resolver<ResolversTypes['Leave'], ParentType, ContextType, RequireFields<MutationLeaveWithdrawArgs, 'id'>>;
  manualLineAdd?: Resolver<ResolversTypes['ManualLine'], ParentType, ContextType, RequireFields<MutationManualLineAddArgs, 'input'>>;
  manualLineDelete?: Resolver<ResolversTypes['Deletion'], ParentType, ContextType, RequireFields<MutationManualLineDeleteArgs, 'id'>>;
  meetingAssignTeacher?: Resolver<ResolversTypes['Meeting'], ParentType, ContextType, RequireFields<MutationMeetingAssignTeacherArgs, 'id' | 'teacherId'>>;
  meetingBookMakeUp?: Resolver<ResolversTypes['Meeting'], ParentType, ContextType, RequireFields<MutationMeetingBookMakeUpArgs, 'id' | 'start'>>;
  meetingCancel?: Resolver<ResolversTypes['Meeting'], ParentType, ContextType, RequireFields<MutationMeetingCancelArgs, 'id' | 'reasonId'>>;
  meetingMarkTeacherNoShow?: Resolver<ResolversTypes['Meeting'], ParentType, ContextType, RequireFields<MutationMeetingMarkTeacherNoShowArgs, 'id'>>;
  meetingReschedule?: Resolver<ResolversTypes['Meeting'], ParentType, ContextType, RequireFields<MutationMeetingRescheduleArgs, 'id' | 'reasonId' | 'start'>>;
  meetingRestore?: Resolver<ResolversTypes['Meeting'], ParentType, ContextType, RequireFields<MutationMeetingRestoreArgs, 'id'>>;
  messageDelete?: Resolver<ResolversTypes['Message'], ParentType, ContextType, RequireFields<MutationMessageDeleteArgs, 'id'>>;
  messageEdit?: Resolver<ResolversTypes['Message'], ParentType, ContextType, RequireFields<MutationMessageEditArgs, 'id' | 'text'>>;
  messageHide?: Resolver<ResolversTypes['ReviewedMessage'], ParentType, ContextType, RequireFields<MutationMessageHideArgs, 'id'>>;
  messageReport?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<MutationMessageReportArgs, 'id'>>;
  messageReportDismiss?: Resolver<ResolversTypes['MessageReport'], ParentType, ContextType, RequireFields<MutationMessageReportDismissArgs, 'id'>>;
  messageReportUphold?: Resolver<ResolversTypes['MessageReport'], ParentType, ContextType, RequireFields<MutationMessageReportUpholdArgs, 'id'>>;
  messageSend?: Resolver<ResolversTypes['Message'], ParentType, ContextType, RequireFields<MutationMessageSendArgs, 'id' | 'text' | 'threadId'>>;
  moneySettingsUpdate?: Resolver<ResolversTypes['MoneySettings'], ParentType, ContextType, RequireFields<MutationMoneySettingsUpdateArgs, 'input'>>;
  notificationSettingsUpdate?: Resolver<ResolversTypes['NotificationSettings'], ParentType, ContextType, RequireFields<MutationNotificationSettingsUpdateArgs, 'input'>>;
  notificationsRead?: Resolver<ResolversTypes['Int'], ParentType, ContextType, Partial<MutationNotificationsReadArgs>>;
  passwordChange?: Resolver<ResolversTypes['String'], ParentType, ContextType, RequireFields<MutationPasswordChangeArgs, 'currentPassword' | 'newPassword'>>;
  pausedMailResume?: Resolver<ResolversTypes['Outbox'], ParentType, ContextType>;
  payRunClose?: Resolver<Array<ResolversTypes['PayStatement']>, ParentType, ContextType, RequireFields<MutationPayRunCloseArgs, 'through'>>;
  payStatementsMarkPaid?: Resolver<Array<ResolversTypes['PayStatement']>, ParentType, ContextType, RequireFields<MutationPayStatementsMarkPaidArgs, 'ids'>>;
  paymentRecord?: Resolver<ResolversTypes['Payment'], ParentType, ContextType, RequireFields<MutationPaymentRecordArgs, 'amount' | 'currency' | 'id' | 'paidOn' | 'payerId'>>;
  paymentReverse?: Resolver<ResolversTypes['Payment'], ParentType, ContextType, RequireFields<MutationPaymentReverseArgs, 'id' | 'reason'>>;
  periodLock?: Resolver<ResolversTypes['School'], ParentType, ContextType, RequireFields<MutationPeriodLockArgs, 'through' | 'unapprovedCount'>>;
  periodUnlock?: Resolver<ResolversTypes['School'], ParentType, ContextType, Partial<MutationPeriodUnlockArgs>>;
  presenceSignal?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  pushSubscribe?: Resolver<ResolversTypes['PushState'], ParentType, ContextType, RequireFields<MutationPushSubscribeArgs, 'input'>>;
  pushUnsubscribe?: Resolver<ResolversTypes['PushState'], ParentType, ContextType>;
  rateDelete?: Resolver<ResolversTypes['Deletion'], ParentType, ContextType, RequireFields<MutationRateDeleteArgs, 'id'>>;
  rateSet?: Resolver<ResolversTypes['Rate'], ParentType, ContextType, RequireFields<MutationRateSetArgs, 'input'>>;
  recoveryCodesRenew?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType, RequireFields<MutationRecoveryCodesRenewArgs, 'proof'>>;
  refundRecord?: Resolver<ResolversTypes['Payment'], ParentType, ContextType, RequireFields<MutationRefundRecordArgs, 'amount' | 'currency' | 'id' | 'paidOn' | 'payerId'>>;
  reviewedGroupAddAdult?: Resolver<ResolversTypes['ReviewedThread'], ParentType, ContextType, RequireFields<MutationReviewedGroupAddAdultArgs, 'personId' | 'threadId'>>;
  reviewedGroupClose?: Resolver<ResolversTypes['ReviewedThread'], ParentType, ContextType, RequireFields<MutationReviewedGroupCloseArgs, 'threadId'>>;
  reviewedGroupReopen?: Resolver<ResolversTypes['ReviewedThread'], ParentType, ContextType, RequireFields<MutationReviewedGroupReopenArgs, 'threadId'>>;
  schoolUpdate?: Resolver<ResolversTypes['School'], ParentType, ContextType, RequireFields<MutationSchoolUpdateArgs, 'input'>>;
  secondStepConfirm?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType, RequireFields<MutationSecondStepConfirmArgs, 'code'>>;
  secondStepStart?: Resolver<ResolversTypes['SecondStepSetup'], ParentType, ContextType, RequireFields<MutationSecondStepStartArgs, 'proof'>>;
  secondStepTurnOff?: Resolver<ResolversTypes['String'], ParentType, ContextType, RequireFields<MutationSecondStepTurnOffArgs, 'proof'>>;
  subjectCreate?: Resolver<ResolversTypes['Subject'], ParentType, ContextType, RequireFields<MutationSubjectCreateArgs, 'input'>>;
  subjectDelete?: Resolver<ResolversTypes['Deletion'], ParentType, ContextType, RequireFields<MutationSubjectDeleteArgs, 'id'>>;
  subjectUpdate?: Resolver<ResolversTypes['Subject'], ParentType, ContextType, RequireFields<MutationSubjectUpdateArgs, 'id' | 'input'>>;
  summaryApprove?: Resolver<ResolversTypes['Summary'], ParentType, ContextType, RequireFields<MutationSummaryApproveArgs, 'id' | 'version'>>;
  summaryApproveMany?: Resolver<Array<ResolversTypes['SummaryApproval']>, ParentType, ContextType, RequireFields<MutationSummaryApproveManyArgs, 'summaries'>>;
  summaryReject?: Resolver<ResolversTypes['Summary'], ParentType, ContextType, RequireFields<MutationSummaryRejectArgs, 'comment' | 'id' | 'version'>>;
  summaryRemind?: Resolver<ResolversTypes['SummaryReminder'], ParentType, ContextType, RequireFields<MutationSummaryRemindArgs, 'teacherId'>>;
  summaryReview?: Resolver<ResolversTypes['Summary'], ParentType, ContextType, RequireFields<MutationSummaryReviewArgs, 'id' | 'version'>>;
  summarySaveDraft?: Resolver<ResolversTypes['Summary'], ParentType, ContextType, RequireFields<MutationSummarySaveDraftArgs, 'id' | 'input' | 'version'>>;
  summarySendBack?: Resolver<ResolversTypes['Summary'], ParentType, ContextType, RequireFields<MutationSummarySendBackArgs, 'comment' | 'id' | 'version'>>;
  summarySubmit?: Resolver<ResolversTypes['Summary'], ParentType, ContextType, RequireFields<MutationSummarySubmitArgs, 'id' | 'input' | 'version'>>;
  teacherSubjectsSet?: Resolver<ResolversTypes['Availability'], ParentType, ContextType, RequireFields<MutationTeacherSubjectsSetArgs, 'subjectIds' | 'teacherId'>>;
  testMailSend?: Resolver<ResolversTypes['TestMail'], ParentType, ContextType>;
  threadMarkSeen?: Resolver<ResolversTypes['Thread'], ParentType, ContextType, RequireFields<MutationThreadMarkSeenArgs, 'seq' | 'threadId'>>;
  threadMute?: Resolver<ResolversTypes['Thread'], ParentType, ContextType, RequireFields<MutationThreadMuteArgs, 'muted' | 'threadId'>>;
  typingSignal?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<MutationTypingSignalArgs, 'threadId'>>;
  userAdmit?: Resolver<ResolversTypes['User'], ParentType, ContextType, RequireFields<MutationUserAdmitArgs, 'id' | 'invite' | 'roles'>>;
  userAnonymise?: Resolver<ResolversTypes['User'], ParentType, ContextType, RequireFields<MutationUserAnonymiseArgs, 'id'>>;
  userAvatarRemove?: Resolver<ResolversTypes['User'], ParentType, ContextType, RequireFields<MutationUserAvatarRemoveArgs, 'id'>>;
  userCreate?: Resolver<ResolversTypes['User'], ParentType, ContextType, RequireFields<MutationUserCreateArgs, 'input'>>;
  userDeactivate?: Resolver<ResolversTypes['User'], ParentType, ContextType, RequireFields<MutationUserDeactivateArgs, 'id'>>;
  userDelete?: Resolver<ResolversTypes['Deletion'], ParentType, ContextType, RequireFields<MutationUserDeleteArgs, 'id'>>;
  userInvitationLinkCreate?: Resolver<ResolversTypes['String'], ParentType, ContextType, RequireFields<MutationUserInvitationLinkCreateArgs, 'id'>>;
  userInvite?: Resolver<ResolversTypes['User'], ParentType, ContextType, RequireFields<MutationUserInviteArgs, 'id'>>;
  userPasswordResetSend?: Resolver<ResolversTypes['User'], ParentType, ContextType, RequireFields<MutationUserPasswordResetSendArgs, 'id'>>;
  userReactivate?: Resolver<ResolversTypes['User'], ParentType, ContextType, RequireFields<MutationUserReactivateArgs, 'id'>>;
  userSecondStepRemove?: Resolver<ResolversTypes['String'], ParentType, ContextType, RequireFields<MutationUserSecondStepRemoveArgs, 'id'>>;
  userSignOnUnlink?: Resolver<ResolversTypes['String'], ParentType, ContextType, RequireFields<MutationUserSignOnUnlinkArgs, 'id'>>;
  userUpdate?: Resolver<ResolversTypes['User'], ParentType, ContextType, RequireFields<MutationUserUpdateArgs, 'id' | 'input'>>;
  webhookCreate?: Resolver<ResolversTypes['CreatedWebhook'], ParentType, ContextType, RequireFields<MutationWebhookCreateArgs, 'events' | 'url'>>;
  webhookDelete?: Resolver<ResolversTypes['ID'], ParentType, ContextType, RequireFields<MutationWebhookDeleteArgs, 'id'>>;
  webhookDeliveryResend?: Resolver<ResolversTypes['WebhookDelivery'], ParentType, ContextType, RequireFields<MutationWebhookDeliveryResendArgs, 'id'>>;
  webhookPause?: Resolver<ResolversTypes['Webhook'], ParentType, ContextType, RequireFields<MutationWebhookPauseArgs, 'id'>>;
  webhookResendFailed?: Resolver<ResolversTypes['Webhook'], ParentType, ContextType, RequireFields<MutationWebhookResendFailedArgs, 'id'>>;
  webhookResume?: Resolver<ResolversTypes['Webhook'], ParentType, ContextType, RequireFields<MutationWebhookResumeArgs, 'discardWaiting' | 'id'>>;
  webhookRotateSecret?: Resolver<ResolversTypes['CreatedWebhook'], ParentType, ContextType, RequireFields<MutationWebhookRotateSecretArgs, 'id'>>;
  webhookTest?: Resolver<ResolversTypes['WebhookDelivery'], ParentType, ContextType, RequireFields<MutationWebhookTestArgs, 'id'>>;
  webhookUpdate?: Resolver<ResolversTypes['Webhook'], ParentType, ContextType, RequireFields<MutationWebhookUpdateArgs, 'id'>>;
};

export type NamedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Named'] = ResolversParentTypes['Named']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type NewApiTokenResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NewApiToken'] = ResolversParentTypes['NewApiToken']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  secret?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type NotificationResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Notification'] = ResolversParentTypes['Notification']> = {
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  link?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  read?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type NotificationChoiceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NotificationChoice'] = ResolversParentTypes['NotificationChoice']> = {
  kind?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  mail?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  mailRequired?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  push?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
};

export type NotificationConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NotificationConnection'] = ResolversParentTypes['NotificationConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Notification']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type NotificationEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NotificationEvent'] = ResolversParentTypes['NotificationEvent']> = {
  __resolveType: TypeResolveFn<'NotificationsChanged' | 'Reset' | 'Synced', ParentType, ContextType>;
};

export type NotificationSettingsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NotificationSettings'] = ResolversParentTypes['NotificationSettings']> = {
  choices?: Resolver<Array<ResolversTypes['NotificationChoice']>, ParentType, ContextType>;
  quietHours?: Resolver<Maybe<ResolversTypes['QuietHours']>, ParentType, ContextType>;
  reminderMinutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type NotificationsChangedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['NotificationsChanged'] = ResolversParentTypes['NotificationsChanged']> = {
  cursor?: Resolver<ResolversTypes['Cursor'], ParentType, ContextType>;
  unread?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type OpenPayResolvers<ContextType = Context, ParentType extends ResolversParentTypes['OpenPay'] = ResolversParentTypes['OpenPay']> = {
  lines?: Resolver<Array<ResolversTypes['MoneyLine']>, ParentType, ContextType>;
  teacher?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
};

export type OutboxResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Outbox'] = ResolversParentTypes['Outbox']> = {
  failed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  held?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  lastFailure?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  pause?: Resolver<Maybe<ResolversTypes['MailPause']>, ParentType, ContextType>;
  queued?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  retriable?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  smtpConfigured?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type PageInfoResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = {
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type PayStatementResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PayStatement'] = ResolversParentTypes['PayStatement']> = {
  closedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lines?: Resolver<Array<ResolversTypes['MoneyLine']>, ParentType, ContextType>;
  paidOn?: Resolver<Maybe<ResolversTypes['Date']>, ParentType, ContextType>;
  teacher?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  teacherName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  through?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
};

export type PayStatementConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PayStatementConnection'] = ResolversParentTypes['PayStatementConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['PayStatement']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type PaymentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Payment'] = ResolversParentTypes['Payment']> = {
  amount?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  invoiceId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  note?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  paidOn?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  payer?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  reversalReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  reversedOn?: Resolver<Maybe<ResolversTypes['Date']>, ParentType, ContextType>;
};

export type PaymentConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PaymentConnection'] = ResolversParentTypes['PaymentConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Payment']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type PeriodLockPreviewResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PeriodLockPreview'] = ResolversParentTypes['PeriodLockPreview']> = {
  unapproved?: Resolver<Array<ResolversTypes['LoggedMeeting']>, ParentType, ContextType>;
  unapprovedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  unapprovedMinutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type PersonResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Person'] = ResolversParentTypes['Person']> = {
  avatar?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lastActivity?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type PersonActiveResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PersonActive'] = ResolversParentTypes['PersonActive']> = {
  lastActivity?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  personId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type PersonConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PersonConnection'] = ResolversParentTypes['PersonConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Person']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type PlanWarningResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PlanWarning'] = ResolversParentTypes['PlanWarning']> = {
  blocks?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['PlanWarningKind'], ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type PlannedDateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PlannedDate'] = ResolversParentTypes['PlannedDate']> = {
  change?: Resolver<ResolversTypes['PlannedChange'], ParentType, ContextType>;
  end?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  keptBecause?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  previousStart?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  start?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  studentClash?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  teacher?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  teacherClash?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  warnings?: Resolver<Array<ResolversTypes['PlanWarning']>, ParentType, ContextType>;
};

export type PreviousSummaryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PreviousSummary'] = ResolversParentTypes['PreviousSummary']> = {
  chapters?: Resolver<Array<ResolversTypes['TaughtChapter']>, ParentType, ContextType>;
  covered?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  homework?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  staffNote?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  start?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  summaryId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  teacher?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
};

export type PushStateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['PushState'] = ResolversParentTypes['PushState']> = {
  endpoint?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  publicKey?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type QueryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = {
  absencePeriods?: Resolver<Array<ResolversTypes['AbsencePeriod']>, ParentType, ContextType, Partial<QueryAbsencePeriodsArgs>>;
  absences?: Resolver<ResolversTypes['AbsenceConnection'], ParentType, ContextType, RequireFields<QueryAbsencesArgs, 'first'>>;
  accountEntries?: Resolver<ResolversTypes['AccountEntryConnection'], ParentType, ContextType, RequireFields<QueryAccountEntriesArgs, 'first' | 'payerId'>>;
  agedDebtTotals?: Resolver<Array<ResolversTypes['AgedDebtTotals']>, ParentType, ContextType>;
  agedDebts?: Resolver<ResolversTypes['AgedDebtConnection'], ParentType, ContextType, RequireFields<QueryAgedDebtsArgs, 'first'>>;
  apiTokens?: Resolver<ResolversTypes['ApiTokenConnection'], ParentType, ContextType, RequireFields<QueryApiTokensArgs, 'everyone' | 'first'>>;
  assignableRoles?: Resolver<Array<ResolversTypes['Role']>, ParentType, ContextType>;
  attendanceByBatch?: Resolver<ResolversTypes['BatchAttendanceConnection'], ParentType, ContextType, RequireFields<QueryAttendanceByBatchArgs, 'first' | 'period'>>;
  attendanceByStudent?: Resolver<ResolversTypes['StudentAttendanceConnection'], ParentType, ContextType, RequireFields<QueryAttendanceByStudentArgs, 'first' | 'period'>>;
  attendanceMarks?: Resolver<ResolversTypes['AttendanceMarkConnection'], ParentType, ContextType, RequireFields<QueryAttendanceMarksArgs, 'first' | 'period'>>;
  attention?: Resolver<Array<ResolversTypes['AttentionGroup']>, ParentType, ContextType, RequireFields<QueryAttentionArgs, 'perKind'>>;
  auditEntries?: Resolver<ResolversTypes['AuditEntryConnection'], ParentType, ContextType, RequireFields<QueryAuditEntriesArgs, 'first'>>;
  availability?: Resolver<Maybe<ResolversTypes['Availability']>, ParentType, ContextType, RequireFields<QueryAvailabilityArgs, 'teacherId'>>;
  backupStatus?: Resolver<ResolversTypes['BackupStatus'], ParentType, ContextType>;
  balance?: Resolver<Array<ResolversTypes['Money']>, ParentType, ContextType, RequireFields<QueryBalanceArgs, 'payerId'>>;
  batch?: Resolver<Maybe<ResolversTypes['Batch']>, ParentType, ContextType, RequireFields<QueryBatchArgs, 'id'>>;
  batches?: Resolver<ResolversTypes['BatchConnection'], ParentType, ContextType, RequireFields<QueryBatchesArgs, 'first'>>;
  bookedShares?: Resolver<Array<ResolversTypes['BookedShare']>, ParentType, ContextType, RequireFields<QueryBookedSharesArgs, 'period'>>;
  brand?: Resolver<ResolversTypes['Brand'], ParentType, ContextType>;
  calendarFeedCreatedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  cancellations?: Resolver<Array<ResolversTypes['Cancellations']>, ParentType, ContextType, RequireFields<QueryCancellationsArgs, 'period'>>;
  cancelledMeetings?: Resolver<ResolversTypes['MeetingConnection'], ParentType, ContextType, RequireFields<QueryCancelledMeetingsArgs, 'first'>>;
  class?: Resolver<Maybe<ResolversTypes['Class']>, ParentType, ContextType, RequireFields<QueryClassArgs, 'id'>>;
  classCreatePreview?: Resolver<Array<ResolversTypes['PlannedDate']>, ParentType, ContextType, RequireFields<QueryClassCreatePreviewArgs, 'input'>>;
  classLog?: Resolver<ResolversTypes['LoggedMeetingConnection'], ParentType, ContextType, RequireFields<QueryClassLogArgs, 'first' | 'period'>>;
  classSearch?: Resolver<Array<ResolversTypes['Class']>, ParentType, ContextType, RequireFields<QueryClassSearchArgs, 'first' | 'search'>>;
  classTotals?: Resolver<ResolversTypes['ClassTotals'], ParentType, ContextType, RequireFields<QueryClassTotalsArgs, 'period'>>;
  classUpdatePreview?: Resolver<Array<ResolversTypes['PlannedDate']>, ParentType, ContextType, RequireFields<QueryClassUpdatePreviewArgs, 'id' | 'input'>>;
  clockChanges?: Resolver<Array<ResolversTypes['ClockChange']>, ParentType, ContextType, RequireFields<QueryClockChangesArgs, 'withinDays'>>;
  contacts?: Resolver<ResolversTypes['PersonConnection'], ParentType, ContextType, RequireFields<QueryContactsArgs, 'first'>>;
  coordinators?: Resolver<Array<ResolversTypes['Person']>, ParentType, ContextType>;
  coverage?: Resolver<ResolversTypes['CoverageConnection'], ParentType, ContextType, RequireFields<QueryCoverageArgs, 'first' | 'period'>>;
  draftTotals?: Resolver<Array<ResolversTypes['Money']>, ParentType, ContextType>;
  freeSlots?: Resolver<Array<ResolversTypes['FreeSlot']>, ParentType, ContextType, RequireFields<QueryFreeSlotsArgs, 'input'>>;
  freeTeachers?: Resolver<Array<ResolversTypes['FreeTeacher']>, ParentType, ContextType, RequireFields<QueryFreeTeachersArgs, 'meetingId'>>;
  freeTimes?: Resolver<ResolversTypes['FreeTimes'], ParentType, ContextType, RequireFields<QueryFreeTimesArgs, 'input'>>;
  holidayPreview?: Resolver<ResolversTypes['HolidayCount'], ParentType, ContextType, RequireFields<QueryHolidayPreviewArgs, 'from' | 'until'>>;
  holidayStartedMeetings?: Resolver<Array<ResolversTypes['Meeting']>, ParentType, ContextType, RequireFields<QueryHolidayStartedMeetingsArgs, 'from' | 'until'>>;
  holidays?: Resolver<Array<ResolversTypes['Holiday']>, ParentType, ContextType, Partial<QueryHolidaysArgs>>;
  homework?: Resolver<ResolversTypes['HomeworkItemConnection'], ParentType, ContextType, RequireFields<QueryHomeworkArgs, 'first' | 'order'>>;
  income?: Resolver<Array<ResolversTypes['IncomeRow']>, ParentType, ContextType, RequireFields<QueryIncomeArgs, 'by' | 'from' | 'until'>>;
  invoice?: Resolver<Maybe<ResolversTypes['Invoice']>, ParentType, ContextType, RequireFields<QueryInvoiceArgs, 'id'>>;
  invoices?: Resolver<ResolversTypes['InvoiceConnection'], ParentType, ContextType, RequireFields<QueryInvoicesArgs, 'first'>>;
  leave?: Resolver<Maybe<ResolversTypes['Leave']>, ParentType, ContextType, RequireFields<QueryLeaveArgs, 'id'>>;
  leaveCoverOptions?: Resolver<Array<ResolversTypes['CoverOptions']>, ParentType, ContextType, RequireFields<QueryLeaveCoverOptionsArgs, 'id'>>;
  leaves?: Resolver<ResolversTypes['LeaveConnection'], ParentType, ContextType, RequireFields<QueryLeavesArgs, 'first'>>;
  lookup?: Resolver<Array<ResolversTypes['LookupItem']>, ParentType, ContextType, RequireFields<QueryLookupArgs, 'name'>>;
  mailContacts?: Resolver<ResolversTypes['MailContactConnection'], ParentType, ContextType, RequireFields<QueryMailContactsArgs, 'first'>>;
  mails?: Resolver<ResolversTypes['MailConnection'], ParentType, ContextType, RequireFields<QueryMailsArgs, 'first' | 'userId'>>;
  manualLines?: Resolver<ResolversTypes['ManualLineConnection'], ParentType, ContextType, RequireFields<QueryManualLinesArgs, 'first'>>;
  meeting?: Resolver<Maybe<ResolversTypes['Meeting']>, ParentType, ContextType, RequireFields<QueryMeetingArgs, 'id'>>;
  meetingPreview?: Resolver<ResolversTypes['PlannedDate'], ParentType, ContextType, RequireFields<QueryMeetingPreviewArgs, 'id' | 'start'>>;
  meetingRestorePreview?: Resolver<Maybe<ResolversTypes['PlannedDate']>, ParentType, ContextType, RequireFields<QueryMeetingRestorePreviewArgs, 'meetingId'>>;
  meetings?: Resolver<Array<ResolversTypes['Meeting']>, ParentType, ContextType, RequireFields<QueryMeetingsArgs, 'from' | 'to'>>;
  meetingsNeedingCover?: Resolver<ResolversTypes['MeetingConnection'], ParentType, ContextType, RequireFields<QueryMeetingsNeedingCoverArgs, 'first'>>;
  messageReaders?: Resolver<ResolversTypes['PersonConnection'], ParentType, ContextType, RequireFields<QueryMessageReadersArgs, 'first' | 'id'>>;
  messageReports?: Resolver<ResolversTypes['MessageReportConnection'], ParentType, ContextType, RequireFields<QueryMessageReportsArgs, 'first'>>;
  messageSearch?: Resolver<ResolversTypes['MessageConnection'], ParentType, ContextType, RequireFields<QueryMessageSearchArgs, 'first' | 'search'>>;
  missingRates?: Resolver<ResolversTypes['MissingRates'], ParentType, ContextType, RequireFields<QueryMissingRatesArgs, 'kind' | 'through'>>;
  missingSummaries?: Resolver<Array<ResolversTypes['MissingSummaries']>, ParentType, ContextType, Partial<QueryMissingSummariesArgs>>;
  moneyChoices?: Resolver<Array<ResolversTypes['MoneyChoice']>, ParentType, ContextType, RequireFields<QueryMoneyChoicesArgs, 'kind'>>;
  moneySettings?: Resolver<ResolversTypes['MoneySettings'], ParentType, ContextType>;
  notificationSettings?: Resolver<ResolversTypes['NotificationSettings'], ParentType, ContextType>;
  notifications?: Resolver<ResolversTypes['NotificationConnection'], ParentType, ContextType, RequireFields<QueryNotificationsArgs, 'first'>>;
  openReportCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  outbox?: Resolver<ResolversTypes['Outbox'], ParentType, ContextType>;
  pausedGroupCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  payRunPreview?: Resolver<Array<ResolversTypes['OpenPay']>, ParentType, ContextType, RequireFields<QueryPayRunPreviewArgs, 'through'>>;
  payStatement?: Resolver<Maybe<ResolversTypes['PayStatement']>, ParentType, ContextType, RequireFields<QueryPayStatementArgs, 'id'>>;
  payStatements?: Resolver<ResolversTypes['PayStatementConnection'], ParentType, ContextType, RequireFields<QueryPayStatementsArgs, 'first'>>;
  payments?: Resolver<ResolversTypes['PaymentConnection'], ParentType, ContextType, RequireFields<QueryPaymentsArgs, 'first'>>;
  periodLockPreview?: Resolver<ResolversTypes['PeriodLockPreview'], ParentType, ContextType, RequireFields<QueryPeriodLockPreviewArgs, 'through'>>;
  pushState?: Resolver<ResolversTypes['PushState'], ParentType, ContextType>;
  rates?: Resolver<ResolversTypes['RateConnection'], ParentType, ContextType, RequireFields<QueryRatesArgs, 'first'>>;
  reasons?: Resolver<Array<ResolversTypes['Reason']>, ParentType, ContextType, Partial<QueryReasonsArgs>>;
  reportChoices?: Resolver<Array<ResolversTypes['Named']>, ParentType, ContextType, RequireFields<QueryReportChoicesArgs, 'kind' | 'report'>>;
  reviewableThreads?: Resolver<ResolversTypes['ReviewedThreadConnection'], ParentType, ContextType, RequireFields<QueryReviewableThreadsArgs, 'first'>>;
  signInMethods?: Resolver<ResolversTypes['SignInMethods'], ParentType, ContextType, RequireFields<QuerySignInMethodsArgs, 'id'>>;
  statedHours?: Resolver<Array<ResolversTypes['StatedHours']>, ParentType, ContextType, RequireFields<QueryStatedHoursArgs, 'from' | 'to'>>;
  subject?: Resolver<Maybe<ResolversTypes['Subject']>, ParentType, ContextType, RequireFields<QuerySubjectArgs, 'id'>>;
  subjects?: Resolver<Array<ResolversTypes['Subject']>, ParentType, ContextType, RequireFields<QuerySubjectsArgs, 'archived'>>;
  summaries?: Resolver<ResolversTypes['SummaryConnection'], ParentType, ContextType, RequireFields<QuerySummariesArgs, 'first' | 'order'>>;
  summary?: Resolver<Maybe<ResolversTypes['Summary']>, ParentType, ContextType, Partial<QuerySummaryArgs>>;
  summaryActivity?: Resolver<Array<ResolversTypes['SummaryActivity']>, ParentType, ContextType, RequireFields<QuerySummaryActivityArgs, 'first'>>;
  summaryCounts?: Resolver<ResolversTypes['SummaryCounts'], ParentType, ContextType, Partial<QuerySummaryCountsArgs>>;
  teacherHours?: Resolver<Array<ResolversTypes['TeacherHours']>, ParentType, ContextType, RequireFields<QueryTeacherHoursArgs, 'period'>>;
  teacherHoursMeetings?: Resolver<ResolversTypes['LoggedMeetingConnection'], ParentType, ContextType, RequireFields<QueryTeacherHoursMeetingsArgs, 'first' | 'period'>>;
  teachers?: Resolver<Array<ResolversTypes['Person']>, ParentType, ContextType>;
  thread?: Resolver<Maybe<ResolversTypes['Thread']>, ParentType, ContextType, RequireFields<QueryThreadArgs, 'id'>>;
  threadTranscript?: Resolver<Maybe<ResolversTypes['Transcript']>, ParentType, ContextType, RequireFields<QueryThreadTranscriptArgs, 'last' | 'threadId'>>;
  threads?: Resolver<ResolversTypes['ThreadConnection'], ParentType, ContextType, RequireFields<QueryThreadsArgs, 'first'>>;
  upcomingMeetings?: Resolver<ResolversTypes['MeetingConnection'], ParentType, ContextType, RequireFields<QueryUpcomingMeetingsArgs, 'first'>>;
  user?: Resolver<Maybe<ResolversTypes['User']>, ParentType, ContextType, RequireFields<QueryUserArgs, 'id'>>;
  users?: Resolver<ResolversTypes['UserConnection'], ParentType, ContextType, RequireFields<QueryUsersArgs, 'first'>>;
  viewer?: Resolver<ResolversTypes['Viewer'], ParentType, ContextType>;
  wardOverviews?: Resolver<Array<ResolversTypes['WardOverview']>, ParentType, ContextType>;
  webhookDeliveries?: Resolver<ResolversTypes['WebhookDeliveryConnection'], ParentType, ContextType, RequireFields<QueryWebhookDeliveriesArgs, 'first' | 'webhookId'>>;
  webhooks?: Resolver<Array<ResolversTypes['Webhook']>, ParentType, ContextType>;
};

export type QuietHoursResolvers<ContextType = Context, ParentType extends ResolversParentTypes['QuietHours'] = ResolversParentTypes['QuietHours']> = {
  from?: Resolver<ResolversTypes['LocalTime'], ParentType, ContextType>;
  until?: Resolver<ResolversTypes['LocalTime'], ParentType, ContextType>;
};

export type RateResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Rate'] = ResolversParentTypes['Rate']> = {
  amount?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  basis?: Resolver<ResolversTypes['RateBasis'], ParentType, ContextType>;
  batch?: Resolver<Maybe<ResolversTypes['Named']>, ParentType, ContextType>;
  from?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['RateKind'], ParentType, ContextType>;
  person?: Resolver<Maybe<ResolversTypes['Person']>, ParentType, ContextType>;
  until?: Resolver<Maybe<ResolversTypes['Date']>, ParentType, ContextType>;
};

export type RateConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RateConnection'] = ResolversParentTypes['RateConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Rate']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ReadReceiptResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReadReceipt'] = ResolversParentTypes['ReadReceipt']> = {
  personId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  seq?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  threadId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ReasonResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Reason'] = ResolversParentTypes['Reason']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  needsNote?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  party?: Resolver<ResolversTypes['ReasonParty'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  value?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type RecentAttendanceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RecentAttendance'] = ResolversParentTypes['RecentAttendance']> = {
  absent?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  attended?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  excused?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  from?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
  until?: Resolver<ResolversTypes['Date'], ParentType, ContextType>;
};

export type RecordEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RecordEvent'] = ResolversParentTypes['RecordEvent']> = {
  __resolveType: TypeResolveFn<'RecordsChanged' | 'Reset' | 'Synced', ParentType, ContextType>;
};

export type RecordsChangedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['RecordsChanged'] = ResolversParentTypes['RecordsChanged']> = {
  cursor?: Resolver<ResolversTypes['Cursor'], ParentType, ContextType>;
  ids?: Resolver<Array<ResolversTypes['ID']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ResetResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Reset'] = ResolversParentTypes['Reset']> = {
  cursor?: Resolver<ResolversTypes['Cursor'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ReviewChangedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReviewChanged'] = ResolversParentTypes['ReviewChanged']> = {
  cursor?: Resolver<ResolversTypes['Cursor'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ReviewedMessageResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReviewedMessage'] = ResolversParentTypes['ReviewedMessage']> = {
  attachment?: Resolver<Maybe<ResolversTypes['Attachment']>, ParentType, ContextType>;
  attachments?: Resolver<Array<ResolversTypes['Attachment']>, ParentType, ContextType>;
  editedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  removal?: Resolver<Maybe<ResolversTypes['MessageRemoval']>, ParentType, ContextType>;
  sender?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  sentAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  seq?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ReviewedThreadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReviewedThread'] = ResolversParentTypes['ReviewedThread']> = {
  activeAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  isGroup?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  lastSeq?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  participantCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  state?: Resolver<ResolversTypes['ThreadState'], ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ReviewedThreadConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ReviewedThreadConnection'] = ResolversParentTypes['ReviewedThreadConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['ReviewedThread']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type SchoolResolvers<ContextType = Context, ParentType extends ResolversParentTypes['School'] = ResolversParentTypes['School']> = {
  coordinatorsMayApprove?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  homeworkBeforeApproval?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  lockedThrough?: Resolver<Maybe<ResolversTypes['Date']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  noticeHours?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  registrationOpen?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  secondStepRequired?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  studentDirectChat?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  taxPercent?: Resolver<ResolversTypes['Decimal'], ParentType, ContextType>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type SecondStepSetupResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SecondStepSetup'] = ResolversParentTypes['SecondStepSetup']> = {
  secret?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  uri?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type SignInMethodsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SignInMethods'] = ResolversParentTypes['SignInMethods']> = {
  hasPassword?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  recoveryCodesLeft?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  secondStep?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  secondStepRequired?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  signOnEmail?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  signOnLinked?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  signOnName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type SlotResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Slot'] = ResolversParentTypes['Slot']> = {
  minutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  time?: Resolver<ResolversTypes['LocalTime'], ParentType, ContextType>;
  weekday?: Resolver<ResolversTypes['Weekday'], ParentType, ContextType>;
};

export type StatedHoursResolvers<ContextType = Context, ParentType extends ResolversParentTypes['StatedHours'] = ResolversParentTypes['StatedHours']> = {
  spans?: Resolver<Array<ResolversTypes['TimeSpan']>, ParentType, ContextType>;
  teacher?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
};

export type StudentAttendanceResolvers<ContextType = Context, ParentType extends ResolversParentTypes['StudentAttendance'] = ResolversParentTypes['StudentAttendance']> = {
  absent?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  batch?: Resolver<ResolversTypes['Named'], ParentType, ContextType>;
  excused?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  late?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  longestAbsence?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  present?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  rate?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  repeatedAbsence?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  student?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type StudentAttendanceConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['StudentAttendanceConnection'] = ResolversParentTypes['StudentAttendanceConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['StudentAttendance']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type StudentCommentResolvers<ContextType = Context, ParentType extends ResolversParentTypes['StudentComment'] = ResolversParentTypes['StudentComment']> = {
  student?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type SubjectResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Subject'] = ResolversParentTypes['Subject']> = {
  archived?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  chapters?: Resolver<Array<ResolversTypes['Chapter']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  level?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type SubscriptionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Subscription'] = ResolversParentTypes['Subscription']> = {
  calendarEvents?: SubscriptionResolver<ResolversTypes['CalendarEvent'], "calendarEvents", ParentType, ContextType, Partial<SubscriptionCalendarEventsArgs>>;
  chatEvents?: SubscriptionResolver<ResolversTypes['ChatEvent'], "chatEvents", ParentType, ContextType, Partial<SubscriptionChatEventsArgs>>;
  chatSignals?: SubscriptionResolver<ResolversTypes['ChatSignal'], "chatSignals", ParentType, ContextType>;
  notificationEvents?: SubscriptionResolver<ResolversTypes['NotificationEvent'], "notificationEvents", ParentType, ContextType, Partial<SubscriptionNotificationEventsArgs>>;
  recordEvents?: SubscriptionResolver<ResolversTypes['RecordEvent'], "recordEvents", ParentType, ContextType, Partial<SubscriptionRecordEventsArgs>>;
  summaryEvents?: SubscriptionResolver<ResolversTypes['SummaryEvent'], "summaryEvents", ParentType, ContextType, Partial<SubscriptionSummaryEventsArgs>>;
};

export type SummariesRequestedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SummariesRequested'] = ResolversParentTypes['SummariesRequested']> = {
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  cursor?: Resolver<ResolversTypes['Cursor'], ParentType, ContextType>;
  requestedBy?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type SummaryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Summary'] = ResolversParentTypes['Summary']> = {
  actions?: Resolver<Array<ResolversTypes['SummaryAction']>, ParentType, ContextType>;
  attendance?: Resolver<Array<ResolversTypes['Attendance']>, ParentType, ContextType>;
  chapters?: Resolver<Array<ResolversTypes['TaughtChapter']>, ParentType, ContextType>;
  covered?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  defaultHomeworkDue?: Resolver<Maybe<ResolversTypes['Date']>, ParentType, ContextType>;
  dueAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  feedback?: Resolver<Maybe<ResolversTypes['SummaryChange']>, ParentType, ContextType>;
  flags?: Resolver<Array<ResolversTypes['SummaryFlag']>, ParentType, ContextType>;
  handIns?: Resolver<Array<ResolversTypes['HandIn']>, ParentType, ContextType>;
  history?: Resolver<Array<ResolversTypes['SummaryChange']>, ParentType, ContextType>;
  homework?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  homeworkDue?: Resolver<Maybe<ResolversTypes['Date']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  locked?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  meeting?: Resolver<ResolversTypes['Meeting'], ParentType, ContextType>;
  minutes?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  overdue?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  staffNote?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['SummaryStatus'], ParentType, ContextType>;
  studentComments?: Resolver<Array<ResolversTypes['StudentComment']>, ParentType, ContextType>;
  submittedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  worksheets?: Resolver<Array<ResolversTypes['AttachedFile']>, ParentType, ContextType>;
  writtenBy?: Resolver<Maybe<ResolversTypes['Person']>, ParentType, ContextType>;
};

export type SummaryActivityResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SummaryActivity'] = ResolversParentTypes['SummaryActivity']> = {
  change?: Resolver<ResolversTypes['SummaryChange'], ParentType, ContextType>;
  meeting?: Resolver<ResolversTypes['Meeting'], ParentType, ContextType>;
  summaryId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type SummaryApprovalResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SummaryApproval'] = ResolversParentTypes['SummaryApproval']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  refusal?: Resolver<Maybe<ResolversTypes['SummaryRefusal']>, ParentType, ContextType>;
  summary?: Resolver<Maybe<ResolversTypes['Summary']>, ParentType, ContextType>;
};

export type SummaryChangeResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SummaryChange'] = ResolversParentTypes['SummaryChange']> = {
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  by?: Resolver<Maybe<ResolversTypes['Person']>, ParentType, ContextType>;
  comment?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  from?: Resolver<Maybe<ResolversTypes['SummaryStatus']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  to?: Resolver<ResolversTypes['SummaryStatus'], ParentType, ContextType>;
};

export type SummaryConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SummaryConnection'] = ResolversParentTypes['SummaryConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Summary']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type SummaryCountsResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SummaryCounts'] = ResolversParentTypes['SummaryCounts']> = {
  approved?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  draft?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  pending?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  rejected?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  reviewed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  submitted?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type SummaryEventResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SummaryEvent'] = ResolversParentTypes['SummaryEvent']> = {
  __resolveType: TypeResolveFn<'Reset' | 'SummariesRequested' | 'SummaryStatusChanged' | 'SummaryWithdrawn' | 'Synced', ParentType, ContextType>;
};

export type SummaryRefusalResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SummaryRefusal'] = ResolversParentTypes['SummaryRefusal']> = {
  code?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type SummaryReminderResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SummaryReminder'] = ResolversParentTypes['SummaryReminder']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  sentAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  teacher?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
};

export type SummaryStatusChangedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SummaryStatusChanged'] = ResolversParentTypes['SummaryStatusChanged']> = {
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  batchId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  batchName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  by?: Resolver<Maybe<ResolversTypes['Person']>, ParentType, ContextType>;
  comment?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  cursor?: Resolver<ResolversTypes['Cursor'], ParentType, ContextType>;
  meetingId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  meetingName?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  previousStatus?: Resolver<Maybe<ResolversTypes['SummaryStatus']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['SummaryStatus'], ParentType, ContextType>;
  summaryId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  teacher?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type SummaryWithdrawnResolvers<ContextType = Context, ParentType extends ResolversParentTypes['SummaryWithdrawn'] = ResolversParentTypes['SummaryWithdrawn']> = {
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  batchId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  cursor?: Resolver<ResolversTypes['Cursor'], ParentType, ContextType>;
  meetingId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  summaryId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type SyncedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Synced'] = ResolversParentTypes['Synced']> = {
  cursor?: Resolver<ResolversTypes['Cursor'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TaughtChapterResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TaughtChapter'] = ResolversParentTypes['TaughtChapter']> = {
  chapter?: Resolver<ResolversTypes['Chapter'], ParentType, ContextType>;
  finished?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type TeacherFreeTimesResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TeacherFreeTimes'] = ResolversParentTypes['TeacherFreeTimes']> = {
  slots?: Resolver<Array<ResolversTypes['WeeklyStart']>, ParentType, ContextType>;
  teacher?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type TeacherHoursResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TeacherHours'] = ResolversParentTypes['TeacherHours']> = {
  approvedMeetings?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  approvedMinutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  lateCancellationMinutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  lateCancellations?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  lateStudentCancellationMinutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  lateStudentCancellations?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  studentNoShowMinutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  studentNoShows?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  teacher?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  unapprovedMeetings?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  unapprovedMinutes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type TestMailResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TestMail'] = ResolversParentTypes['TestMail']> = {
  address?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  failure?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type ThreadResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Thread'] = ResolversParentTypes['Thread']> = {
  activeAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  canLeave?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  canManage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  closedReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  counterpart?: Resolver<Maybe<ResolversTypes['Person']>, ParentType, ContextType>;
  followsBatch?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lastMessage?: Resolver<Maybe<ResolversTypes['Message']>, ParentType, ContextType>;
  lastSeq?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  members?: Resolver<Array<ResolversTypes['ThreadMember']>, ParentType, ContextType>;
  messages?: Resolver<Array<ResolversTypes['Message']>, ParentType, ContextType, RequireFields<ThreadMessagesArgs, 'last'>>;
  muted?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  name?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  participantCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  participants?: Resolver<Array<ResolversTypes['Person']>, ParentType, ContextType>;
  reviewable?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  seenSeq?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  unreadCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  viewerIsLastAdult?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type ThreadChangedResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ThreadChanged'] = ResolversParentTypes['ThreadChanged']> = {
  cursor?: Resolver<ResolversTypes['Cursor'], ParentType, ContextType>;
  threadId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ThreadConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ThreadConnection'] = ResolversParentTypes['ThreadConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['Thread']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ThreadMemberResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ThreadMember'] = ResolversParentTypes['ThreadMember']> = {
  active?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  onRoster?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  person?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
};

export type ThreadSeenResolvers<ContextType = Context, ParentType extends ResolversParentTypes['ThreadSeen'] = ResolversParentTypes['ThreadSeen']> = {
  cursor?: Resolver<ResolversTypes['Cursor'], ParentType, ContextType>;
  seq?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  threadId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TimeSpanResolvers<ContextType = Context, ParentType extends ResolversParentTypes['TimeSpan'] = ResolversParentTypes['TimeSpan']> = {
  end?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  start?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
};

export type TranscriptResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Transcript'] = ResolversParentTypes['Transcript']> = {
  messages?: Resolver<Array<ResolversTypes['ReviewedMessage']>, ParentType, ContextType>;
  thread?: Resolver<ResolversTypes['ReviewedThread'], ParentType, ContextType>;
};

export type TypingResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Typing'] = ResolversParentTypes['Typing']> = {
  person?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
  threadId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type UserResolvers<ContextType = Context, ParentType extends ResolversParentTypes['User'] = ResolversParentTypes['User']> = {
  active?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  anonymisedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  avatar?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  country?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  email?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  emailProven?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  externalId?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  firstSignInAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  formerGuardian?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  guardianEmail?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  guardianName?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  guardians?: Resolver<Array<ResolversTypes['Guardianship']>, ParentType, ContextType>;
  hasPassword?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  language?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  lastActivity?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  manageable?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  phone?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  role?: Resolver<ResolversTypes['Role'], ParentType, ContextType>;
  roles?: Resolver<Array<ResolversTypes['Role']>, ParentType, ContextType>;
  selfRegistered?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  studentStatus?: Resolver<Maybe<ResolversTypes['StudentStatus']>, ParentType, ContextType>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  wards?: Resolver<Array<ResolversTypes['Person']>, ParentType, ContextType>;
};

export type UserConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['UserConnection'] = ResolversParentTypes['UserConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['User']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ViewerResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Viewer'] = ResolversParentTypes['Viewer']> = {
  cursor?: Resolver<ResolversTypes['Cursor'], ParentType, ContextType>;
  permissions?: Resolver<Array<ResolversTypes['Permission']>, ParentType, ContextType>;
  school?: Resolver<ResolversTypes['School'], ParentType, ContextType>;
  secondStepDue?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  user?: Resolver<ResolversTypes['User'], ParentType, ContextType>;
};

export type WardOverviewResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WardOverview'] = ResolversParentTypes['WardOverview']> = {
  attendance?: Resolver<ResolversTypes['RecentAttendance'], ParentType, ContextType>;
  cancelledMeetings?: Resolver<Array<ResolversTypes['Meeting']>, ParentType, ContextType>;
  lastSummary?: Resolver<Maybe<ResolversTypes['Summary']>, ParentType, ContextType>;
  nextMeeting?: Resolver<Maybe<ResolversTypes['Meeting']>, ParentType, ContextType>;
  student?: Resolver<ResolversTypes['Person'], ParentType, ContextType>;
};

export type WebhookResolvers<ContextType = Context, ParentType extends ResolversParentTypes['Webhook'] = ResolversParentTypes['Webhook']> = {
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  description?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  events?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  failedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  failingSince?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  oldSecretUntil?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  pauseReason?: Resolver<Maybe<ResolversTypes['WebhookPauseReason']>, ParentType, ContextType>;
  url?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  waitingCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type WebhookAttemptResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WebhookAttempt'] = ResolversParentTypes['WebhookAttempt']> = {
  durationMs?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  failure?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  responseStatus?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  startedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
};

export type WebhookDeliveryResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WebhookDelivery'] = ResolversParentTypes['WebhookDelivery']> = {
  attempts?: Resolver<Array<ResolversTypes['WebhookAttempt']>, ParentType, ContextType>;
  body?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  nextAttemptAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['WebhookDeliveryStatus'], ParentType, ContextType>;
  type?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type WebhookDeliveryConnectionResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WebhookDeliveryConnection'] = ResolversParentTypes['WebhookDeliveryConnection']> = {
  nodes?: Resolver<Array<ResolversTypes['WebhookDelivery']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type WeeklyStartResolvers<ContextType = Context, ParentType extends ResolversParentTypes['WeeklyStart'] = ResolversParentTypes['WeeklyStart']> = {
  time?: Resolver<ResolversTypes['LocalTime'], ParentType, ContextType>;
  weekday?: Resolver<ResolversTypes['Weekday'], ParentType, ContextType>;
};

export type Resolvers<ContextType = Context> = {
  Absence?: AbsenceResolvers<ContextType>;
  AbsenceConnection?: AbsenceConnectionResolvers<ContextType>;
  AbsencePeriod?: AbsencePeriodResolvers<ContextType>;
  AccountEntry?: AccountEntryResolvers<ContextType>;
  AccountEntryConnection?: AccountEntryConnectionResolvers<ContextType>;
  AgedDebt?: AgedDebtResolvers<ContextType>;
  AgedDebtConnection?: AgedDebtConnectionResolvers<ContextType>;
  AgedDebtTotals?: AgedDebtTotalsResolvers<ContextType>;
  ApiToken?: ApiTokenResolvers<ContextType>;
  ApiTokenConnection?: ApiTokenConnectionResolvers<ContextType>;
  AttachedFile?: AttachedFileResolvers<ContextType>;
  Attachment?: AttachmentResolvers<ContextType>;
  Attendance?: AttendanceResolvers<ContextType>;
  AttendanceMark?: AttendanceMarkResolvers<ContextType>;
  AttendanceMarkConnection?: AttendanceMarkConnectionResolvers<ContextType>;
  AttentionGroup?: AttentionGroupResolvers<ContextType>;
  AttentionItem?: AttentionItemResolvers<ContextType>;
  AuditEntry?: AuditEntryResolvers<ContextType>;
  AuditEntryConnection?: AuditEntryConnectionResolvers<ContextType>;
  Availability?: AvailabilityResolvers<ContextType>;
  BackupFailure?: BackupFailureResolvers<ContextType>;
  BackupSchedule?: BackupScheduleResolvers<ContextType>;
  BackupStatus?: BackupStatusResolvers<ContextType>;
  Batch?: BatchResolvers<ContextType>;
  BatchAttendance?: BatchAttendanceResolvers<ContextType>;
  BatchAttendanceConnection?: BatchAttendanceConnectionResolvers<ContextType>;
  BatchConnection?: BatchConnectionResolvers<ContextType>;
  BookedShare?: BookedShareResolvers<ContextType>;
  Brand?: BrandResolvers<ContextType>;
  Briefing?: BriefingResolvers<ContextType>;
  CalendarEvent?: CalendarEventResolvers<ContextType>;
  Cancellations?: CancellationsResolvers<ContextType>;
  Chapter?: ChapterResolvers<ContextType>;
  ChapterCoverage?: ChapterCoverageResolvers<ContextType>;
  ChapterProgress?: ChapterProgressResolvers<ContextType>;
  ChatEvent?: ChatEventResolvers<ContextType>;
  ChatSignal?: ChatSignalResolvers<ContextType>;
  Class?: ClassResolvers<ContextType>;
  ClassPeriod?: ClassPeriodResolvers<ContextType>;
  ClassTotals?: ClassTotalsResolvers<ContextType>;
  ClockChange?: ClockChangeResolvers<ContextType>;
  CoverOptions?: CoverOptionsResolvers<ContextType>;
  Coverage?: CoverageResolvers<ContextType>;
  CoverageConnection?: CoverageConnectionResolvers<ContextType>;
  CreatedWebhook?: CreatedWebhookResolvers<ContextType>;
  Cursor?: GraphQLScalarType;
  Date?: GraphQLScalarType;
  DateTime?: GraphQLScalarType;
  Decimal?: GraphQLScalarType;
  Deletion?: DeletionResolvers<ContextType>;
  Enrolment?: EnrolmentResolvers<ContextType>;
  FreeSlot?: FreeSlotResolvers<ContextType>;
  FreeTeacher?: FreeTeacherResolvers<ContextType>;
  FreeTimes?: FreeTimesResolvers<ContextType>;
  GuardianContact?: GuardianContactResolvers<ContextType>;
  Guardianship?: GuardianshipResolvers<ContextType>;
  HandIn?: HandInResolvers<ContextType>;
  Holiday?: HolidayResolvers<ContextType>;
  HolidayCount?: HolidayCountResolvers<ContextType>;
  HolidayRemoval?: HolidayRemovalResolvers<ContextType>;
  HomeworkItem?: HomeworkItemResolvers<ContextType>;
  HomeworkItemConnection?: HomeworkItemConnectionResolvers<ContextType>;
  IncomeRow?: IncomeRowResolvers<ContextType>;
  Invoice?: InvoiceResolvers<ContextType>;
  InvoiceConnection?: InvoiceConnectionResolvers<ContextType>;
  InvoiceIssueOutcome?: InvoiceIssueOutcomeResolvers<ContextType>;
  Leave?: LeaveResolvers<ContextType>;
  LeaveConnection?: LeaveConnectionResolvers<ContextType>;
  LiveEvent?: LiveEventResolvers<ContextType>;
  LocalTime?: GraphQLScalarType;
  LoggedMeeting?: LoggedMeetingResolvers<ContextType>;
  LoggedMeetingConnection?: LoggedMeetingConnectionResolvers<ContextType>;
  LookupItem?: LookupItemResolvers<ContextType>;
  LowDisk?: LowDiskResolvers<ContextType>;
  MadeBackup?: MadeBackupResolvers<ContextType>;
  Mail?: MailResolvers<ContextType>;
  MailConnection?: MailConnectionResolvers<ContextType>;
  MailContact?: MailContactResolvers<ContextType>;
  MailContactConnection?: MailContactConnectionResolvers<ContextType>;
  MailPause?: MailPauseResolvers<ContextType>;
  ManualLine?: ManualLineResolvers<ContextType>;
  ManualLineConnection?: ManualLineConnectionResolvers<ContextType>;
  Meeting?: MeetingResolvers<ContextType>;
  MeetingConnection?: MeetingConnectionResolvers<ContextType>;
  MeetingsChanged?: MeetingsChangedResolvers<ContextType>;
  Message?: MessageResolvers<ContextType>;
  MessageChanged?: MessageChangedResolvers<ContextType>;
  MessageConnection?: MessageConnectionResolvers<ContextType>;
  MessagePosted?: MessagePostedResolvers<ContextType>;
  MessageQuote?: MessageQuoteResolvers<ContextType>;
  MessageReport?: MessageReportResolvers<ContextType>;
  MessageReportConnection?: MessageReportConnectionResolvers<ContextType>;
  MissingRate?: MissingRateResolvers<ContextType>;
  MissingRates?: MissingRatesResolvers<ContextType>;
  MissingSummaries?: MissingSummariesResolvers<ContextType>;
  Money?: MoneyResolvers<ContextType>;
  MoneyChoice?: MoneyChoiceResolvers<ContextType>;
  MoneyLine?: MoneyLineResolvers<ContextType>;
  MoneySettings?: MoneySettingsResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  Named?: NamedResolvers<ContextType>;
  NewApiToken?: NewApiTokenResolvers<ContextType>;
  Notification?: NotificationResolvers<ContextType>;
  NotificationChoice?: NotificationChoiceResolvers<ContextType>;
  NotificationConnection?: NotificationConnectionResolvers<ContextType>;
  NotificationEvent?: NotificationEventResolvers<ContextType>;
  NotificationSettings?: NotificationSettingsResolvers<ContextType>;
  NotificationsChanged?: NotificationsChangedResolvers<ContextType>;
  OpenPay?: OpenPayResolvers<ContextType>;
  Outbox?: OutboxResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  PayStatement?: PayStatementResolvers<ContextType>;
  PayStatementConnection?: PayStatementConnectionResolvers<ContextType>;
  Payment?: PaymentResolvers<ContextType>;
  PaymentConnection?: PaymentConnectionResolvers<ContextType>;
  PeriodLockPreview?: PeriodLockPreviewResolvers<ContextType>;
  Person?: PersonResolvers<ContextType>;
  PersonActive?: PersonActiveResolvers<ContextType>;
  PersonConnection?: PersonConnectionResolvers<ContextType>;
  PlanWarning?: PlanWarningResolvers<ContextType>;
  PlannedDate?: PlannedDateResolvers<ContextType>;
  PreviousSummary?: PreviousSummaryResolvers<ContextType>;
  PushState?: PushStateResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  QuietHours?: QuietHoursResolvers<ContextType>;
  Rate?: RateResolvers<ContextType>;
  RateConnection?: RateConnectionResolvers<ContextType>;
  ReadReceipt?: ReadReceiptResolvers<ContextType>;
  Reason?: ReasonResolvers<ContextType>;
  RecentAttendance?: RecentAttendanceResolvers<ContextType>;
  RecordEvent?: RecordEventResolvers<ContextType>;
  RecordsChanged?: RecordsChangedResolvers<ContextType>;
  Reset?: ResetResolvers<ContextType>;
  ReviewChanged?: ReviewChangedResolvers<ContextType>;
  ReviewedMessage?: ReviewedMessageResolvers<ContextType>;
  ReviewedThread?: ReviewedThreadResolvers<ContextType>;
  ReviewedThreadConnection?: ReviewedThreadConnectionResolvers<ContextType>;
  School?: SchoolResolvers<ContextType>;
  SecondStepSetup?: SecondStepSetupResolvers<ContextType>;
  SignInMethods?: SignInMethodsResolvers<ContextType>;
  Slot?: SlotResolvers<ContextType>;
  StatedHours?: StatedHoursResolvers<ContextType>;
  StudentAttendance?: StudentAttendanceResolvers<ContextType>;
  StudentAttendanceConnection?: StudentAttendanceConnectionResolvers<ContextType>;
  StudentComment?: StudentCommentResolvers<ContextType>;
  Subject?: SubjectResolvers<ContextType>;
  Subscription?: SubscriptionResolvers<ContextType>;
  SummariesRequested?: SummariesRequestedResolvers<ContextType>;
  Summary?: SummaryResolvers<ContextType>;
  SummaryActivity?: SummaryActivityResolvers<ContextType>;
  SummaryApproval?: SummaryApprovalResolvers<ContextType>;
  SummaryChange?: SummaryChangeResolvers<ContextType>;
  SummaryConnection?: SummaryConnectionResolvers<ContextType>;
  SummaryCounts?: SummaryCountsResolvers<ContextType>;
  SummaryEvent?: SummaryEventResolvers<ContextType>;
  SummaryRefusal?: SummaryRefusalResolvers<ContextType>;
  SummaryReminder?: SummaryReminderResolvers<ContextType>;
  SummaryStatusChanged?: SummaryStatusChangedResolvers<ContextType>;
  SummaryWithdrawn?: SummaryWithdrawnResolvers<ContextType>;
  Synced?: SyncedResolvers<ContextType>;
  TaughtChapter?: TaughtChapterResolvers<ContextType>;
  TeacherFreeTimes?: TeacherFreeTimesResolvers<ContextType>;
  TeacherHours?: TeacherHoursResolvers<ContextType>;
  TestMail?: TestMailResolvers<ContextType>;
  Thread?: ThreadResolvers<ContextType>;
  ThreadChanged?: ThreadChangedResolvers<ContextType>;
  ThreadConnection?: ThreadConnectionResolvers<ContextType>;
  ThreadMember?: ThreadMemberResolvers<ContextType>;
  ThreadSeen?: ThreadSeenResolvers<ContextType>;
  TimeSpan?: TimeSpanResolvers<ContextType>;
  Transcript?: TranscriptResolvers<ContextType>;
  Typing?: TypingResolvers<ContextType>;
  User?: UserResolvers<ContextType>;
  UserConnection?: UserConnectionResolvers<ContextType>;
  Viewer?: ViewerResolvers<ContextType>;
  WardOverview?: WardOverviewResolvers<ContextType>;
  Webhook?: WebhookResolvers<ContextType>;
  WebhookAttempt?: WebhookAttemptResolvers<ContextType>;
  WebhookDelivery?: WebhookDeliveryResolvers<ContextType>;
  WebhookDeliveryConnection?: WebhookDeliveryConnectionResolvers<ContextType>;
  WeeklyStart?: WeeklyStartResolvers<ContextType>;
};

