// Written by `npm run generate`. Do not edit.
export const typeDefs: string = `
"""
A student will miss, or has missed, one meeting. It ends if the meeting moves to a day on which they are not away.
"""
type Absence {
  """Whether the viewer can withdraw it now."""
  canWithdraw: Boolean!

  """
  The meeting had no other student, and stands cancelled because of this.
  """
  cancelledMeeting: Boolean!

  """Never changes."""
  id: ID!

  """Reported with less than the school's notice."""
  late: Boolean!

  """From what."""
  meeting: Meeting!

  """What the reporter added."""
  note: String

  """Why."""
  reason: Reason!

  """When it was reported."""
  reportedAt: DateTime!

  """Null if that person has been deleted."""
  reportedBy: Person

  """Who is absent."""
  student: Person!
}

"""A page of absences."""
type AbsenceConnection {
  """This page's rows."""
  nodes: [Absence!]!

  """How to ask for the next page."""
  pageInfo: PageInfo!

  """The rows of all pages."""
  totalCount: Int!
}

"""A range of days on which a student is away."""
type AbsencePeriod {
  """Whether the viewer can withdraw it now."""
  canWithdraw: Boolean!

  """False where a coordinator reported it, for their own batches."""
  everyBatch: Boolean!

  """The first day."""
  from: Date!

  """Never changes."""
  id: ID!

  """How many meetings the student misses because of it."""
  meetingCount: Int!

  """What the reporter added."""
  note: String

  """Why."""
  reason: Reason!

  """When it was reported."""
  reportedAt: DateTime!

  """Null if that person has been deleted."""
  reportedBy: Person

  """Who is away."""
  student: Person!

  """The zone of those days: the student's, when it was reported."""
  timeZone: String!

  """The last day."""
  until: Date!
}

"""A range of days on which a student will be away."""
input AbsencePeriodInput {
  """The first day, in the student's zone, within the next year."""
  from: Date!

  """As in \`absenceReport\`."""
  note: String

  """A reason whose party is STUDENT."""
  reasonId: ID!

  """Who will be away."""
  studentId: ID!

  """The last day, today or later. A range holds at most 92 days."""
  until: Date!
}

"""One entry of a payer's account."""
type AccountEntry {
  """What it adds to the balance."""
  amount: Money!

  """The balance in that currency after it. Below zero is credit."""
  balance: Money!

  """Its day."""
  day: Date!

  """In words."""
  description: String!

  """The invoice that it is, cancels or names."""
  invoiceId: ID

  """Whether that payment or refund has been reversed."""
  isReversed: Boolean!

  """What it is."""
  kind: AccountEntryKind!

  """The payment or refund that it is or undoes."""
  paymentId: ID
}

"""A page of account entries."""
type AccountEntryConnection {
  """This page's rows."""
  nodes: [AccountEntry!]!

  """How to ask for the next page."""
  pageInfo: PageInfo!

  """The rows of all pages."""
  totalCount: Int!
}

"""What an entry of a payer's account is."""
enum AccountEntryKind {
  """Takes a void invoice off."""
  CREDIT_NOTE

  """Adds to the balance."""
  INVOICE

  """Takes from the balance."""
  PAYMENT

  """Gives credit back."""
  REFUND

  """Undoes a payment or a refund."""
  REVERSAL
}

"""What one payer owes in one currency."""
type AgedDebt {
  """Not yet due."""
  notDue: Money!

  """Over 90 days past due."""
  over90: Money!

  """The payer."""
  payer: Person!

  """All that is unpaid."""
  total: Money!

  """1 to 30 days past due."""
  upTo30: Money!

  """31 to 60 days past due."""
  upTo60: Money!

  """61 to 90 days past due."""
  upTo90: Money!
}

"""A page of debts."""
type AgedDebtConnection {
  """This page's rows."""
  nodes: [AgedDebt!]!

  """How to ask for the next page."""
  pageInfo: PageInfo!

  """The rows of all pages."""
  totalCount: Int!
}

"""What all payers owe in one currency."""
type AgedDebtTotals {
  """Not yet due."""
  notDue: Money!

  """Over 90 days past due."""
  over90: Money!

  """All that is unpaid."""
  total: Money!

  """1 to 30 days past due."""
  upTo30: Money!

  """31 to 60 days past due."""
  upTo60: Money!

  """61 to 90 days past due."""
  upTo90: Money!
}

"""A key with which a program acts as one member of staff."""
type ApiToken {
  """When it was made."""
  createdAt: DateTime!

  """When it stops working, if ever."""
  expiresAt: DateTime

  """Not a secret."""
  id: ID!

  """To the minute. Null until its first use."""
  lastUsedAt: DateTime

  """What it is for."""
  name: String!

  """Whom it acts as."""
  owner: Person!

  """Whether changes made with it are refused."""
  readOnly: Boolean!
}

"""A page of tokens."""
type ApiTokenConnection {
  """The tokens on this page."""
  nodes: [ApiToken!]!

  """Where the page ends."""
  pageInfo: PageInfo!

  """How many there are on all pages."""
  totalCount: Int!
}

"""A worksheet, or a file that was handed in."""
type AttachedFile {
  """Never changes."""
  id: ID!

  """Whether it is a picture, going by its content."""
  isImage: Boolean!

  """The name that it was uploaded with."""
  name: String!

  """In bytes, up to 10 MB."""
  size: Int!

  """Where to download it, with the same login or token."""
  url: String!
}

"""A file sent with a message."""
type Attachment {
  """Never changes."""
  id: ID!

  """Whether it is a PNG, JPEG, GIF or WebP picture, going by its content."""
  isImage: Boolean!

  """The name that it was uploaded with."""
  name: String!

  """In bytes, up to 10 MB."""
  size: Int!

  """Where to download it, with the same login or token."""
  url: String!
}

"""One student at one meeting."""
type Attendance {
  """Null until it is marked, unless an absence was reported."""
  presence: Presence

  """
  What the student's reported absence counts as: EXCUSED, or ABSENT if it was late. \`presence\` starts as this. Null without a report.
  """
  reported: Presence

  """Who."""
  student: Person!
}

"""Whether one student came."""
input AttendanceInput {
  """Their mark."""
  presence: Presence!

  """Who."""
  studentId: ID!
}

"""One student's mark at one meeting."""
type AttendanceMark {
  """Whom it was for."""
  batch: Named!

  """The meeting's id."""
  meetingId: ID!

  """Its class's name."""
  name: String!

  """The mark."""
  presence: Presence!

  """When it started."""
  start: DateTime!

  """Who was marked."""
  student: Person!

  """Who taught it."""
  teacher: Person!
}

"""A page of marks."""
type AttendanceMarkConnection {
  """The rows of this page."""
  nodes: [AttendanceMark!]!

  """Where the page ends."""
  pageInfo: PageInfo!

  """How many rows all the pages hold."""
  totalCount: Int!
}

"""The things of one kind that need the viewer."""
type AttentionGroup {
  """The earliest meetings first."""
  items: [AttentionItem!]!

  """What they have in common."""
  kind: AttentionKind!

  """How many there are, listed or not."""
  totalCount: Int!
}

"""One thing that needs the viewer."""
type AttentionItem {
  """The name of its batch."""
  batchName: String!

  """The meeting's class."""
  classId: ID!

  """That class's name."""
  className: String!

  """A few words to show, such as the reason."""
  detail: String

  """
  The meeting concerned. For an ending class it is the last; for a student absent twice, the second.
  """
  meetingId: ID!

  """When that meeting starts."""
  start: DateTime!

  """Null where it concerns the whole batch."""
  student: Person

  """The meeting's summary, if it has one."""
  summaryId: ID

  """The meeting's teacher."""
  teacher: Person!
}

"""Why something needs a coordinator or an admin."""
enum AttentionKind {
  """A student is reported absent from a meeting that has not ended."""
  ABSENCE

  """
  A student was marked absent in a batch's last two registers, the later within 30 days.
  """
  ABSENT_TWICE

  """A class that meets more than once has its last day within 14 days."""
  CLASS_ENDING

  """An upcoming meeting has nobody to teach it."""
  COVER

  """
  A meeting of the last 60 days, or a later one, was cancelled or missed by its teacher and has no make-up. Holidays, and a student's cancellations without notice, are not owed.
  """
  MAKE_UP

  """A summary is overdue, outside the locked period."""
  OVERDUE_SUMMARY

  """
  A trial was held within 30 days, and its student has not joined another batch since.
  """
  TRIAL_HELD
}

"""One request in the audit log. It holds none of the request's text."""
type AuditEntry {
  """That person, unless they have been deleted."""
  by: Person

  """When the request was made."""
  createdAt: DateTime!

  """That guardian's name, if they have been deleted."""
  deletedGuardianName: String

  """That record's name, where it was a person who has been deleted."""
  deletedTargetName: String

  """Their name, if they have been deleted."""
  deletedUserName: String

  """What was asked for."""
  description: String!

  """Who was linked to that student as a guardian, or unlinked."""
  guardian: Person

  """Rises with each entry."""
  id: ID!

  """
  The address that it came from. Empty once the person who acted has been anonymised.
  """
  ip: String!

  """
  Its HTTP method. A GraphQL operation is logged as the REST calls that it makes.
  """
  method: String!

  """The pattern of its REST path."""
  route: String!

  """The HTTP status of its answer."""
  status: Int!

  """The id of the record that was acted on."""
  targetId: ID

  """That record, where it is a person."""
  targetPerson: Person

  """
  Who asked, or whose account a sign-in or a recovery named. It outlives the account.
  """
  userId: ID
}

"""A page of audit entries."""
type AuditEntryConnection {
  """The rows of this page."""
  nodes: [AuditEntry!]!

  """Where it ends."""
  pageInfo: PageInfo!

  """The rows of all pages."""
  totalCount: Int!
}

"""When and what a teacher can teach."""
type Availability {
  """Whether the viewer may change these."""
  canEdit: Boolean!

  """Their weekly hours, from Monday. Empty where none are stated."""
  slots: [Slot!]!

  """The subjects that they say they teach, by name."""
  subjects: [Subject!]!

  """Who."""
  teacher: Person!

  """
  The IANA name of the teacher's zone, whose wall clock the hours follow.
  """
  timeZone: String!
}

"""A nightly backup that was not made. It is tried again each hour."""
type BackupFailure {
  """When it failed."""
  at: DateTime!

  """In English, for whoever runs the server."""
  reason: String!
}

"""When and where nightly backups are made."""
type BackupSchedule {
  """On the server."""
  folder: String!

  """From which hour of the school's day, 0 to 23."""
  hour: Int!

  """How many are kept."""
  keep: Int!
}

"""The state of the nightly backups, and of the disks."""
type BackupStatus {
  """
  Whether new backups, downloads included, are encrypted with the server's passphrase.
  """
  encrypted: Boolean!

  """Null unless the latest try failed."""
  failure: BackupFailure

  """Null until a nightly backup has been made."""
  lastGood: MadeBackup

  """Null while every disk has room."""
  lowDisk: LowDisk

  """Null where nightly backups are off."""
  schedule: BackupSchedule
}

"""
Students who are taught together. One-to-one tutoring is a batch of one.
"""
type Batch {
  """It has ended, and is kept for its history."""
  archived: Boolean!

  """Whether the viewer may change it, its enrolments and its classes."""
  canManage: Boolean!

  """What kind of teaching it gets."""
  category: BatchCategory!

  """
  The classes that the viewer may see, those that end last first, and archived ones at the end.
  """
  classes: [Class!]!

  """Those who run it, by name."""
  coordinators: [Person!]!

  """No meeting is later. Null while it is open-ended."""
  endDate: Date

  """
  Every stay in the batch, past ones too, by the student's name. A student gets only their own.
  """
  enrolments: [Enrolment!]!

  """Never changes."""
  id: ID!

  """Such as Grade 7 evening."""
  name: String!

  """
  The latest submitted, reviewed or approved summaries that the viewer may read, newest first.
  """
  recentSummaries(
    """How many, up to 20."""
    first: Int = 5
  ): [Summary!]!

  """No meeting is earlier."""
  startDate: Date!

  """
  Those who are enrolled and have not left, by name. A substitute gets only the students of their own meetings.
  """
  students: [Person!]!

  """An IANA name. New classes take it unless they name their own."""
  timeZone: String!
}

"""The attendance of one batch's students together."""
type BatchAttendance {
  """Marks of absent."""
  absent: Int!

  """The batch that met."""
  batch: Named!

  """Marks of excused."""
  excused: Int!

  """Marks of late."""
  late: Int!

  """Marks of present."""
  present: Int!

  """
  Present and late as a share, from 0 to 1, of the marks that are not excused. Null where all are.
  """
  rate: Float

  """All marks."""
  total: Int!
}

"""A page of attendance by batch."""
type BatchAttendanceConnection {
  """The rows of this page."""
  nodes: [BatchAttendance!]!

  """Where the page ends."""
  pageInfo: PageInfo!

  """How many rows all the pages hold."""
  totalCount: Int!
}

"""What kind of teaching a batch gets."""
enum BatchCategory {
  """Several students together."""
  GROUP

  """Private tutoring."""
  ONE_TO_ONE

  """A taste, before joining."""
  TRIAL
}

"""A page of batches."""
type BatchConnection {
  """This page's batches."""
  nodes: [Batch!]!

  """Where the page ends."""
  pageInfo: PageInfo!

  """How many there are on all pages."""
  totalCount: Int!
}

"""A new batch."""
input BatchCreateInput {
  """GROUP if left out."""
  category: BatchCategory

  """Coordinators or admins, up to 20."""
  coordinatorIds: [ID!]!

  """Its last day, if it has one."""
  endDate: Date

  """Such as Grade 7 evening."""
  name: String!

  """Its first day."""
  startDate: Date!

  """Up to 500, each enrolled from \`startDate\`."""
  studentIds: [ID!]!

  """An IANA name."""
  timeZone: String!
}

"""Which batches to list. A batch must meet every condition given."""
input BatchFilter {
  """True for archived batches only, false for the others only."""
  archived: Boolean

  """Only this kind."""
  category: BatchCategory

  """Only those that the viewer may change."""
  managed: Boolean

  """Part of the name."""
  search: String

  """Only those in which this student is or was enrolled."""
  studentId: ID
}

"""A change to a batch. What is left out stays."""
input BatchUpdateInput {
  """
  True archives it with its classes, and removes their upcoming meetings. False restores the batch alone.
  """
  archived: Boolean

  """What kind of teaching it gets."""
  category: BatchCategory

  """Replaces its coordinators."""
  coordinatorIds: [ID!]

  """No earlier than its last meeting. Null takes the end away."""
  endDate: Date

  """A new name."""
  name: String

  """
  No later than its first meeting. Made earlier, it takes along those who were enrolled from the start.
  """
  startDate: Date

  """An IANA name. Its classes keep their own."""
  timeZone: String
}

"""
How much of a teacher's hours is booked in a period. Every meeting that is not cancelled counts, held or not.
"""
type BookedShare {
  """Their hours, less approved leave."""
  availableMinutes: Int!

  """The part of the available minutes that meetings take."""
  bookedMinutes: Int!

  """The part of their hours that approved leave took."""
  leaveMinutes: Int!

  """
  The minutes of their meetings that lie outside their hours, or in their leave.
  """
  outsideMinutes: Int!

  """Booked over available, from 0 to 1. Null where none are available."""
  share: Float

  """Who."""
  teacher: Person!
}

"""What makes the app, its icon and its mail the school's own."""
type Brand {
  """
  As it was chosen, in hex. The shades on screen are as much lighter or darker as reading needs.
  """
  accent: String

  """
  Changes with each new logo. PUT or DELETE the picture at \`/api/brand/logo\`, and GET it at \`/api/brand/pictures/logo.png\`.
  """
  logoId: ID
}

"""What a teacher needs in order to pick a class up."""
type Briefing {
  """
  The class's latest earlier summary that is submitted, reviewed or approved, whoever taught it.
  """
  previous: PreviousSummary

  """The current chapters of the class's subjects, in order."""
  syllabus: [ChapterProgress!]!
}

"""What \`calendarEvents\` sends."""
union CalendarEvent = MeetingsChanged | Reset | Synced

"""The meetings that were cancelled for one reason."""
type Cancellations {
  """How many of them with less than 24 hours' notice."""
  late: Int!

  """How many were cancelled."""
  meetings: Int!

  """Their scheduled minutes."""
  minutes: Int!

  """The reason, with its party."""
  reason: Reason!
}

"""One step of a subject's syllabus."""
type Chapter {
  """No longer offered for new summaries."""
  archived: Boolean!

  """Never changes."""
  id: ID!

  """How long it should take to teach."""
  plannedMinutes: Int

  """1, 2, 3 and so on within its subject."""
  position: Int!

  """What it covers."""
  title: String!
}

"""How far a batch had come in one chapter."""
type ChapterCoverage {
  """The chapter's id."""
  chapterId: ID!

  """The day on which it was first finished, in the period or before."""
  finishedOn: Date

  """
  How many of the period's meetings taught it, among those that pass the filter and that the viewer may see.
  """
  meetings: Int!

  """Whether it had been taught at all, in the period or before."""
  started: Boolean!

  """The chapter's title."""
  title: String!
}

"""A new chapter."""
input ChapterInput {
  """How long it should take to teach."""
  plannedMinutes: Int

  """What it covers."""
  title: String!
}

"""
How far a batch had come with a chapter before a meeting, by its submitted, reviewed and approved summaries.
"""
type ChapterProgress {
  """Which one."""
  chapter: Chapter!

  """How far."""
  progress: Progress!

  """The name of the chapter's subject."""
  subjectName: String!
}

"""A change to a chapter. What is left out stays."""
input ChapterUpdateInput {
  """True archives it and false restores it."""
  archived: Boolean

  """Null clears it."""
  plannedMinutes: Int

  """A new title."""
  title: String
}

"""What \`chatEvents\` sends."""
union ChatEvent = MessageChanged | MessagePosted | Reset | ReviewChanged | Synced | ThreadChanged | ThreadSeen

"""What \`chatSignals\` sends."""
union ChatSignal = PersonActive | ReadReceipt | Typing

"""
A weekly series of meetings. A single meeting is a class that starts and ends on one day.
"""
type Class {
  """It was deleted after it had met, and is kept for its history."""
  archived: Boolean!

  """Whom it is for."""
  batch: Batch!

  """Whether the viewer may change it."""
  canManage: Boolean!

  """What those who attend should know."""
  details: String

  """Its first day."""
  from: Date!

  """Never changes."""
  id: ID!

  """The https address at which to join."""
  joinLink: String

  """
  Those of its meetings that the viewer may see, cancelled ones too, by start.
  """
  meetings: [Meeting!]!

  """Shown on each of its meetings."""
  name: String!

  """
  Its teachers and times, past and planned, in order. There is at least one.
  """
  periods: [ClassPeriod!]!

  """Where it meets."""
  platform: Platform!

  """When it meets each week in its last period."""
  slots: [Slot!]!

  """What it teaches, by name."""
  subjects: [Subject!]!

  """
  The teacher of its last period, which may not have begun. Each meeting names its own.
  """
  teacher: Person!

  """The IANA name of the zone whose wall clock the slots follow."""
  timeZone: String!

  """Its last day."""
  until: Date!
}

"""A new class."""
input ClassCreateInput {
  """Whom it is for."""
  batchId: ID!

  """What those who attend should know."""
  details: String

  """Its first day, which may be in the past."""
  from: Date!

  """An https address."""
  joinLink: String

  """Shown on each of its meetings."""
  name: String!

  """OTHER if left out."""
  platform: Platform

  """When it meets: 1 to 21 times a week."""
  slots: [SlotInput!]!

  """What it teaches, up to 20."""
  subjectIds: [ID!]!

  """Who teaches it."""
  teacherId: ID!

  """The IANA name of the slots' zone; the batch's if left out."""
  timeZone: String

  """Its last day, at most 2 years after the first."""
  until: Date!
}

"""
The days on which a class has one teacher, one set of slots and one zone. It lasts until the next begins.
"""
type ClassPeriod {
  """Its first day."""
  from: Date!

  """When the class meets each week."""
  slots: [Slot!]!

  """The class's own teacher. A meeting may have a substitute."""
  teacher: Person!

  """The IANA name of the zone whose wall clock the slots follow."""
  timeZone: String!
}

"""What the class log adds up to."""
type ClassTotals {
  """Those with an approved summary."""
  approved: Int!

  """The minutes of the approved summaries."""
  approvedMinutes: Int!

  """Those that were cancelled."""
  cancelled: Int!

  """
  All that have started or were cancelled: the sum of the four counts below.
  """
  meetings: Int!

  """Those to which the teacher did not come."""
  teacherNoShows: Int!

  """Those whose summary is yet to be written or approved."""
  unapproved: Int!
}

"""A change to a class. What is left out stays."""
input ClassUpdateInput {
  """
  The first day of a period that has not begun. Its change is taken back, and made again from \`effectiveFrom\` with the
  teacher, slots or zone given. Later changes are kept.
  """
  correctsPeriod: Date

  """Null clears them."""
  details: String

  """
  The first day of a new teacher, slots or zone; today if it is left out or has passed.
  """
  effectiveFrom: Date

  """An https address. Null clears it."""
  joinLink: String

  """
  Changes only what differs from the period that holds on \`effectiveFrom\`, and keeps what is planned for later days.
  Without it, the teacher, slots or zone given hold to the class's end.
  """
  keepLaterChanges: Boolean

  """A new name."""
  name: String

  """Where it meets."""
  platform: Platform

  """
  A new teacher also takes the moved meetings and make-ups on their days, but not a substitute's. Always so in a class that meets once.
  """
  reassignMoved: Boolean

  """When it meets from \`effectiveFrom\`."""
  slots: [SlotInput!]

  """
  Replaces its subjects. Refused once one of its meetings is in a locked period.
  """
  subjectIds: [ID!]

  """Who teaches it from \`effectiveFrom\`."""
  teacherId: ID

  """The slots' zone from \`effectiveFrom\`."""
  timeZone: String

  """
  A new last day. Meetings are added or removed to fit, but for make-ups and those moved from an earlier day.
  """
  until: Date
}

"""
A class that moves on some people's clocks, though it keeps its time in its own zone.
"""
type ClockChange {
  """When the clocks change."""
  at: DateTime!

  """The class's first meeting after that."""
  meeting: Meeting!

  """The meeting's teacher and students who live there, by name."""
  people: [Person!]!

  """Positive where it gets later."""
  shiftMinutes: Int!

  """When it starts for them."""
  timeAfter: LocalTime!

  """When the meeting would have started for them."""
  timeBefore: LocalTime!

  """The IANA name of the zone that these people live in."""
  timeZone: String!
}

"""A meeting that needs cover."""
type CoverOptions {
  """The meeting."""
  meeting: Meeting!

  """The first 10 of its \`freeTeachers\`."""
  substitutes: [FreeTeacher!]!
}

"""
How far a batch had come in a subject by the end of a period, by its approved summaries, whoever taught.
"""
type Coverage {
  """Who was taught."""
  batch: Named!

  """In order. An archived chapter is here only if the batch was taught it."""
  chapters: [ChapterCoverage!]!

  """
  The day of its last lesson in the subject, in the period or before. Cancelled meetings and teacher no-shows are not lessons.
  """
  lastMetOn: Date

  """
  Whether the batch had a lesson in the subject during the period, with any teacher.
  """
  metInPeriod: Boolean!

  """What was taught."""
  subject: Named!
}

"""A page of coverage."""
type CoverageConnection {
  """The rows of this page."""
  nodes: [Coverage!]!

  """Where the page ends."""
  pageInfo: PageInfo!

  """How many rows all the pages hold."""
  totalCount: Int!
}

"""A webhook with the secret that has just been made for it."""
type CreatedWebhook {
  """Starts with \`whsec_\`. No query returns it, so copy it now."""
  secret: String!

  """The webhook."""
  webhook: Webhook!
}

"""
A place in the event log. Store it and send it back; do not read meaning into it.
"""
scalar Cursor

"""A day of the calendar, such as 2027-01-31."""
scalar Date

"""
An instant in ISO 8601. Input must carry an offset; results are in UTC.
"""
scalar DateTime

"""
An exact decimal number as a string. An amount has its currency's digits: 262.50, 5.938, 1200.
"""
scalar Decimal

"""
What became of a record that was to be deleted. One that history refers to is archived or deactivated instead.
"""
type Deletion {
  """False where it was kept."""
  deleted: Boolean!

  """The record's id."""
  id: ID!

  """Says which happened, in words fit to show."""
  message: String!
}

"""Students who join a batch."""
input EnrolInput {
  """
  Their first day. If left out, today, or the batch's first day if that is later.
  """
  from: Date

  """Who joins."""
  studentIds: [ID!]!

  """Their last day, if it is known."""
  until: Date
}

"""
A student's stay in a batch. They belong to each meeting on these days.
"""
type Enrolment {
  """Their first day."""
  from: Date!

  """Never changes."""
  id: ID!

  """Who."""
  student: Person!

  """Their last day, or null while they stay."""
  until: Date
}

"""A change to an enrolment. What is left out stays."""
input EnrolmentUpdateInput {
  """The student's first day."""
  from: Date

  """Their last day. Null means that they stay."""
  until: Date
}

"""A time that is free on every date asked for."""
type FreeSlot {
  """Who is free."""
  teacher: Person!

  """The start, in the zone that was asked for."""
  time: LocalTime!

  """The day, in the zone that was asked for."""
  weekday: Weekday!
}

"""
The class to find a time for. A teacher must meet every condition given.
"""
input FreeSlotsInput {
  """Its students must be free too. The days must lie within the batch's."""
  batchId: ID

  """Its first day."""
  from: Date!

  """The length of a meeting, from 15 to 480."""
  minutes: Int!

  """Only those who teach this subject."""
  subjectId: ID

  """Only these teachers."""
  teacherIds: [ID!]

  """The zone of the answers. Starts are on the half hour."""
  timeZone: String!

  """Its last day, at most 2 years after the first."""
  until: Date!
}

"""A teacher who has no meeting and no leave at a given time."""
type FreeTeacher {
  """
  Why they may be away although they are free, such as a meeting of theirs that day cancelled for illness.
  """
  absence: String

  """Who."""
  teacher: Person!

  """They have a class in the meeting's batch."""
  teachesBatch: Boolean!

  """
  They have a class in one of the meeting's subjects, or say that they teach it.
  """
  teachesSubject: Boolean!

  """
  Whether the meeting lies within their hours. Null where they have stated none.
  """
  withinHours: Boolean
}

"""What a search for a time found."""
type FreeTimes {
  """
  The IANA names of the zones in which the batch's students live. Empty without a batch.
  """
  studentTimeZones: [String!]!

  """
  Every teacher who was searched, by name, whether or not they have a free time.
  """
  teachers: [TeacherFreeTimes!]!

  """How many more would have been searched, had they stated their hours."""
  teachersWithoutHours: Int!
}

"""How to reach a guardian, and the state of their account."""
type GuardianContact {
  """False once deactivated."""
  active: Boolean!

  """The address that they sign in with."""
  email: String

  """False until they have accepted an invitation."""
  hasPassword: Boolean!

  """Whether the viewer may invite and edit them."""
  manageable: Boolean!

  """In any format."""
  phone: String
}

"""
A guardian to add. Someone who already has the address keeps their own name, phone and zone.
"""
input GuardianInput {
  """The address that they will sign in with."""
  email: String!

  """Mails an invitation, where they have no password yet."""
  invite: Boolean = true

  """Their full name."""
  name: String!

  """Whether the student's invoices go to them."""
  pays: Boolean

  """In any format."""
  phone: String

  """An IANA name. By default the student's."""
  timeZone: String
}

"""The link between a student and one of their guardians."""
type Guardianship {
  """Null for all but the guardian and those who may list people."""
  contact: GuardianContact

  """The adult."""
  guardian: Person!

  """Names the link, not the person."""
  id: ID!

  """
  Whether the student's invoices go to this guardian. At most one of a student's guardians.
  """
  pays: Boolean!
}

"""A student's answer to one summary's homework."""
type HandIn {
  """Null until it is returned."""
  feedback: String

  """Up to 10 photos or other files."""
  files: [AttachedFile!]!

  """When it was handed in, or last replaced."""
  handedInAt: DateTime!

  """The student or a guardian. Null if that guardian has been deleted."""
  handedInBy: Person

  """Never changes, even when the work is replaced."""
  id: ID!

  """
  It was handed in, or last replaced, after the due day in the student's zone.
  """
  late: Boolean!

  """Optional, in whatever form the school uses."""
  mark: String

  """Null until it is returned."""
  returnedAt: DateTime

  """Null until it is returned."""
  returnedBy: Person

  """Whose work it is."""
  student: Person!

  """The written answer."""
  text: String

  """Rises with every change."""
  version: Int!
}

"""Days without classes, counted in each batch's zone."""
type Holiday {
  """It is for the whole school, batches that are made later included."""
  allBatches: Boolean!

  """Otherwise, those of its batches that the viewer may see, by name."""
  batches: [Batch!]!

  """Whether the viewer may remove it."""
  canManage: Boolean!

  """The first day."""
  from: Date!

  """Its id."""
  id: ID!

  """What it is called."""
  name: String!

  """The last day."""
  until: Date!
}

"""The size of a holiday."""
type HolidayCount {
  """How many batches they are in."""
  batches: Int!

  """How many meetings it cancels."""
  meetings: Int!
}

"""Days without classes."""
input HolidayInput {
  """Every batch that the viewer manages if left out."""
  batchIds: [ID!]

  """The first day."""
  from: Date!

  """Shown on each meeting, such as the holiday's name."""
  note: String

  """The id of one of \`reasons\`; the school's Holiday if left out."""
  reasonId: ID

  """
  Of the meetings that have started, cancels only these, up to 200: an empty list leaves them all alone. Left out, all are
  cancelled, and lose their pending summaries.
  """
  startedMeetingIds: [ID!]

  """The last day."""
  until: Date!
}

"""What became of a removed holiday's upcoming meetings."""
type HolidayRemoval {
  """The holiday's id."""
  id: ID!

  """
  How many are not: their teacher is busy, they were made up, another holiday covers them, or restoring was not asked for.
  """
  notRestored: Int!

  """How many are going ahead after all."""
  restored: Int!
}

"""Narrows a list of homework."""
input HomeworkFilter {
  """Set in this batch."""
  batchId: ID

  """
  Current, or not. Homework is current until 14 days after its due day, or after its meeting if it has none.
  """
  current: Boolean

  """Late, or not."""
  late: Boolean

  """Set at this meeting."""
  meetingId: ID

  """Only that which concerns the viewer in this way."""
  scope: HomeworkScope

  """Any of these. An empty list narrows nothing."""
  states: [HomeworkState!]

  """This student's."""
  studentId: ID

  """Set by any of these, up to 200. An empty list narrows nothing."""
  summaryIds: [ID!]
}

"""
One student's homework from one summary. It shows once the summary is approved, or submitted if the school has \`homeworkBeforeApproval\`, and stays once work is handed in.
"""
type HomeworkItem {
  """Whether the viewer can hand it in, or replace the work, now."""
  canHandIn: Boolean!

  """Whether the viewer can return it now."""
  canReturn: Boolean!

  """The name of that meeting's class."""
  className: String!

  """When that meeting began."""
  classStart: DateTime!

  """
  The teacher's comment for this student. A family sees it once the summary is approved.
  """
  comment: String

  """The last day on which it is on time, in the student's zone."""
  due: Date

  """Null while it is TO_DO."""
  handIn: HandIn

  """Never changes."""
  id: ID!

  """Handed in after the due day, or still to do after it."""
  late: Boolean!

  """The meeting at which it was set."""
  meetingId: ID!

  """
  The due day is over, so work that is handed in or replaced now is late.
  """
  pastDue: Boolean!

  """How far it has come."""
  state: HomeworkState!

  """Whose homework it is."""
  student: Person!

  """The summary that set it."""
  summaryId: ID!

  """Who taught that meeting."""
  teacher: Person!

  """
  What to do. Null for a family while a reopened summary hides it, as are \`due\` and \`worksheets\`.
  """
  text: String

  """The files that the teacher attached."""
  worksheets: [AttachedFile!]!
}

"""A page of homework."""
type HomeworkItemConnection {
  """The items on this page."""
  nodes: [HomeworkItem!]!

  """Where the page ends."""
  pageInfo: PageInfo!

  """How many match, on all pages."""
  totalCount: Int!
}

"""The order of a list of homework."""
enum HomeworkOrder {
  """
  The earliest due day first. Homework without one goes by its meeting's day.
  """
  DUE_FIRST

  """The latest meeting first."""
  NEWEST_FIRST
}

"""
How homework concerns the viewer. One person can be both a teacher and a guardian.
"""
enum HomeworkScope {
  """It is their own, or a ward's."""
  FAMILY

  """They taught the meeting."""
  TAUGHT
}

"""How far a student's homework has come."""
enum HomeworkState {
  """Waiting for the teacher."""
  HANDED_IN

  """Returned with feedback."""
  RETURNED

  """Nothing is handed in."""
  TO_DO
}

"""What a row of income is."""
enum IncomeGrouping {
  """A batch. Manual lines have none."""
  BATCH

  """A calendar month."""
  MONTH

  """Whoever taught the meeting. Monthly and manual fees have none."""
  TEACHER
}

"""Income and pay in one currency."""
type IncomeRow {
  """Fees, before tax."""
  income: Money!

  """
  The month, such as 2027-01, or the id of the batch or teacher. Null for lines that have none.
  """
  key: String

  """Income less pay."""
  margin: Money!

  """The same in words."""
  name: String!

  """Teachers' pay."""
  pay: Money!
}

"""What one payer is billed in one currency, for all their children."""
type Invoice {
  """Given on voiding, without gaps."""
  creditNoteNumber: Int

  """What is still to pay."""
  due: Money!

  """Null on a draft."""
  dueDate: Date

  """The school's instructions, when it was issued. Null on a draft."""
  howToPay: String

  """Stays the same from draft to issue."""
  id: ID!

  """Null on a draft."""
  issueDate: Date

  """By day."""
  lines: [MoneyLine!]!

  """Given on issue, without gaps."""
  number: Int

  """Whether it is unpaid past its due date."""
  overdue: Boolean!

  """The guardian who pays, else the first guardian, else the student."""
  payer: Person!

  """The payer's name as the document has it."""
  payerName: String!

  """Where it stands."""
  status: InvoiceStatus!

  """The sum of the lines."""
  subtotal: Money!

  """Rounded once, on the sum."""
  tax: Money!

  """The school's, when it was issued."""
  taxPercent: Decimal!

  """The last day that it bills."""
  through: Date!

  """With tax."""
  total: Money!

  """Why it was voided."""
  voidReason: String

  """The day of the credit note."""
  voidedOn: Date
}

"""A page of invoices."""
type InvoiceConnection {
  """This page's rows."""
  nodes: [Invoice!]!

  """How to ask for the next page."""
  pageInfo: PageInfo!

  """The rows of all pages."""
  totalCount: Int!
}

"""What became of one draft of several."""
type InvoiceIssueOutcome {
  """The draft's id."""
  id: ID!

  """Its number, where it was issued."""
  number: Int

  """Why it was not."""
  refusal: String
}

"""Where an invoice stands."""
enum InvoiceStatus {
  """Not issued. Drafting again changes it."""
  DRAFT

  """Unpaid, in whole or in part."""
  ISSUED

  """Nothing is due."""
  PAID

  """Cancelled by a credit note."""
  VOID
}

"""Time during which a teacher is away, or asks to be."""
type Leave {
  """Whether the viewer may approve or decline it now."""
  canDecide: Boolean!

  """Whether the viewer may withdraw it now."""
  canWithdraw: Boolean!

  """Who approved, declined or withdrew it."""
  decidedBy: Person

  """Why it was declined. Hidden as the reason is."""
  decisionNote: String

  """When it ends."""
  end: DateTime!

  """Its id."""
  id: ID!

  """
  The teacher's meetings that it overlaps and that are neither covered nor cancelled.
  """
  meetings: [Meeting!]!

  """More about why. Hidden as the reason is."""
  note: String

  """Why. Null for all but the teacher, coordinators and admins."""
  reason: Reason

  """When it starts."""
  start: DateTime!

  """Where it stands."""
  status: LeaveStatus!

  """Who is away."""
  teacher: Person!

  """The IANA name of the teacher's zone."""
  timeZone: String!

  """How many of those are still to be held."""
  upcomingMeetingCount: Int!
}

"""A page of leave."""
type LeaveConnection {
  """The leave on this page."""
  nodes: [Leave!]!

  """How to read on."""
  pageInfo: PageInfo!

  """How many there are in all."""
  totalCount: Int!
}

"""Where a leave stands."""
enum LeaveStatus {
  """The teacher cannot be booked during it."""
  APPROVED

  """It was refused."""
  DECLINED

  """It waits for a decision."""
  REQUESTED

  """It was taken back."""
  WITHDRAWN
}

"""A way to settle a meeting."""
enum LeaveStepAction {
  """Cancels it and, with a \`start\`, books its make-up."""
  CANCEL

  """Gives it to \`teacherId\`."""
  COVER

  """Moves it to \`start\`."""
  MOVE
}

"""What happens to one meeting of a teacher who is away."""
input LeaveStepInput {
  """What to do."""
  action: LeaveStepAction!

  """The meeting."""
  meetingId: ID!

  """The new start, or the make-up's."""
  start: DateTime

  """
  The substitute, or who teaches the make-up if not the class's own teacher.
  """
  teacherId: ID
}

"""
An entry of a stream. Its fields are the same for everyone who receives it.
"""
interface LiveEvent {
  """Subscribe with this as \`after\` to go on from here."""
  cursor: Cursor!
}

"""A time on the wall clock, such as 17:30."""
scalar LocalTime

"""A meeting as a row of a report."""
type LoggedMeeting {
  """The summary's minutes, once approved."""
  approvedMinutes: Int

  """How many students were present or late, once approved."""
  attended: Int

  """Whom it was for."""
  batch: Named!

  """When it was cancelled."""
  cancelledAt: DateTime

  """What was taught, once approved, for those who may read the summary."""
  covered: String

  """How many students were marked, once approved."""
  expected: Int

  """What was set, once approved, for those who may read the summary."""
  homework: String

  """The meeting's id."""
  id: ID!

  """Its class's name."""
  name: String!

  """Why it was moved or cancelled."""
  reason: Reason

  """From its start to its end."""
  scheduledMinutes: Int!

  """It counts wholly on this instant's day."""
  start: DateTime!

  """What became of it."""
  status: MeetingStatus!

  """The names of its class's subjects."""
  subjects: [String!]!

  """Null where it has no summary, or the viewer may not read it."""
  summaryId: ID

  """Null where it has no summary."""
  summaryStatus: SummaryStatus

  """Who actually taught it."""
  teacher: Person!

  """
  Until approval: the summary's minutes, or the scheduled ones where it has none yet.
  """
  unapprovedMinutes: Int
}

"""A page of meetings."""
type LoggedMeetingConnection {
  """The rows of this page."""
  nodes: [LoggedMeeting!]!

  """Where the page ends."""
  pageInfo: PageInfo!

  """How many rows all the pages hold."""
  totalCount: Int!
}

"""One choice of a list."""
type LookupItem {
  """The words to show."""
  text: String!

  """What to send back to choose it."""
  value: String!
}

"""A list of choices."""
enum LookupName {
  """The categories of a batch."""
  CATEGORIES

  """
  A summary's statuses as a coordinator sees them: Missing takes in pending ones and drafts.
  """
  COORDINATOR_SUMMARY_STATUSES

  """
  The countries of ISO 3166-1, by name. The value is the two-letter code.
  """
  COUNTRIES

  """The statuses of a meeting."""
  MEETING_STATUSES

  """The nine roles, highest first, spelled as REST spells them."""
  ROLES

  """The statuses of a student."""
  STUDENT_STATUSES

  """The subjects that are not archived. The value is the subject's id."""
  SUBJECTS

  """
  A summary's statuses as its teacher sees them: Submitted takes in reviewed ones.
  """
  TEACHER_SUMMARY_STATUSES
}

"""A disk that is running out of room."""
type LowDisk {
  """The data folder or the backups' folder, on the server."""
  folder: String!

  """What is left."""
  freeBytes: Float!
}

"""A backup that was written whole."""
type MadeBackup {
  """Its size. A Float, as it may be above 2 GB."""
  bytes: Float!

  """Its name in the schedule's folder."""
  fileName: String!

  """The instant whose data it holds."""
  madeAt: DateTime!
}

"""A mail to one person, without its secret link."""
type Mail {
  """Theirs, or their guardian's."""
  address: String!

  """Plain text."""
  body: String!

  """When it was written."""
  createdAt: DateTime!

  """Why the last attempt to send it failed."""
  failure: String

  """Never changes."""
  id: ID!

  """How far it got."""
  status: MailStatus!

  """The subject line."""
  subject: String!
}

"""A page of mail."""
type MailConnection {
  """The rows of this page."""
  nodes: [Mail!]!

  """Where it ends."""
  pageInfo: PageInfo!

  """The rows of all pages."""
  totalCount: Int!
}

"""
An address that gets a student's mail, and cannot sign in as their guardian.
"""
type MailContact {
  """The student's \`guardianEmail\`."""
  email: String!

  """Whose account has the address, if anyone's."""
  holder: Person

  """A student cannot be linked. Give them an address of their own first."""
  holderIsStudent: Boolean!

  """The student's \`guardianName\`."""
  name: String

  """Whose record names the address."""
  student: Person!
}

"""A page of mail contacts."""
type MailContactConnection {
  """This page's rows."""
  nodes: [MailContact!]!

  """How to ask for the next page."""
  pageInfo: PageInfo!

  """The rows of all pages."""
  totalCount: Int!
}

"""
A stop in sending. Mail waits, and sending resumes by itself once the mail server takes one.
"""
type MailPause {
  """Its latest reply, or why it cannot be reached."""
  reason: String!

  """When the mail server first refused."""
  since: DateTime!
}

"""How far a mail got."""
enum MailStatus {
  """Refused for good, or given up after two days."""
  FAILED

  """
  Unsent in a backup that was restored. An admin decides whether it goes.
  """
  HELD

  """Written to the server's console, because no mail server is set up."""
  PRINTED

  """Waiting for its first attempt or its next."""
  QUEUED

  """The mail server took it."""
  SENT
}

"""A fee or pay that comes from no meeting."""
type ManualLine {
  """Below zero for a discount or a deduction."""
  amount: Money!

  """The day that it counts on."""
  day: Date!

  """Never changes."""
  id: ID!

  """A fee or pay."""
  kind: RateKind!

  """The student or the teacher."""
  person: Person!

  """Shown on the document."""
  reason: String!

  """Whether it is on an issued invoice or a statement."""
  settled: Boolean!
}

"""A page of manual lines."""
type ManualLineConnection {
  """This page's rows."""
  nodes: [ManualLine!]!

  """How to ask for the next page."""
  pageInfo: PageInfo!

  """The rows of all pages."""
  totalCount: Int!
}

"""A manual line to add."""
input ManualLineInput {
  """Below zero for a discount or a deduction."""
  amount: Decimal!

  """A three-letter code of ISO 4217."""
  currency: String!

  """By default today."""
  day: Date

  """A fee or pay."""
  kind: RateKind!

  """The student, whose payer is billed, or the teacher."""
  personId: ID!

  """Shown on the document."""
  reason: String!
}

"""One sitting of a class."""
type Meeting {
  """
  Those that the viewer may see: all for the meeting's staff, and their own for a family.
  """
  absences: [Absence!]!

  """Whom it is for."""
  batch: Batch!

  """
  Where the class left off. Null but for those who teach or oversee this meeting.
  """
  briefing: Briefing

  """Whether the viewer runs its batch, and its period is not locked."""
  canManage: Boolean!

  """Whether the viewer may reschedule or cancel it now."""
  canMove: Boolean!

  """
  Its series. Null for a substitute, and for someone who has left the class.
  """
  class: Class

  """What those who attend should know."""
  details: String

  """When it ends."""
  end: DateTime!

  """Stays the same when it moves."""
  id: ID!

  """The address at which to join. Null once it has ended or is cancelled."""
  joinLink: String

  """The meeting that was booked in its place."""
  makeUp: Meeting

  """The meeting in whose place it was booked."""
  makesUpFor: Meeting

  """Its class's name."""
  name: String!

  """More about that reason."""
  note: String

  """When it was to start before it was rescheduled."""
  originalStart: DateTime!

  """Where it is held."""
  platform: Platform!

  """Why it was moved, cancelled or missed."""
  reason: Reason

  """When it starts."""
  start: DateTime!

  """Where it stands."""
  status: MeetingStatus!

  """Those who are enrolled on its day, by name."""
  students: [Person!]!

  """What its class teaches, by name."""
  subjects: [Subject!]!

  """Whether that teacher stands in for the class's own."""
  substitute: Boolean!

  """
  Null before the start, where nothing was taught, and where the viewer may not read it.
  """
  summary: Summary

  """Who actually teaches it."""
  teacher: Person!

  """The IANA name of its class's zone."""
  timeZone: String!

  """Rises with every change."""
  version: Int!

  """Those of the viewer's wards who attend it, by name."""
  wards: [Person!]!
}

"""A page of meetings."""
type MeetingConnection {
  """This page's meetings."""
  nodes: [Meeting!]!

  """Where the page ends."""
  pageInfo: PageInfo!

  """How many there are on all pages."""
  totalCount: Int!
}

"""Which meetings to list. A meeting must meet every condition given."""
input MeetingFilter {
  """Only this batch's."""
  batchId: ID

  """Only those that the viewer teaches, attends or coordinates."""
  mine: Boolean

  """
  Only those that this student attends: the viewer, a ward, or a student whom the viewer sees as staff.
  """
  studentId: ID

  """Only those of classes with this subject."""
  subjectId: ID

  """Only those that this person actually teaches."""
  teacherId: ID
}

"""Where a meeting stands."""
enum MeetingStatus {
  """Called off. Its time is free."""
  CANCELLED

  """Taught, as its summary says."""
  COMPLETED

  """Moved, with no summary submitted."""
  RESCHEDULED

  """At its planned time, with no summary submitted."""
  SCHEDULED

  """No student came, as its summary says."""
  STUDENT_NO_SHOW

  """The teacher did not come."""
  TEACHER_NO_SHOW
}

"""
Some meetings of one class changed. One that becomes the viewer's counts as added, and one that they lose as removed.
"""
type MeetingsChanged implements LiveEvent {
  """The meetings that are new to the viewer."""
  addedIds: [ID!]!

  """The meetings to read again."""
  changedIds: [ID!]!

  """Subscribe with this as \`after\` to go on from here."""
  cursor: Cursor!

  """The earliest start among them, before or after the change."""
  from: DateTime!

  """The meetings to forget. A cancelled one is changed, not removed."""
  removedIds: [ID!]!

  """The latest end among them, before or after the change."""
  to: DateTime!
}

"""Something said in a thread. It looks the same to every member."""
type Message {
  """Its first file. Null once it is removed."""
  attachment: Attachment @deprecated(reason: "Use \`attachments\`, which has all of them.")

  """Its files, in the order sent. Empty once it is removed."""
  attachments: [Attachment!]!

  """When it was last edited, if ever."""
  editedAt: DateTime

  """The UUID that its sender chose."""
  id: ID!

  """How it was removed, if it was."""
  removal: MessageRemoval

  """Whether it has been deleted or hidden, which empties its text."""
  removed: Boolean!

  """The message that it answers."""
  replyTo: MessageQuote

  """Who wrote it."""
  sender: Person!

  """When the server took it."""
  sentAt: DateTime!

  """Its place in the thread, counted from 1 without gaps."""
  seq: Int!

  """Plain text, never markup."""
  text: String!

  """The thread that it is in."""
  threadId: ID!

  """Starts at 1, and rises when it is edited or removed."""
  version: Int!
}

"""A message has been edited, deleted or hidden."""
type MessageChanged implements LiveEvent {
  """Subscribe with this as \`after\` to go on from here."""
  cursor: Cursor!

  """The message after the change."""
  message: Message!
}

"""A page of messages."""
type MessageConnection {
  """This page's messages."""
  nodes: [Message!]!

  """Where the page ends."""
  pageInfo: PageInfo!

  """How many there are on all pages."""
  totalCount: Int!
}

"""Someone sent a message."""
type MessagePosted implements LiveEvent {
  """Subscribe with this as \`after\` to go on from here."""
  cursor: Cursor!

  """In a replay, it is as it stands now, with any later edit or removal."""
  message: Message!
}

"""A message as a reply shows it."""
type MessageQuote {
  """The quoted message's id."""
  id: ID!

  """Whether it has been deleted or hidden, which empties its text."""
  removed: Boolean!

  """Who wrote it."""
  sender: Person!

  """Its place in the thread."""
  seq: Int!

  """Its first 200 characters."""
  text: String!

  """The version that is quoted."""
  version: Int!
}

"""The ways in which a message is removed."""
enum MessageRemoval {
  """By its sender, or by erasing its sender's data."""
  DELETED

  """By an admin. The review page keeps the original."""
  HIDDEN
}

"""A member's complaint about a message."""
type MessageReport {
  """When they reported it."""
  createdAt: DateTime!

  """Never changes."""
  id: ID!

  """The message as it is now."""
  message: ReviewedMessage!

  """What they said was wrong."""
  reason: String

  """Its text when it was reported, which its sender cannot change."""
  reportedText: String!

  """Who reported it."""
  reporter: Person!

  """When it was settled."""
  resolvedAt: DateTime

  """The admin who settled it."""
  resolvedBy: Person

  """Whether it has been settled, and how."""
  status: MessageReportStatus!

  """
  The message's thread. Null where no student has been in it, so that it cannot be opened.
  """
  thread: ReviewedThread
}

"""A page of reports."""
type MessageReportConnection {
  """This page's reports."""
  nodes: [MessageReport!]!

  """Where the page ends."""
  pageInfo: PageInfo!

  """How many there are on all pages."""
  totalCount: Int!
}

"""Where a report stands."""
enum MessageReportStatus {
  """The message was left as it is."""
  DISMISSED

  """It was upheld, and members no longer see the message."""
  HIDDEN

  """It awaits review."""
  OPEN
}

"""One person's meetings in one batch that no rate covers."""
type MissingRate {
  """The batch."""
  batch: Named!

  """The day of the first, from which a rate is needed."""
  firstDay: Date!

  """How many meetings wait."""
  meetings: Int!

  """The student or the teacher."""
  person: Named!
}

"""Those with meetings that no rate covers."""
type MissingRates {
  """The first 200, by name."""
  nodes: [MissingRate!]!

  """How many there are."""
  totalCount: Int!
}

"""The summaries that one teacher has yet to hand in, or to correct."""
type MissingSummaries {
  """
  False once the teacher is deactivated, when only an admin can write them.
  """
  active: Boolean!

  """How many are PENDING or DRAFT."""
  count: Int!

  """When the earliest of their meetings began."""
  oldestStart: DateTime!

  """How many of those are overdue."""
  overdueCount: Int!

  """How many are REJECTED. They are not in \`count\`."""
  rejectedCount: Int!

  """
  Since when the teacher has been reminded of every one of them. Null while one was never asked for.
  """
  remindedAt: DateTime

  """Who owes them."""
  teacher: Person!
}

"""
An amount in one currency. Amounts are never converted, or added across currencies.
"""
type Money {
  """With the currency's own digits."""
  amount: Decimal!

  """A three-letter code of ISO 4217."""
  currency: String!
}

"""A person or a batch, by name."""
type MoneyChoice {
  """The person's or the batch's."""
  id: ID!

  """Their name."""
  name: String!

  """The names of the other people whom a payer pays for."""
  paysFor: String
}

"""What those who manage money choose among."""
enum MoneyChoiceKind {
  """Every batch."""
  BATCH

  """Those who pay for a student, or have an invoice or a payment."""
  PAYER

  """Those who can have a fee."""
  STUDENT

  """Those who can have pay."""
  TEACHER
}

"""A line of an invoice or a pay statement."""
type MoneyLine {
  """
  Rounded once, half away from zero. Below zero for a discount or a correction downwards.
  """
  amount: Money!

  """The day that it counts on."""
  day: Date!

  """What it is for."""
  description: String!

  """Whether it is the difference from a line of an earlier document."""
  isCorrection: Boolean!

  """The meeting behind it."""
  meetingId: ID

  """The meeting's minutes."""
  minutes: Int

  """The summary behind it. Null in a preview."""
  summaryId: ID
}

"""How the school bills and pays."""
type MoneySettings {
  """The school's postal address, for invoices."""
  address: String

  """
  No meeting or month before this day is billed or paid. Without it, each rate counts from its own first day.
  """
  billFrom: Date

  """
  Whether a cancellation for a student's reason, with less than the school's notice, is charged.
  """
  chargeLateCancellations: Boolean!

  """Bank details or other instructions, for invoices."""
  howToPay: String

  """
  Changes with each new logo. GET, PUT or DELETE the picture at \`/api/money/logo\`.
  """
  logoId: ID

  """Whether the teacher is paid for such a cancellation."""
  payLateCancellations: Boolean!

  """How many days after its issue an invoice is due."""
  paymentDays: Int!

  """The school's tax number, for invoices."""
  taxNumber: String

  """The tax on an invoice's sum, in percent."""
  taxPercent: Decimal!
}

"""
A change to how the school bills and pays. Null clears a text or the day.
"""
input MoneySettingsInput {
  """The school's postal address."""
  address: String

  """No meeting or month before this day is billed or paid."""
  billFrom: Date

  """On in a new school."""
  chargeLateCancellations: Boolean

  """Bank details or other instructions."""
  howToPay: String

  """On in a new school."""
  payLateCancellations: Boolean

  """From 0 to 365."""
  paymentDays: Int

  """The school's tax number."""
  taxNumber: String

  """From 0 to 100, with up to 3 decimals."""
  taxPercent: Decimal
}

"""One mutation for each business action, named noun first."""
type Mutation {
  """
  Reports an absence from each of a student's meetings on these days that has not started. A meeting that is booked or moved into them later gets one too, and is not cancelled. A coordinator reports for their own batches only.
  """
  absencePeriodReport(
    """Who, when and why."""
    input: AbsencePeriodInput!
  ): AbsencePeriod!

  """
  Takes back a range of days, and its absences from meetings that have not started.
  """
  absencePeriodWithdraw(
    """The range."""
    id: ID!
  ): Deletion!

  """
  Says that a student will miss a meeting that has not started. For the student, their guardian, the batch's coordinator or an admin. A meeting that has no other student is cancelled with the same reason.
  """
  absenceReport(
    """The meeting."""
    meetingId: ID!

    """
    Up to 4,000 characters, for the teacher and the coordinator. Required where the reason needs one.
    """
    note: String

    """A reason whose party is STUDENT."""
    reasonId: ID!

    """Who will miss it."""
    studentId: ID!
  ): Absence!

  """
  Takes an absence back, until its meeting starts. A meeting that it cancelled is restored if the teacher is still free; the message says whether it was.
  """
  absenceWithdraw(
    """The absence."""
    id: ID!
  ): Deletion!

  """
  Creates a token that acts as the viewer, with whatever roles they have when it is used. A token cannot call this.
  """
  apiTokenCreate(
    """When it stops working. Leave it out for never."""
    expiresAt: DateTime

    """What it is for."""
    name: String!

    """Refuses every change made with it."""
    readOnly: Boolean! = false
  ): NewApiToken!

  """
  Ends a token at once, closes its sockets and answers its id. An admin may revoke anyone's.
  """
  apiTokenRevoke(
    """The token."""
    id: ID!
  ): ID!

  """
  Says whether the viewer is using the app. They get no push for 90 seconds after saying so. Answers \`active\`.
  """
  attentionSignal(
    """False ends that time early."""
    active: Boolean!
  ): Boolean!

  """
  Replaces the teacher's weekly hours, read in the teacher's own zone. An empty list means no hours are stated.
  """
  availabilitySet(
    """
    Up to 168, each of 15 to 1,440 minutes. They may touch, overlap and cross midnight.
    """
    slots: [SlotInput!]!

    """The teacher."""
    teacherId: ID!
  ): [Slot!]!

  """Adds a batch. A coordinator must be among its coordinators."""
  batchCreate(
    """Its name, people and dates."""
    input: BatchCreateInput!
  ): Batch!

  """
  Deletes a batch and its enrolments. One that has classes is archived instead.
  """
  batchDelete(
    """The batch."""
    id: ID!
  ): Deletion!

  """
  Enrols students in a batch. One who is already in it on those days is a CONFLICT.
  """
  batchEnrol(
    """The batch."""
    id: ID!

    """Who joins, and when."""
    input: EnrolInput!
  ): Batch!

  """
  Finds or starts the group that follows a batch's students, teachers and coordinators. An admin who opens it joins it.
  """
  batchGroupOpen(
    """A batch that the viewer manages."""
    batchId: ID!
  ): Thread!

  """Changes, archives or restores a batch."""
  batchUpdate(
    """The batch."""
    id: ID!

    """What changes."""
    input: BatchUpdateInput!
  ): Batch!

  """Sets the accent colour. For admins."""
  brandUpdate(
    """
    An opaque CSS colour, such as #0f766e. Null brings back Classwire's own.
    """
    accent: String
  ): Brand!

  """
  Makes the viewer's private iCalendar address, in place of any earlier one. It is shown only here. Not for tokens.
  """
  calendarFeedCreate: String!

  """Stops the viewer's iCalendar address from working. Always true."""
  calendarFeedRevoke: Boolean!

  """Deletes a chapter, or archives it where a summary uses it."""
  chapterDelete(
    """The chapter."""
    id: ID!
  ): Deletion!

  """Changes, archives or restores a chapter."""
  chapterUpdate(
    """The chapter."""
    id: ID!

    """What changes."""
    input: ChapterUpdateInput!
  ): Chapter!

  """Adds chapters to the end of a subject."""
  chaptersAdd(
    """In order."""
    chapters: [ChapterInput!]!

    """The subject."""
    subjectId: ID!
  ): Subject!

  """Puts a subject's chapters in a new order."""
  chaptersReorder(
    """
    Each of its chapters once, archived ones too. Anything else is a CONFLICT.
    """
    chapterIds: [ID!]!

    """The subject."""
    subjectId: ID!
  ): Subject!

  """
  Adds a class with all its meetings. If the teacher is busy at any of them, it is a CONFLICT and nothing is added.
  """
  classCreate(
    """Who meets, and when."""
    input: ClassCreateInput!
  ): Class!

  """
  Deletes a class and its meetings. One that has met is archived instead, and loses only its upcoming meetings.
  """
  classDelete(
    """The class."""
    id: ID!
  ): Deletion!

  """
  Changes a class. A new teacher or new times leave alone the meetings that have started, are cancelled or were changed
  one by one, and add none in their place that week. The name, subjects, link and details change on every meeting.
  """
  classUpdate(
    """The class."""
    id: ID!

    """What changes."""
    input: ClassUpdateInput!
  ): Class!

  """
  Finds the direct thread with a contact, or starts it. A pair has only one.
  """
  directThreadOpen(
    """The contact."""
    personId: ID!
  ): Thread!

  """
  Mails a link that makes an address the viewer's, and proves it. Not for tokens. Answers a message fit to show.
  """
  emailConfirmationSend(
    """The viewer's password."""
    currentPassword: String!

    """A new address, or the present one."""
    email: String!
  ): String!

  """
  Takes back an enrolment that was a mistake. Once the student has attendance, give it a last day instead.
  """
  enrolmentDelete(
    """The enrolment."""
    id: ID!
  ): Batch!

  """Changes the days on which a student is in a batch."""
  enrolmentUpdate(
    """The enrolment."""
    id: ID!

    """What changes."""
    input: EnrolmentUpdateInput!
  ): Enrolment!

  """
  Queues the failed mail that \`Outbox.retriable\` counts, to each person's present address. For admins.
  """
  failedMailRetry: Outbox!

  """
  Adds people to a group. They can read its history, and start with nothing unread.
  """
  groupAddMembers(
    """Contacts of the viewer."""
    memberIds: [ID!]!

    """The group."""
    threadId: ID!
  ): Thread!

  """Starts a group with the viewer in it."""
  groupCreate(
    """
    The others, all of them contacts of the viewer. A group holds up to 2,000.
    """
    memberIds: [ID!]!

    """What to call it."""
    name: String!
  ): Thread!

  """Takes the viewer out of a group, and returns its id."""
  groupLeave(
    """The group."""
    threadId: ID!
  ): ID!

  """Ends someone's access to a group at once."""
  groupRemoveMember(
    """The member."""
    personId: ID!

    """The group."""
    threadId: ID!
  ): Thread!

  """
  Renames a group. A batch's group takes the batch's name, and cannot be renamed.
  """
  groupRename(
    """Its new name."""
    name: String!

    """The group."""
    threadId: ID!
  ): Thread!

  """
  Links whoever has the address, as \`guardianLink\` does, and first adds them where nobody has it.
  """
  guardianAdd(
    """Who the guardian is."""
    input: GuardianInput!

    """The student."""
    studentId: ID!
  ): Guardianship!

  """
  Makes someone a student's guardian, or changes whether they pay. Only an admin links a member of staff. An unproven registration loses its password and logins.
  """
  guardianLink(
    """Anyone but a student."""
    guardianId: ID!

    """True takes over from whoever paid before. Left out, nothing changes."""
    pays: Boolean

    """The student, who has at most 4 guardians."""
    studentId: ID!
  ): Guardianship!

  """
  Ends a guardian's access to one student at once. With their last ward they lose the role.
  """
  guardianUnlink(
    """The guardianship."""
    id: ID!
  ): Deletion!

  """Sends or discards the mail that a restore held back."""
  heldMailSettle(
    """False discards it."""
    send: Boolean!
  ): Outbox!

  """
  Cancels every meeting on up to 100 days, counted in each class's zone, but for those that were missed or have a summary begun.
  """
  holidayCancel(
    """The days, the batches and the reason."""
    input: HolidayInput!
  ): HolidayCount!

  """
  Keeps a holiday, and cancels its meetings as \`holidayCancel\` does. A series that is booked later leaves its days out.
  """
  holidayCreate(
    """
    Left out, it is the whole school for an admin, and their own batches for a coordinator.
    """
    batchIds: [ID!]

    """The first day."""
    from: Date!

    """What it is called. Shown on each meeting that it cancels."""
    name: String!

    """As for \`holidayCancel\`."""
    startedMeetingIds: [ID!]

    """The last day, at most 2 years later."""
    until: Date!
  ): Holiday!

  """Removes a holiday."""
  holidayDelete(
    """The holiday."""
    id: ID!

    """
    Also brings back the upcoming meetings that it cancelled, or that classes left out for it.
    """
    restore: Boolean
  ): HolidayRemoval!

  """
  Hands in one's own or a ward's homework, or replaces what was handed in until it is returned. It needs a text or a file. A locked period does not stop it.
  """
  homeworkHandIn(
    """
    Up to 10, in order, each uploaded to \`POST /api/homework/files\` or handed in before. Left out, the earlier files stay.
    """
    fileIds: [ID!]

    """Whose work it is."""
    studentId: ID!

    """The summary that set the homework."""
    summaryId: ID!

    """
    Up to 4,000 characters. Left out, the earlier text stays; null removes it.
    """
    text: String
  ): HandIn!

  """
  Returns a hand-in, as the meeting's teacher or an admin. Returning it again corrects the feedback and the mark.
  """
  homeworkReturn(
    """What the student and their guardians will read. It cannot be blank."""
    feedback: String!

    """The hand-in."""
    id: ID!

    """
    Up to 20 characters, such as 8/10. Left out, an earlier mark stays; null removes it.
    """
    mark: String

    """The version that was looked at. If given, any other is a CONFLICT."""
    version: Int
  ): HandIn!

  """
  Gives a draft the next number and a due date. A draft whose lines are no longer owed as they stand is a CONFLICT.
  """
  invoiceIssue(
    """The draft."""
    id: ID!
  ): Invoice!

  """
  Makes a credit note for the whole invoice. Its lines can be billed again, and what was paid on it becomes credit.
  """
  invoiceVoid(
    """The invoice."""
    id: ID!

    """Shown on the credit note."""
    reason: String!
  ): Invoice!

  """
  Brings the drafts up to date with all that is unbilled through that day, and answers them.
  """
  invoicesDraft(
    """The last day to bill."""
    through: Date!
  ): [Invoice!]!

  """
  Issues each that can be issued, in the order given, and says of each other why not.
  """
  invoicesIssue(
    """Up to 200 drafts."""
    ids: [ID!]!
  ): [InvoiceIssueOutcome!]!

  """
  Approves someone else's leave. It cancels nothing: its meetings join \`meetingsNeedingCover\`.
  """
  leaveApprove(
    """The leave."""
    id: ID!
  ): Leave!

  """Declines someone else's request."""
  leaveDecline(
    """The leave."""
    id: ID!

    """Why, for the teacher."""
    note: String
  ): Leave!

  """
  Asks for leave. What a coordinator or an admin enters for someone else is approved at once.
  """
  leaveRequest(
    """
    Until when, at most 2 years later. It may not overlap their other leave.
    """
    end: DateTime!

    """Seen only by the teacher, coordinators and admins."""
    note: String

    """The id of one of a teacher's \`reasons\`."""
    reasonId: ID!

    """From when."""
    start: DateTime!

    """Who will be away."""
    teacherId: ID!
  ): Leave!

  """
  Covers, moves or cancels meetings of an approved leave: all of them or none, with one notification for each person.
  """
  leaveSettle(
    """The leave."""
    id: ID!

    """
    For the teachers and families. They are told of planned leave, and never its own reason.
    """
    note: String

    """What happens to each meeting, up to 100."""
    steps: [LeaveStepInput!]!
  ): Leave!

  """
  Takes back a request or approved leave. What was arranged for its meetings stays.
  """
  leaveWithdraw(
    """The leave."""
    id: ID!
  ): Leave!

  """
  Adds a line, such as a registration fee or a discount, to the next invoice or pay statement.
  """
  manualLineAdd(
    """The line."""
    input: ManualLineInput!
  ): ManualLine!

  """Removes a manual line that is on no document yet."""
  manualLineDelete(
    """The line."""
    id: ID!
  ): Deletion!

  """Gives one meeting to a substitute, or back to the class's teacher."""
  meetingAssignTeacher(
    """The meeting."""
    id: ID!

    """Why, for the mail."""
    note: String

    """A teacher who is free then."""
    teacherId: ID!
  ): Meeting!

  """
  Adds a meeting to a class in place of one that was cancelled or missed, and answers the new one.
  """
  meetingBookMakeUp(
    """The meeting to make up for."""
    id: ID!

    """How long it lasts; as long as the other if left out."""
    minutes: Int

    """Anything to add to the mail."""
    note: String

    """When the make-up starts."""
    start: DateTime!

    """Who teaches it; the class's teacher if left out."""
    teacherId: ID
  ): Meeting!

  """
  Cancels one meeting and frees its time. Refused once its summary is submitted, and to its teacher once it has started.
  """
  meetingCancel(
    """The meeting."""
    id: ID!

    """Shown to everyone who sees the meeting. The reason Other needs one."""
    note: String

    """The id of one of \`reasons\`."""
    reasonId: ID!
  ): Meeting!

  """
  Records that the teacher did not come. The meeting then needs no summary.
  """
  meetingMarkTeacherNoShow(
    """A meeting that has started."""
    id: ID!

    """Shown to everyone who sees the meeting."""
    note: String

    """The id of one of \`reasons\`, if it is known."""
    reasonId: ID
  ): Meeting!

  """
  Moves one meeting, which keeps its id. Refused once its summary is submitted, and to its teacher once it has started.
  """
  meetingReschedule(
    """The meeting."""
    id: ID!

    """
    Its new length, if that changes too. Its teacher cannot make it longer.
    """
    minutes: Int

    """Shown to everyone who sees the meeting. The reason Other needs one."""
    note: String

    """The id of one of \`reasons\`."""
    reasonId: ID!

    """Its new start."""
    start: DateTime!
  ): Meeting!

  """
  Undoes a cancellation or a teacher's no-show, if the teacher is free and there is no make-up. A cancelled meeting takes
  the time and the teacher that its class now has for it, and is a CONFLICT if the class no longer meets then.
  """
  meetingRestore(
    """The meeting."""
    id: ID!

    """Why, for the mail."""
    note: String
  ): Meeting!

  """
  Erases the text and the files of one's own message. Its place in the thread stays.
  """
  messageDelete(
    """The message."""
    id: ID!
  ): Message!

  """Replaces the text of one's own message."""
  messageEdit(
    """The message."""
    id: ID!

    """Its new text."""
    text: String!
  ): Message!

  """
  For admins: takes a message from its thread's members, keeps the original, and settles its reports.
  """
  messageHide(
    """A reported message, or one in a reviewable thread."""
    id: ID!
  ): ReviewedMessage!

  """
  Asks the admins to look at someone else's message, and returns its id. Its sender is not told.
  """
  messageReport(
    """The message."""
    id: ID!

    """What is wrong with it."""
    reason: String
  ): ID!

  """For admins: settles a report and leaves its message as it is."""
  messageReportDismiss(
    """The report."""
    id: ID!
  ): MessageReport!

  """
  For admins: hides a report's message, as \`messageHide\` does, but is refused where the report is already settled.
  """
  messageReportUphold(
    """The report."""
    id: ID!
  ): MessageReport!

  """
  Posts a message. It is safe to repeat: the same \`id\` again returns the first message and posts nothing.
  """
  messageSend(
    """A single file. Given with \`attachmentIds\`, it comes first."""
    attachmentId: ID

    """
    Up to 10 files that the viewer has uploaded for this thread, with \`POST /api/services/chat/attachments\`.
    """
    attachmentIds: [ID!]

    """A UUID that the sender makes up."""
    id: ID!

    """The message of the same thread that this one answers."""
    replyToId: ID

    """Up to 4,000 characters. It may be empty only beside an attachment."""
    text: String!

    """A thread that the viewer is in."""
    threadId: ID!
  ): Message!

  """
  Changes how the school bills and pays. What is left out stays as it is.
  """
  moneySettingsUpdate(
    """What changes."""
    input: MoneySettingsInput!
  ): MoneySettings!

  """Changes how and when the viewer is notified."""
  notificationSettingsUpdate(
    """What is left out stays as it is."""
    input: NotificationSettingsInput!
  ): NotificationSettings!

  """
  Marks these read, or all without ids. Answers how many are still unread.
  """
  notificationsRead(
    """At most 200. Those that are not the viewer's are passed over."""
    ids: [ID!]
  ): Int!

  """
  Changes the viewer's password and ends their other logins. Not for tokens. Answers a message fit to show.
  """
  passwordChange(
    """The one in use."""
    currentPassword: String!

    """10 to 256 characters."""
    newPassword: String!
  ): String!

  """
  Ends a pause and tries the waiting mail now. It pauses again if the mail server still refuses. For admins.
  """
  pausedMailResume: Outbox!

  """
  Closes a run over all that is not yet on a statement through that day, and answers the new statements.
  """
  payRunClose(
    """The last day to pay."""
    through: Date!
  ): [PayStatement!]!

  """Records that statements were paid."""
  payStatementsMarkPaid(
    """Up to 200 statements."""
    ids: [ID!]!

    """The day of payment. Null takes the mark back."""
    paidOn: Date
  ): [PayStatement!]!

  """
  Pays the named invoice first, then the oldest; the rest is credit. The caller makes the id, so a retry records nothing twice.
  """
  paymentRecord(
    """Above zero."""
    amount: Decimal!

    """A three-letter code of ISO 4217."""
    currency: String!

    """Made by the caller, as a UUID."""
    id: ID!

    """The invoice to pay first."""
    invoiceId: ID

    """Such as a bank reference. The payer sees it."""
    note: String

    """The day that the money moved."""
    paidOn: Date!

    """The payer."""
    payerId: ID!
  ): Payment!

  """
  Cancels a payment or refund that was entered by mistake. It stays listed, and counts for nothing.
  """
  paymentReverse(
    """The payment."""
    id: ID!

    """The payer sees it."""
    reason: String!
  ): Payment!

  """
  Stops every change to the meetings and summaries up to a day, so that their figures are final.
  """
  periodLock(
    """The last day to lock. It must be over."""
    through: Date!

    """
    Confirms how many summaries stay unapproved. If there are more, nothing is locked: CONFLICT.
    """
    unapprovedCount: Int = 0
  ): School!

  """Opens locked days again. Only a Root_admin may."""
  periodUnlock(
    """The first day to open. Without it, every day is opened."""
    from: Date
  ): School!

  """
  Sets the viewer's \`lastActivity\`, and returns the server's time. The app calls it once a minute while visible.
  """
  presenceSignal: DateTime!

  """
  Sends the viewer's pushes to this browser until the login ends. Past 10 browsers, the oldest is dropped. Not for tokens.
  """
  pushSubscribe(
    """What the browser's push manager gave."""
    input: PushSubscriptionInput!
  ): PushState!

  """Stops this login's pushes. Not for tokens."""
  pushUnsubscribe: PushState!

  """
  Removes a rate that was a mistake. Documents that used it stand, and the next ones carry the difference.
  """
  rateDelete(
    """The rate."""
    id: ID!
  ): Deletion!

  """
  Starts a rate on a day. A second one for the same people from the same day corrects the first.
  """
  rateSet(
    """The rate."""
    input: RateInput!
  ): Rate!

  """
  Replaces the viewer's recovery codes, and gives the new ones, this once.
  """
  recoveryCodesRenew(
    """Shows that the owner is asking."""
    proof: OwnerProofInput!
  ): [String!]!

  """
  Records credit that was given back. The caller makes the id, so a retry records nothing twice.
  """
  refundRecord(
    """Above zero."""
    amount: Decimal!

    """A three-letter code of ISO 4217."""
    currency: String!

    """Made by the caller, as a UUID."""
    id: ID!

    """Such as a bank reference. The payer sees it."""
    note: String

    """The day that the money moved."""
    paidOn: Date!

    """The payer."""
    payerId: ID!
  ): Payment!

  """
  For admins: adds an adult to a paused group, so that its students can write again.
  """
  reviewedGroupAddAdult(
    """An active member of staff, who may be the viewer."""
    personId: ID!

    """The group."""
    threadId: ID!
  ): ReviewedThread!

  """For admins: makes a group that a student has been in read-only."""
  reviewedGroupClose(
    """The group."""
    threadId: ID!
  ): ReviewedThread!

  """For admins: lets the members of a closed group write again."""
  reviewedGroupReopen(
    """The group."""
    threadId: ID!
  ): ReviewedThread!

  """Changes the school's settings."""
  schoolUpdate(
    """What changes."""
    input: SchoolUpdateInput!
  ): School!

  """
  Turns the second step on, signs out the viewer's other devices, and gives the recovery codes, this once.
  """
  secondStepConfirm(
    """What the app shows for the new secret."""
    code: String!
  ): [String!]!

  """
  Makes a secret for an authenticator app. Nothing changes until \`secondStepConfirm\`. Not for tokens.
  """
  secondStepStart(
    """Shows that the owner is asking."""
    proof: OwnerProofInput!
  ): SecondStepSetup!

  """
  Turns the viewer's second step off, unless the school requires it. Answers with a message to show.
  """
  secondStepTurnOff(
    """Shows that the owner is asking."""
    proof: OwnerProofInput!
  ): String!

  """Adds a subject."""
  subjectCreate(
    """Its name, and perhaps its chapters."""
    input: SubjectCreateInput!
  ): Subject!

  """
  Deletes a subject and its chapters, or archives it where a class or a summary uses it.
  """
  subjectDelete(
    """The subject."""
    id: ID!
  ): Deletion!

  """Renames, archives or restores a subject."""
  subjectUpdate(
    """The subject."""
    id: ID!

    """What changes."""
    input: SubjectUpdateInput!
  ): Subject!

  """
  Approves a SUBMITTED or REVIEWED summary, which then counts in reports and shows to its students.
  """
  summaryApprove(
    """The summary."""
    id: ID!

    """The version last seen. Any other is a CONFLICT."""
    version: Int!
  ): Summary!

  """
  Approves each summary that can be approved. The results are in the order given.
  """
  summaryApproveMany(
    """1 to 200, each once."""
    summaries: [SummaryVersionInput!]!
  ): [SummaryApproval!]!

  """
  Rejects a SUBMITTED or REVIEWED summary. An admin also reopens an APPROVED one this way.
  """
  summaryReject(
    """Why. It cannot be blank."""
    comment: String!

    """The summary."""
    id: ID!

    """The version last seen. Any other is a CONFLICT."""
    version: Int!
  ): Summary!

  """
  Reminds a teacher, by mail and on screen, of the PENDING, DRAFT and REJECTED summaries that the viewer oversees. It leaves out those that anyone asked for in the last hour, and is a CONFLICT if that leaves none.
  """
  summaryRemind(
    """The teacher."""
    teacherId: ID!
  ): SummaryReminder!

  """
  Marks a SUBMITTED summary as REVIEWED. Approval does not need this step.
  """
  summaryReview(
    """The summary."""
    id: ID!

    """The version last seen. Any other is a CONFLICT."""
    version: Int!
  ): Summary!

  """
  Stores unfinished work on a PENDING, DRAFT or REJECTED summary, which becomes a DRAFT.
  """
  summarySaveDraft(
    """The summary."""
    id: ID!

    """What has been written so far."""
    input: SummaryDraftInput!

    """The version last seen. Any other is a CONFLICT."""
    version: Int!
  ): Summary!

  """Returns a SUBMITTED or REVIEWED summary to its teacher as a DRAFT."""
  summarySendBack(
    """What to change. It cannot be blank."""
    comment: String!

    """The summary."""
    id: ID!

    """The version last seen. Any other is a CONFLICT."""
    version: Int!
  ): Summary!

  """
  Hands in a PENDING, DRAFT or REJECTED summary. Its meeting becomes COMPLETED, or STUDENT_NO_SHOW if nobody came.
  """
  summarySubmit(
    """The summary."""
    id: ID!

    """The finished summary."""
    input: SummaryInput!

    """The version last seen. Any other is a CONFLICT."""
    version: Int!
  ): Summary!

  """
  Replaces the subjects that a teacher is offered for, besides those of their classes.
  """
  teacherSubjectsSet(
    """Up to 200."""
    subjectIds: [ID!]!

    """The teacher."""
    teacherId: ID!
  ): Availability!

  """
  Sends a mail to the viewer's own address, past the queue. If it is taken, a pause ends. For admins.
  """
  testMailSend: TestMail!

  """Records how far the viewer has read. The mark never moves back."""
  threadMarkSeen(
    """The last message read."""
    seq: Int!

    """The thread."""
    threadId: ID!
  ): Thread!

  """
  Keeps a thread out of the viewer's unread total and notifications, or lets it back in.
  """
  threadMute(
    """False to unmute."""
    muted: Boolean! = true

    """The thread."""
    threadId: ID!
  ): Thread!

  """
  Tells a thread that the viewer is typing, and returns its id. Repeat it every few seconds while they are.
  """
  typingSignal(
    """The thread."""
    threadId: ID!
  ): ID!

  """Gives a guest their first roles."""
  userAdmit(
    """The guest."""
    id: ID!

    """
    Where the address is unproven, clears the registrant's password and mails an invitation to it.
    """
    invite: Boolean = false

    """At least one, other than Guest."""
    roles: [Role!]!
  ): User!

  """
  Erases someone's name, contact details, picture, mail, messages and files for good. The figures stay.
  """
  userAnonymise(
    """The person."""
    id: ID!
  ): User!

  """
  Removes a picture. To set one, PUT its bytes to \`/api/users/{id}/avatar\`.
  """
  userAvatarRemove(
    """The person."""
    id: ID!
  ): User!

  """
  Adds a person. A guest who registered with the address and never proved it loses the account to them.
  """
  userCreate(
    """Who they are."""
    input: UserCreateInput!
  ): User!

  """
  Stops someone from signing in, and revokes their logins, tokens and calendar feed. A student leaves their batches. Their history stays.
  """
  userDeactivate(
    """The person."""
    id: ID!

    """A student's last day in their batches; today if left out."""
    lastDay: Date
  ): User!

  """
  Deletes someone, or deactivates them where batches, classes or messages refer to them.
  """
  userDelete(
    """The person."""
    id: ID!
  ): Deletion!

  """
  Makes a one-time invitation link to hand over, for an account that has never been used, or, where the school has no mail server, whose password was cleared. For admins.
  """
  userInvitationLinkCreate(
    """The person."""
    id: ID!
  ): String!

  """
  Mails an invitation. An unproven registration loses its password and logins.
  """
  userInvite(
    """The person."""
    id: ID!
  ): User!

  """Mails a link with which the person chooses a new password."""
  userPasswordResetSend(
    """The person."""
    id: ID!
  ): User!

  """Lets someone sign in again."""
  userReactivate(
    """The person."""
    id: ID!
  ): User!

  """
  Removes the second step of someone who has lost it, and signs them out. For admins. Answers with a message to show.
  """
  userSecondStepRemove(
    """The person."""
    id: ID!
  ): String!

  """
  Unlinks one's own account at the provider or, for an admin, someone else's. Answers with a message to show.
  """
  userSignOnUnlink(
    """The person."""
    id: ID!
  ): String!

  """Changes the viewer's own profile, or someone whom the viewer manages."""
  userUpdate(
    """The person."""
    id: ID!

    """What changes."""
    input: UserUpdateInput!
  ): User!

  """
  Registers an address, to which events are then posted as Standard Webhooks 1.0 describes.
  """
  webhookCreate(
    """What it is for."""
    description: String

    """
    Any of summary.submitted, summary.approved, summary.rejected, meeting.changed, meeting.cancelled, absence.reported,
    user.created, enrolment.changed, invoice.issued and invoice.paid.
    """
    events: [String!]!

    """A public https address."""
    url: String!
  ): CreatedWebhook!

  """Deletes a webhook with its deliveries, and answers its id."""
  webhookDelete(
    """The webhook."""
    id: ID!
  ): ID!

  """
  Queues a delivery again, with the same id and body, whatever became of it.
  """
  webhookDeliveryResend(
    """The delivery."""
    id: ID!
  ): WebhookDelivery!

  """Stops the calls. Events are still queued."""
  webhookPause(
    """The webhook."""
    id: ID!
  ): Webhook!

  """Queues every failed delivery again."""
  webhookResendFailed(
    """The webhook."""
    id: ID!
  ): Webhook!

  """Ends a pause, whatever its reason."""
  webhookResume(
    """Sends nothing of what is waiting."""
    discardWaiting: Boolean! = false

    """The webhook."""
    id: ID!
  ): Webhook!

  """
  Makes a new secret. For a day, each call is signed with the last one too.
  """
  webhookRotateSecret(
    """The webhook."""
    id: ID!
  ): CreatedWebhook!

  """
  Posts a \`webhook.test\` event once, also while paused, and waits for the answer.
  """
  webhookTest(
    """The webhook."""
    id: ID!
  ): WebhookDelivery!

  """Changes what is given."""
  webhookUpdate(
    """Null clears it."""
    description: String

    """Replaces the list."""
    events: [String!]

    """The webhook."""
    id: ID!

    """Deliveries that are waiting go to the new address."""
    url: String
  ): Webhook!
}

"""
A batch, subject or person as a report names it, to a reader who may not be allowed to open it.
"""
type Named {
  """The id of the batch, subject or person."""
  id: ID!

  """As it is called now."""
  name: String!
}

"""A token that has just been made."""
type NewApiToken {
  """Revoke it by this."""
  id: ID!

  """
  Only its hash is kept, so copy it now. It goes after \`Bearer\` in the Authorization header, or in a socket's \`connectionParams.authorization\`.
  """
  secret: String!
}

"""An entry under a person's bell."""
type Notification {
  """When it was made, or last renewed."""
  at: DateTime!

  """Its id."""
  id: ID!

  """Such as CLASS_SOON. More kinds may be added."""
  kind: String!

  """A path in the web app."""
  link: String!

  """Whether it was marked read, or its subject has been dealt with."""
  read: Boolean!

  """What happened, in a line."""
  title: String!
}

"""The channels for one kind of notification."""
type NotificationChoice {
  """Such as CLASS_SOON."""
  kind: String!

  """The kind in words."""
  label: String!

  """Null where this kind is never mailed."""
  mail: Boolean

  """Its mail cannot be turned off."""
  mailRequired: Boolean!

  """Null where this kind is never pushed."""
  push: Boolean
}

"""
The channels for one kind of notification. One that is left out stays as it is.
"""
input NotificationChoiceInput {
  """As in \`NotificationChoice.kind\`."""
  kind: String!

  """Whether to mail it."""
  mail: Boolean

  """Whether to push it."""
  push: Boolean
}

"""A page of notifications."""
type NotificationConnection {
  """Newest first."""
  nodes: [Notification!]!

  """How to get the next page."""
  pageInfo: PageInfo!

  """How many there are on all pages."""
  totalCount: Int!
}

"""What \`notificationEvents\` sends."""
union NotificationEvent = NotificationsChanged | Reset | Synced

"""How and when a person is notified."""
type NotificationSettings {
  """One for each kind that their roles can get."""
  choices: [NotificationChoice!]!

  """Null where they have none."""
  quietHours: QuietHours

  """How long before a class its reminder comes."""
  reminderMinutes: Int!
}

"""Changes to how and when a person is notified."""
input NotificationSettingsInput {
  """Only the kinds that change."""
  choices: [NotificationChoiceInput!]

  """Null turns them off."""
  quietHours: QuietHoursInput

  """From 10 to 1,440."""
  reminderMinutes: Int
}

"""Some of the viewer's notifications were added, read or removed."""
type NotificationsChanged implements LiveEvent {
  """Subscribe with this as \`after\` to go on from here."""
  cursor: Cursor!

  """How many are now unread."""
  unread: Int!
}

"""
What one teacher has earned in one currency, and is on no statement yet.
"""
type OpenPay {
  """By day."""
  lines: [MoneyLine!]!

  """The teacher."""
  teacher: Person!

  """The sum of the lines."""
  total: Money!
}

"""The mail that has not been delivered."""
type Outbox {
  """How many of the last year's were refused or given up."""
  failed: Int!

  """How many a restore held back."""
  held: Int!

  """What went wrong last with one of them."""
  lastFailure: String

  """Set while the mail server takes no mail at all."""
  pause: MailPause

  """How many mails wait to be sent."""
  queued: Int!

  """
  How many of those can be retried: the last 14 days', but for password resets and address confirmations.
  """
  retriable: Int!

  """Without a mail server, mail is written to the server's console."""
  smtpConfigured: Boolean!
}

"""
Whichever of the two the account has. One with neither must have signed in within 15 minutes.
"""
input OwnerProofInput {
  """From their authenticator app, or a recovery code."""
  code: String

  """The viewer's password."""
  currentPassword: String
}

"""Where a page ends."""
type PageInfo {
  """Pass it as \`after\` to get the next page. Null for an empty page."""
  endCursor: String

  """Whether more rows follow."""
  hasNextPage: Boolean!
}

"""What one teacher is owed by one pay run, in one currency."""
type PayStatement {
  """When its run was closed."""
  closedAt: DateTime!

  """Never changes."""
  id: ID!

  """By day."""
  lines: [MoneyLine!]!

  """The day that it was paid."""
  paidOn: Date

  """The teacher."""
  teacher: Person!

  """Their name as the statement has it."""
  teacherName: String!

  """The last day that it pays."""
  through: Date!

  """The sum of the lines."""
  total: Money!
}

"""A page of pay statements."""
type PayStatementConnection {
  """This page's rows."""
  nodes: [PayStatement!]!

  """How to ask for the next page."""
  pageInfo: PageInfo!

  """The rows of all pages."""
  totalCount: Int!
}

"""Money that a payer paid, or was given back."""
type Payment {
  """Below zero for a refund."""
  amount: Money!

  """As the caller made it."""
  id: ID!

  """The invoice that it pays first."""
  invoiceId: ID

  """Such as a bank reference."""
  note: String

  """The day that the money moved."""
  paidOn: Date!

  """Whose account it is on."""
  payer: Person!

  """Why it was reversed."""
  reversalReason: String

  """The day that it was reversed."""
  reversedOn: Date
}

"""A page of payments."""
type PaymentConnection {
  """This page's rows."""
  nodes: [Payment!]!

  """How to ask for the next page."""
  pageInfo: PageInfo!

  """The rows of all pages."""
  totalCount: Int!
}

"""
Two dates, or a year and a month, or an ISO year and week. Days are cut in the school's time zone.
"""
input PeriodInput {
  """The first day."""
  from: Date

  """1 to 12."""
  month: Int

  """The last day, which is included."""
  until: Date

  """1 to 53."""
  week: Int

  """With \`month\`, the calendar year; with \`week\`, the ISO year."""
  year: Int
}

"""The summaries that a lock would leave unapproved, and so unpaid."""
type PeriodLockPreview {
  """The earliest 200 of their meetings."""
  unapproved: [LoggedMeeting!]!

  """How many there are."""
  unapprovedCount: Int!

  """Their minutes together."""
  unapprovedMinutes: Int!
}

"""Something that a role allows."""
enum Permission {
  """See reported absences."""
  ABSENCE_READ

  """Report and withdraw absences."""
  ABSENCE_REPORT

  """Make API tokens and use the explorer."""
  API_TOKENS

  """
  Set hours and subjects, and ask for leave: for any teacher, or for oneself.
  """
  AVAILABILITY_MANAGE

  """See teachers' hours and approved leave: everyone's, or one's own."""
  AVAILABILITY_SEE

  """Download a backup."""
  BACKUP_DOWNLOAD

  """Use the chat."""
  CHAT

  """Review reported messages and threads with students."""
  CHAT_REVIEW

  """Create and manage groups."""
  GROUPS_MANAGE

  """Hand in one's own or a ward's homework."""
  HOMEWORK_HAND_IN

  """
  Read invoices, payments and balances: all of them, or one's own as a payer.
  """
  INVOICES_READ

  """Approve, decline and enter other people's leave."""
  LEAVE_DECIDE

  """Move or cancel a meeting."""
  MEETING_MOVE

  """
  Set rates, draft and issue invoices, record payments and close pay runs.
  """
  MONEY_MANAGE

  """Read pay: everyone's, or one's own as a teacher."""
  PAY_READ

  """Lock a period."""
  PERIOD_LOCK

  """Unlock a period."""
  PERIOD_UNLOCK

  """Read the attendance report."""
  REPORT_ATTENDANCE

  """Read the class log, coverage and cancellation reports."""
  REPORT_CLASSES

  """Read the hours report."""
  REPORT_HOURS

  """Change the school's settings and read the audit log."""
  SCHOOL_ADMINISTER

  """Be part of the school: every role but Guest."""
  SCHOOL_MEMBER

  """List the appointed teachers and coordinators."""
  STAFF_LIST

  """Edit subjects and chapters."""
  SUBJECTS_EDIT

  """Approve or reject a summary."""
  SUMMARY_APPROVE

  """Subscribe to \`summaryEvents\`."""
  SUMMARY_EVENTS

  """Read summaries."""
  SUMMARY_READ

  """Reopen an approved summary."""
  SUMMARY_REOPEN

  """Review a summary or send it back."""
  SUMMARY_REVIEW

  """Write a summary."""
  SUMMARY_WRITE

  """Manage batches, classes and cover."""
  TIMETABLE_MANAGE

  """See the calendar, batches and classes."""
  TIMETABLE_SEE

  """Erase a person's identity."""
  USERS_ANONYMISE

  """List people."""
  USERS_LIST

  """Add, import, admit and deactivate people."""
  USERS_MANAGE
}

"""
The public face of someone with whom the viewer shares a class or a thread.
"""
type Person {
  """The address of their picture."""
  avatar: String

  """The same as their user id."""
  id: ID!

  """When they last used the app."""
  lastActivity: DateTime

  """Their full name."""
  name: String!
}

"""Someone with whom the viewer has a direct thread is using the app."""
type PersonActive {
  """Their new \`lastActivity\`."""
  lastActivity: DateTime!

  """Who."""
  personId: ID!
}

"""A page of people."""
type PersonConnection {
  """The rows of this page."""
  nodes: [Person!]!

  """Where it ends."""
  pageInfo: PageInfo!

  """The rows of all pages."""
  totalCount: Int!
}

"""Something to know about a planned meeting."""
type PlanWarning {
  """Saving would be refused."""
  blocks: Boolean!

  """What it is about."""
  kind: PlanWarningKind!

  """A sentence to show."""
  message: String!
}

"""
What a warning is about. Later versions add kinds: show the message of one that you do not know.
"""
enum PlanWarningKind {
  """Some of it is between 22:00 and 06:00 for its teacher or a student."""
  AT_NIGHT

  """Its day is a holiday of its batch."""
  HOLIDAY

  """It would move to, or be made up at, a time that has passed."""
  IN_THE_PAST

  """
  The teacher of a series is on approved leave then. The meeting would be booked, and need cover.
  """
  NEEDS_COVER

  """It is not wholly within the hours that its teacher has stated."""
  OUTSIDE_HOURS

  """Some students have another meeting then."""
  STUDENTS_BUSY

  """
  Some of its students are not enrolled on the day that it would move to, or be made up on.
  """
  STUDENTS_NOT_ENROLLED

  """The teacher has another meeting then."""
  TEACHER_BUSY

  """The teacher is on approved leave then."""
  TEACHER_ON_LEAVE
}

"""What a change would do to a meeting."""
enum PlannedChange {
  """It is new."""
  ADDED

  """Its time, its length or its teacher changes."""
  CHANGED

  """
  It stays as it is, unlike the rest of its class. Listed only when asked for.
  """
  KEPT

  """It is not booked, because of a holiday. Listed only when asked for."""
  LEFT_OUT

  """It goes."""
  REMOVED
}

"""A meeting as it would be after a change."""
type PlannedDate {
  """What would happen to it."""
  change: PlannedChange!

  """When it would end, or was to."""
  end: DateTime!

  """Why a meeting that is KEPT stays as it is."""
  keptBecause: String

  """Where it would move from."""
  previousStart: DateTime

  """When it would start, or was to."""
  start: DateTime!

  """The message of its STUDENTS_BUSY warning."""
  studentClash: String

  """Who would teach it, or was to."""
  teacher: Person!

  """The message of its TEACHER_BUSY or TEACHER_ON_LEAVE warning."""
  teacherClash: String

  """What to know before saving, those that block it first."""
  warnings: [PlanWarning!]!
}

"""The service on which a class meets."""
enum Platform {
  """A Google Meet call."""
  GOOGLE_MEET

  """A Microsoft Teams meeting."""
  MICROSOFT_TEAMS

  """Anything else."""
  OTHER

  """A Zoom meeting."""
  ZOOM
}

"""Whether a student came."""
enum Presence {
  """Did not come."""
  ABSENT

  """Did not come, for an accepted reason."""
  EXCUSED

  """Came late."""
  LATE

  """Came on time."""
  PRESENT
}

"""
The part of an earlier summary that the next teacher sees, a substitute too.
"""
type PreviousSummary {
  """The chapters worked on."""
  chapters: [TaughtChapter!]!

  """What was done in class."""
  covered: String

  """What the students were asked to do."""
  homework: String

  """The remark for colleagues."""
  staffNote: String

  """When its meeting began."""
  start: DateTime!

  """The summary, which a substitute may not be allowed to read."""
  summaryId: ID!

  """Who taught it."""
  teacher: Person!
}

"""How much of a chapter has been taught."""
enum Progress {
  """A summary marks it as finished."""
  FINISHED

  """No summary names it."""
  NOT_STARTED

  """Worked on, but not finished."""
  STARTED
}

"""Web push for the login that asks. Each browser subscribes by itself."""
type PushState {
  """Where this login's pushes go. Null where it has no subscription."""
  endpoint: String

  """
  The school's VAPID key, in base64url: the \`applicationServerKey\` to subscribe with.
  """
  publicKey: String!
}

"""A browser's \`PushSubscription\`."""
input PushSubscriptionInput {
  """The browser's authentication secret, in base64url."""
  auth: String!

  """
  The address that the browser's push service gave. It must be public, and https.
  """
  endpoint: String!

  """The browser's public key, in base64url."""
  p256dh: String!
}

"""
Everything that can be read. Each answer holds only what the viewer may see.
"""
type Query {
  """
  The ranges of days that are not over, soonest first, up to 200. For families, their coordinators and admins.
  """
  absencePeriods(
    """Only this student's."""
    studentId: ID
  ): [AbsencePeriod!]!

  """
  A family's own absences, and for staff those from the meetings that they teach or oversee. It leaves out meetings that were cancelled for another reason.
  """
  absences(
    """The previous page's \`endCursor\`."""
    after: String

    """The size of the page, up to 200."""
    first: Int = 50

    """Only this student's."""
    studentId: ID

    """
    True gives those whose meeting has not ended, soonest first, and false the rest. Otherwise the latest come first.
    """
    upcoming: Boolean
  ): AbsenceConnection!

  """
  A payer's statement: invoices, credit notes, payments and refunds, the latest first. A payer sees their own.
  """
  accountEntries(
    """The previous page's \`endCursor\`."""
    after: String

    """The size of the page, up to 200."""
    first: Int = 50

    """The payer."""
    payerId: ID!
  ): AccountEntryConnection!

  """What all payers owe, for each currency."""
  agedDebtTotals: [AgedDebtTotals!]!

  """What each payer owes in each currency, the longest overdue first."""
  agedDebts(
    """The previous page's \`endCursor\`."""
    after: String

    """The size of the page, up to 200."""
    first: Int = 50
  ): AgedDebtConnection!

  """
  The viewer's API tokens, newest first. Expired ones stay listed until they are revoked.
  """
  apiTokens(
    """The \`endCursor\` of the page before."""
    after: String

    """Lists everyone's instead. For admins."""
    everyone: Boolean! = false

    """How many to return, at most 200."""
    first: Int = 50
  ): ApiTokenConnection!

  """The roles that the viewer may give and take, highest first."""
  assignableRoles: [Role!]!

  """
  The same marks as \`attendanceByStudent\`, added up for each batch, by name.
  """
  attendanceByBatch(
    """The \`endCursor\` of the page before."""
    after: String

    """Narrows the report."""
    filter: ReportFilter

    """How many rows, up to 200."""
    first: Int = 50

    """The days to report on."""
    period: PeriodInput!
  ): BatchAttendanceConnection!

  """
  One row for each student in each batch, by name, from approved summaries. A student gets only their own.
  """
  attendanceByStudent(
    """The \`endCursor\` of the page before."""
    after: String

    """Narrows the report."""
    filter: ReportFilter

    """How many rows, up to 200."""
    first: Int = 50

    """Only the rows with repeated absence."""
    flaggedOnly: Boolean

    """The days to report on."""
    period: PeriodInput!
  ): StudentAttendanceConnection!

  """The marks behind the attendance totals, by start."""
  attendanceMarks(
    """The \`endCursor\` of the page before."""
    after: String

    """Narrows the report."""
    filter: ReportFilter

    """How many rows, up to 200."""
    first: Int = 50

    """The days to report on."""
    period: PeriodInput!

    """Only marks of this kind."""
    presence: Presence
  ): AttendanceMarkConnection!

  """
  What needs the viewer: an admin in every batch, a coordinator in their own. Kinds that hold nothing are left out.
  """
  attention(
    """Only this kind."""
    kind: AttentionKind

    """How many items of each kind, up to 200."""
    perKind: Int = 50

    """Only what concerns this student."""
    studentId: ID
  ): [AttentionGroup!]!

  """
  The sign-ins, writes and refusals of the last two years, newest first. For admins.
  """
  auditEntries(
    """The previous page's \`endCursor\`."""
    after: String

    """The size of the page, up to 200."""
    first: Int = 50

    """Only at or after this instant."""
    from: DateTime

    """Only what this person did, or what was done to their account."""
    personId: ID

    """True for refusals only, false for successes only."""
    refused: Boolean

    """
    Part of the description, method, route, IP address, target's id, or the name of someone who has been deleted.
    """
    search: String

    """Only before this instant."""
    to: DateTime
  ): AuditEntryConnection!

  """A teacher's weekly hours and subjects."""
  availability(
    """The teacher."""
    teacherId: ID!
  ): Availability

  """The state of the nightly backups, and of the disks. For admins."""
  backupStatus: BackupStatus!

  """What a payer owes, per currency. Below zero is credit."""
  balance(
    """The payer."""
    payerId: ID!
  ): [Money!]!

  """One batch, archived or not."""
  batch(
    """Its id."""
    id: ID!
  ): Batch

  """The batches that the viewer may see, by name."""
  batches(
    """The previous page's \`endCursor\`."""
    after: String

    """Narrows the list."""
    filter: BatchFilter

    """How many, up to 200."""
    first: Int = 50
  ): BatchConnection!

  """
  How much of each active teacher's hours is booked, by name. The hours are those stated now, whatever the period.
  Teachers who have stated none are left out, and a teacher sees only their own. At most 1,000 teachers.
  """
  bookedShares(
    """The days to report on, at most 2 years. They may lie ahead."""
    period: PeriodInput!

    """Only those who teach this subject. All of their meetings still count."""
    subjectId: ID

    """Only this teacher."""
    teacherId: ID
  ): [BookedShare!]!

  """The school's logo and accent colour."""
  brand: Brand!

  """
  When the viewer made their calendar feed's address. Null where they have none.
  """
  calendarFeedCreatedAt: DateTime

  """One row for each reason that was given, by party."""
  cancellations(
    """Narrows the report."""
    filter: ReportFilter

    """The days to report on."""
    period: PeriodInput!
  ): [Cancellations!]!

  """Cancelled meetings, latest first."""
  cancelledMeetings(
    """The previous page's \`endCursor\`."""
    after: String

    """Narrows the list."""
    filter: MeetingFilter

    """How many, up to 200."""
    first: Int = 50

    """Only those that were to start at this instant or later."""
    from: DateTime

    """
    True for only those that have a make-up, false for only those that have none.
    """
    madeUp: Boolean

    """Also lists those to which the teacher did not come."""
    noShows: Boolean

    """Only those that were to start before this instant."""
    to: DateTime
  ): MeetingConnection!

  """One class. Null for a substitute, who sees only their meeting."""
  class(
    """Its id."""
    id: ID!
  ): Class

  """
  The meetings that \`classCreate\` would add, by start, with their clashes. Saves nothing.
  """
  classCreatePreview(
    """Also lists, as LEFT_OUT, the dates that fall on a holiday."""
    includeLeftOut: Boolean

    """As for \`classCreate\`."""
    input: ClassCreateInput!
  ): [PlannedDate!]!

  """
  The meetings that have started or were cancelled, by start. The arguments from \`figure\` to \`chapterId\` give the rows behind a total.
  """
  classLog(
    """The \`endCursor\` of the page before."""
    after: String

    """Only those whose approved summary lists this chapter."""
    chapterId: ID

    """Only the meetings that count towards this figure."""
    figure: ReportFigure

    """Narrows the report."""
    filter: ReportFilter

    """How many rows, up to 200."""
    first: Int = 50

    """Only those moved or cancelled on this party's account."""
    party: ReasonParty

    """The days to report on."""
    period: PeriodInput!

    """Only those moved or cancelled for this reason."""
    reasonId: ID
  ): LoggedMeetingConnection!

  """
  The classes that the viewer may see and that are not archived, the latest to end first.
  """
  classSearch(
    """How many, up to 200."""
    first: Int = 50

    """Words of its name or its batch's."""
    search: String!
  ): [Class!]!

  """What the class log adds up to."""
  classTotals(
    """Narrows the report."""
    filter: ReportFilter

    """The days to report on."""
    period: PeriodInput!
  ): ClassTotals!

  """
  The meetings that \`classUpdate\` would add, move, reassign or remove, by start, with their clashes. Saves nothing.
  """
  classUpdatePreview(
    """The class."""
    id: ID!

    """Also lists, as KEPT, the meetings that the change would pass over."""
    includeKept: Boolean

    """Also lists, as LEFT_OUT, the dates that fall on a holiday."""
    includeLeftOut: Boolean

    """As for \`classUpdate\`."""
    input: ClassUpdateInput!
  ): [PlannedDate!]!

  """
  Whose class times are about to move, because their zone and the class's change their clocks on different days or only
  one of them does. The next move for each class and zone, in the batches that the viewer manages, soonest first. At most 1,000.
  """
  clockChanges(
    """How far ahead to look, up to 366."""
    withinDays: Int = 366
  ): [ClockChange!]!

  """The people with whom the viewer may start a direct thread, by name."""
  contacts(
    """The previous page's \`endCursor\`."""
    after: String

    """The size of the page, up to 200."""
    first: Int = 50

    """
    List those whom the viewer may put in a group instead. These include students while direct chat with them is off.
    """
    forGroup: Boolean

    """Part of a name. Case, accents and outer spaces do not matter."""
    search: String

    """Keep only staff."""
    staff: Boolean
  ): PersonConnection!

  """The active coordinators, by name; at most 5,000."""
  coordinators: [Person!]!

  """
  One row for each subject of each batch that had meetings in the period, or had them earlier and has not ended. By name.
  """
  coverage(
    """The \`endCursor\` of the page before."""
    after: String

    """Narrows the report."""
    filter: ReportFilter

    """How many rows, up to 200."""
    first: Int = 50

    """The days to report on."""
    period: PeriodInput!
  ): CoverageConnection!

  """What the drafts come to with tax, for each currency."""
  draftTotals: [Money!]!

  """
  The weekly times at which a new class would lie within its teacher's hours and meet no meeting or approved leave, on
  every one of its dates. Dates that a holiday would leave out do not count. Only active teachers who have stated their
  hours are offered. By teacher's name, weekday and time; at most 1,000 teachers are searched, for 100,000 times.
  """
  freeSlots(
    """What to look for."""
    input: FreeSlotsInput!
  ): [FreeSlot!]!

  """
  The teachers who could take a meeting: first those who teach its subject and its batch, last those who are outside their hours or may be away. At most 1,000.
  """
  freeTeachers(
    """The meeting."""
    meetingId: ID!
  ): [FreeTeacher!]!

  """
  The answer of \`freeSlots\` by teacher, with the zones that are needed to tell each side's local time.
  """
  freeTimes(
    """What to look for."""
    input: FreeSlotsInput!
  ): FreeTimes!

  """How much \`holidayCancel\` would cancel. Saves nothing."""
  holidayPreview(
    """Every batch that the viewer manages if left out."""
    batchIds: [ID!]

    """The first day."""
    from: Date!

    """Counts the days as \`holidayCreate\` does."""
    kept: Boolean

    """As for \`holidayCancel\`."""
    startedMeetingIds: [ID!]

    """The last day."""
    until: Date!
  ): HolidayCount!

  """
  The meetings of a holiday that have started and have no summary written, latest first. At most 200.
  """
  holidayStartedMeetings(
    """Every batch that the viewer manages if left out."""
    batchIds: [ID!]

    """The first day."""
    from: Date!

    """Counts the days as \`holidayCreate\` does."""
    kept: Boolean

    """The last day."""
    until: Date!
  ): [Meeting!]!

  """The holidays of the viewer's batches, by first day. At most 1,000."""
  holidays(
    """Only those that this batch has."""
    batchId: ID

    """Only those that last until this day or later."""
    from: Date

    """Only those that begin on this day or earlier."""
    until: Date
  ): [Holiday!]!

  """
  One item for each student and each summary whose homework families are shown. A student gets their own, a guardian those of all their wards, and staff those of the meetings that they teach or oversee.
  """
  homework(
    """The previous page's \`endCursor\`."""
    after: String

    """Every condition given must hold."""
    filter: HomeworkFilter

    """The size of the page, up to 200."""
    first: Int = 50

    """Which come first."""
    order: HomeworkOrder = DUE_FIRST
  ): HomeworkItemConnection!

  """
  The lines of issued invoices, before tax, against those of pay statements, by the days that they count on.
  """
  income(
    """What a row is."""
    by: IncomeGrouping!

    """The first day."""
    from: Date!

    """The last day."""
    until: Date!
  ): [IncomeRow!]!

  """An invoice. A payer sees their own, once issued."""
  invoice(
    """Its id."""
    id: ID!
  ): Invoice

  """
  Invoices, drafts first and then the highest number. Drafts alone go by name. A payer sees their own, once issued.
  """
  invoices(
    """The previous page's \`endCursor\`."""
    after: String

    """The size of the page, up to 200."""
    first: Int = 50

    """Only those that are, or are not, unpaid past their due date."""
    overdue: Boolean

    """Only this payer's."""
    payerId: ID

    """A whole number, or part of a payer's name."""
    search: String

    """Only those in this state."""
    status: InvoiceStatus

    """Only those with a line for this student."""
    studentId: ID
  ): InvoiceConnection!

  """One leave."""
  leave(
    """Its id."""
    id: ID!
  ): Leave

  """
  The next 100 of a leave's meetings in the batches that the viewer manages, by start, with who could take each.
  """
  leaveCoverOptions(
    """The leave."""
    id: ID!
  ): [CoverOptions!]!

  """
  Leave, by start. A teacher sees their own; academic heads and super teachers also see all that is approved.
  """
  leaves(
    """The \`endCursor\` of the page before."""
    after: String

    """The size of the page, up to 200."""
    first: Int = 50

    """Only what ends after this."""
    from: DateTime

    """Reverses the order."""
    latestFirst: Boolean

    """Only in this state."""
    status: LeaveStatus

    """Only this teacher's."""
    teacherId: ID

    """Only what starts before this."""
    to: DateTime
  ): LeaveConnection!

  """The choices of a list, with the words to show for each."""
  lookup(
    """Which list."""
    name: LookupName!
  ): [LookupItem!]!

  """
  The students whose \`guardianEmail\` could not be linked to a guardian's account, by name. Those addresses still get mail. For admins.
  """
  mailContacts(
    """The previous page's \`endCursor\`."""
    after: String

    """The size of the page, up to 200."""
    first: Int = 50
  ): MailContactConnection!

  """
  The mail of the last year to one person, newest first. For admins and those who manage the person.
  """
  mails(
    """The previous page's \`endCursor\`."""
    after: String

    """The size of the page, up to 200."""
    first: Int = 50

    """The person."""
    userId: ID!
  ): MailConnection!

  """Manual lines, the newest first."""
  manualLines(
    """The previous page's \`endCursor\`."""
    after: String

    """The size of the page, up to 200."""
    first: Int = 50

    """Fees or pay."""
    kind: RateKind

    """Only this person's."""
    personId: ID
  ): ManualLineConnection!

  """One meeting."""
  meeting(
    """Its id."""
    id: ID!
  ): Meeting

  """What a meeting would clash with at another time. Saves nothing."""
  meetingPreview(
    """The meeting."""
    id: ID!

    """Tries a make-up for the meeting, instead of moving it."""
    makeUp: Boolean

    """The length to try; its own if left out."""
    minutes: Int

    """The start to try."""
    start: DateTime!

    """Another teacher to try."""
    teacherId: ID
  ): PlannedDate!

  """
  The time and the teacher that \`meetingRestore\` would give a meeting. Null if it is going ahead. Saves nothing.
  """
  meetingRestorePreview(
    """The meeting."""
    meetingId: ID!
  ): PlannedDate

  """
  The meetings that overlap a range of up to 100 days, cancelled ones too, by start. More than 5,000 is BAD_USER_INPUT.
  """
  meetings(
    """Narrows the list."""
    filter: MeetingFilter

    """The range's first instant."""
    from: DateTime!

    """The first instant after the range."""
    to: DateTime!
  ): [Meeting!]!

  """
  The upcoming meetings, in batches that the viewer manages, whose teacher is deactivated or no longer teaches.
  """
  meetingsNeedingCover(
    """The previous page's \`endCursor\`."""
    after: String

    """Narrows the list."""
    filter: MeetingFilter

    """How many, up to 200."""
    first: Int = 50
  ): MeetingConnection!

  """The members, other than its sender, who have seen a message, by name."""
  messageReaders(
    """The previous page's \`endCursor\`."""
    after: String

    """The size of the page, up to 200."""
    first: Int = 50

    """A message of one of the viewer's threads."""
    id: ID!
  ): PersonConnection!

  """
  For admins, and audited: open reports, oldest first. Those about the viewer's own messages are left out.
  """
  messageReports(
    """The previous page's \`endCursor\`."""
    after: String

    """The size of the page, up to 200."""
    first: Int = 50

    """List the settled ones instead, newest first."""
    settled: Boolean
  ): MessageReportConnection!

  """
  Searches the messages of the viewer's threads, newest first. Removed messages are never found.
  """
  messageSearch(
    """The previous page's \`endCursor\`."""
    after: String

    """The size of the page, up to 200."""
    first: Int = 50

    """Part of the text, or of a file's name. Case and accents do not matter."""
    search: String!

    """Search this thread only."""
    threadId: ID
  ): MessageConnection!

  """
  Who has meetings that count and that no rate covers. Those meetings wait, and are never taken as zero.
  """
  missingRates(
    """Fees or pay."""
    kind: RateKind!

    """The last day to look at."""
    through: Date!
  ): MissingRates!

  """
  The teachers who owe summaries that the viewer oversees, longest owed first. At most 500.
  """
  missingSummaries(
    """Its \`scope\` and \`statuses\` are ignored."""
    filter: SummaryFilter
  ): [MissingSummaries!]!

  """
  The first 50 names to choose from for a rate, a manual line or a payment.
  """
  moneyChoices(
    """Only this one."""
    id: ID

    """What to choose among."""
    kind: MoneyChoiceKind!

    """Part of the name. A payer is also found by a student's."""
    search: String
  ): [MoneyChoice!]!

  """How the school bills and pays."""
  moneySettings: MoneySettings!

  """How and when the viewer is notified."""
  notificationSettings: NotificationSettings!

  """
  The entries under the viewer's bell, newest first. They are kept for 90 days.
  """
  notifications(
    """The \`endCursor\` of the page before."""
    after: String

    """How many, from 1 to 200."""
    first: Int = 50

    """Only the unread ones, or with false only those that are read."""
    unread: Boolean
  ): NotificationConnection!

  """For admins: how many reports await the viewer's review."""
  openReportCount: Int!

  """The state of outgoing mail. For admins."""
  outbox: Outbox!

  """For admins: how many groups have paused for want of an adult."""
  pausedGroupCount: Int!

  """
  What a pay run through that day would put on statements. A teacher is shown their own.
  """
  payRunPreview(
    """Only this teacher's."""
    teacherId: ID

    """The last day to pay."""
    through: Date!
  ): [OpenPay!]!

  """A pay statement. A teacher sees their own."""
  payStatement(
    """Its id."""
    id: ID!
  ): PayStatement

  """Pay statements, the latest first. A teacher sees their own."""
  payStatements(
    """The previous page's \`endCursor\`."""
    after: String

    """The size of the page, up to 200."""
    first: Int = 50

    """Only those that are, or are not, marked as paid."""
    paid: Boolean

    """Only this teacher's."""
    teacherId: ID
  ): PayStatementConnection!

  """Payments and refunds, the latest first. A payer sees their own."""
  payments(
    """The previous page's \`endCursor\`."""
    after: String

    """The size of the page, up to 200."""
    first: Int = 50

    """Only this payer's."""
    payerId: ID
  ): PaymentConnection!

  """
  What locking would leave unapproved, among the days that are still open.
  """
  periodLockPreview(
    """The last day to lock. It must be over."""
    through: Date!
  ): PeriodLockPreview!

  """
  Whether this login gets web pushes, and the key to subscribe with. Not for tokens.
  """
  pushState: PushState!

  """Rates, the newest first."""
  rates(
    """The previous page's \`endCursor\`."""
    after: String

    """Only this batch's own."""
    batchId: ID

    """The size of the page, up to 200."""
    first: Int = 50

    """Fees or pay."""
    kind: RateKind

    """Only this person's own."""
    personId: ID
  ): RateConnection!

  """The reasons for which a meeting can be moved or cancelled."""
  reasons(
    """Only this party's."""
    party: ReasonParty
  ): [Reason!]!

  """Up to 50 names by which the viewer can filter a report, in order."""
  reportChoices(
    """Only the one with this id."""
    id: ID

    """What the names are of."""
    kind: ReportChoiceKind!

    """The report to filter."""
    report: Report!

    """A part of the name."""
    search: String
  ): [Named!]!

  """
  For admins, and audited: the threads that a student has been in and that hold messages, the most recently active first.
  """
  reviewableThreads(
    """The previous page's \`endCursor\`."""
    after: String

    """The size of the page, up to 200."""
    first: Int = 50

    """
    List only the groups that have paused for want of an adult, even those with no messages.
    """
    paused: Boolean

    """Part of a group's name, or of any member's."""
    search: String
  ): ReviewedThreadConnection!

  """
  The ways into an account: one's own, or that of someone whom one manages.
  """
  signInMethods(
    """The person."""
    id: ID!
  ): SignInMethods!

  """
  The stated hours of active teachers between two times, up to 100 days apart, by name. Those who state none are left out.
  """
  statedHours(
    """The start of the range."""
    from: DateTime!

    """Up to 200; all whom the viewer may see if left out."""
    teacherIds: [ID!]

    """Its end."""
    to: DateTime!
  ): [StatedHours!]!

  """One subject, archived or not."""
  subject(
    """Its id."""
    id: ID!
  ): Subject

  """The school's subjects, by name. There are at most 1,000."""
  subjects(
    """True for archived subjects only, null for all."""
    archived: Boolean = false

    """Part of the name or the level."""
    search: String
  ): [Subject!]!

  """The summaries that the viewer may read, by their meeting's start."""
  summaries(
    """The previous page's \`endCursor\`."""
    after: String

    """Every condition given must hold."""
    filter: SummaryFilter

    """The size of the page, up to 200."""
    first: Int = 50

    """Which end comes first."""
    order: SummaryOrder = NEWEST_FIRST
  ): SummaryConnection!

  """
  One summary, by exactly one of the two arguments. Null if there is none that the viewer may read.
  """
  summary(
    """Its own id."""
    id: ID

    """Its meeting's id."""
    meetingId: ID
  ): Summary

  """
  The last 14 days' submissions and decisions among the summaries that the viewer oversees, newest first.
  """
  summaryActivity(
    """How many, up to 200."""
    first: Int = 30
  ): [SummaryActivity!]!

  """How many of the summaries that the viewer may read have each status."""
  summaryCounts(
    """Every condition given must hold."""
    filter: SummaryFilter
  ): SummaryCounts!

  """
  One row for each teacher who has minutes to count, by name. A meeting belongs to whoever actually taught it.
  """
  teacherHours(
    """Narrows the report."""
    filter: ReportFilter

    """The days to report on."""
    period: PeriodInput!
  ): [TeacherHours!]!

  """The meetings behind \`teacherHours\`, by start."""
  teacherHoursMeetings(
    """The \`endCursor\` of the page before."""
    after: String

    """Only the meetings that count towards this figure."""
    figure: ReportFigure

    """Narrows the report."""
    filter: ReportFilter

    """How many rows, up to 200."""
    first: Int = 50

    """The days to report on."""
    period: PeriodInput!
  ): LoggedMeetingConnection!

  """The active teachers and super teachers, by name; at most 5,000."""
  teachers: [Person!]!

  """Null unless the viewer is in it."""
  thread(
    """The thread's id."""
    id: ID!
  ): Thread

  """
  For admins, and audited: a page of a thread's history. Null unless a student has been in the thread.
  """
  threadTranscript(
    """End just before this \`seq\`, instead of at the last message."""
    beforeSeq: Int

    """How many messages, counting back from the end of the page. Up to 200."""
    last: Int = 50

    """The thread."""
    threadId: ID!
  ): Transcript

  """The threads that the viewer is in, the most recently active first."""
  threads(
    """The previous page's \`endCursor\`."""
    after: String

    """The size of the page, up to 200."""
    first: Int = 50

    """Part of a group's name, or of the other person's."""
    search: String

    """
    Keep only those with unread messages that are not muted: the ones that make up the unread total.
    """
    unread: Boolean
  ): ThreadConnection!

  """
  The meetings that are running or still to come, and are going ahead, by start.
  """
  upcomingMeetings(
    """The previous page's \`endCursor\`."""
    after: String

    """Lists those that are cancelled instead."""
    cancelled: Boolean

    """Narrows the list."""
    filter: MeetingFilter

    """How many, up to 200."""
    first: Int = 50
  ): MeetingConnection!

  """The viewer, or someone whom the viewer may list."""
  user(
    """Their id."""
    id: ID!
  ): User

  """
  People by name: everyone for admins and coordinators, students for accountants.
  """
  users(
    """The previous page's \`endCursor\`."""
    after: String

    """The size of the page, up to 200."""
    first: Int = 50

    """Only those who have this role."""
    role: Role

    """Part of a name or an email address, or a whole external id."""
    search: String

    """Only accounts in this state."""
    status: UserStatus

    """Only students with this status."""
    studentStatus: StudentStatus
  ): UserConnection!

  """Whoever is asking, by login or by token."""
  viewer: Viewer!

  """
  How things stand for each of the viewer's wards, by name. Empty for someone who is no guardian.
  """
  wardOverviews: [WardOverview!]!

  """A webhook's deliveries of the last 30 days, newest first."""
  webhookDeliveries(
    """The \`endCursor\` of the page before."""
    after: String

    """How many to return, at most 200."""
    first: Int = 50

    """Only those in this state."""
    status: WebhookDeliveryStatus

    """The webhook."""
    webhookId: ID!
  ): WebhookDeliveryConnection!

  """
  The school's webhooks, oldest first. There are at most 20. For admins, as is all else about webhooks.
  """
  webhooks: [Webhook!]!
}

"""
A time of day, in the person's own zone, during which pushes and mail about what is unread wait.
"""
type QuietHours {
  """When it begins."""
  from: LocalTime!

  """When it ends, which may be on the next day."""
  until: LocalTime!
}

"""Quiet hours, in the person's own zone."""
input QuietHoursInput {
  """When they begin."""
  from: LocalTime!

  """When they end, which may be on the next day."""
  until: LocalTime!
}

"""A fee or a rate of pay, from a day on."""
type Rate {
  """For each hour, meeting or month."""
  amount: Money!

  """What the amount is for."""
  basis: RateBasis!

  """Null for every batch."""
  batch: Named

  """Its first day."""
  from: Date!

  """Never changes."""
  id: ID!

  """A fee or pay."""
  kind: RateKind!

  """Null for everybody."""
  person: Person

  """Its last day, where a later rate for the same people follows it."""
  until: Date
}

"""What a rate's amount is for."""
enum RateBasis {
  """Each hour, by the summary's minutes."""
  PER_HOUR

  """Each meeting, however long."""
  PER_MEETING

  """
  Each month begun in each batch, pro rata by enrolled days. For fees only.
  """
  PER_MONTH
}

"""A page of rates."""
type RateConnection {
  """This page's rows."""
  nodes: [Rate!]!

  """How to ask for the next page."""
  pageInfo: PageInfo!

  """The rows of all pages."""
  totalCount: Int!
}

"""
A rate to start. The most specific in force wins: a person's in a batch, the person's, the batch's, the school's.
"""
input RateInput {
  """Zero or more, with no more digits than the currency has."""
  amount: Decimal!

  """What the amount is for."""
  basis: RateBasis!

  """Without one, every batch."""
  batchId: ID

  """A three-letter code of ISO 4217."""
  currency: String!

  """Its first day, which may be in the past."""
  from: Date!

  """A fee or pay."""
  kind: RateKind!

  """The student of a fee, the teacher of pay. Without one, everybody."""
  personId: ID
}

"""Which way money goes."""
enum RateKind {
  """What a family is charged."""
  FEE

  """What a teacher is paid."""
  PAY
}

"""Someone has read a message of the viewer's."""
type ReadReceipt {
  """The reader."""
  personId: ID!

  """The last message that they have read."""
  seq: Int!

  """Where."""
  threadId: ID!
}

"""Why a meeting was moved or cancelled."""
type Reason {
  """The same in every school. Pass it as \`reasonId\`."""
  id: ID!

  """Whether a note must say more."""
  needsNote: Boolean!

  """On whose account."""
  party: ReasonParty!

  """The words to show."""
  text: String!

  """A code that is unique within its party."""
  value: String!
}

"""On whose account a meeting was moved or cancelled."""
enum ReasonParty {
  """The school itself."""
  SCHOOL

  """A student or their family."""
  STUDENT

  """The teacher."""
  TEACHER
}

"""
One student's marks in approved summaries, counted as the attendance report counts them.
"""
type RecentAttendance {
  """Marks of absent."""
  absent: Int!

  """Marks of present or late."""
  attended: Int!

  """Marks of excused."""
  excused: Int!

  """The first day counted, in the school's zone."""
  from: Date!

  """The last day counted, which is today."""
  until: Date!
}

"""What \`recordEvents\` sends."""
union RecordEvent = RecordsChanged | Reset | Synced

"""Some records were added, changed or removed."""
type RecordsChanged implements LiveEvent {
  """Subscribe with this as \`after\` to go on from here."""
  cursor: Cursor!

  """
  Their ids. Empty where there are too many to list, or where they are not named.
  """
  ids: [ID!]!

  """
  What they are, such as FAMILY. Skip kinds that you do not know: more may be added.
  """
  kind: String!
}

"""The reports on classes."""
enum Report {
  """Attendance by student and by batch."""
  ATTENDANCE

  """How much of each teacher's hours is booked."""
  BOOKED_SHARE

  """Cancelled meetings by party and reason."""
  CANCELLATIONS

  """Every meeting, and what became of it."""
  CLASS_LOG

  """Chapters taught, by batch."""
  COVERAGE

  """Minutes by teacher."""
  TEACHER_HOURS
}

"""What a report can be filtered by."""
enum ReportChoiceKind {
  """For \`batchId\`."""
  BATCH

  """For \`studentId\`."""
  STUDENT

  """For \`subjectId\`."""
  SUBJECT

  """For \`teacherId\`."""
  TEACHER
}

"""The kinds of meeting that reports count."""
enum ReportFigure {
  """Its summary is approved."""
  APPROVED

  """It was cancelled."""
  CANCELLED

  """It was cancelled less than 24 hours before its start, or after it."""
  LATE_CANCELLATION

  """
  It was cancelled for a student's reason, with less than the school's notice.
  """
  LATE_STUDENT_CANCELLATION

  """Its summary is approved, and no student came."""
  STUDENT_NO_SHOW

  """The teacher did not come."""
  TEACHER_NO_SHOW

  """It has started, and its summary is yet to be written or approved."""
  UNAPPROVED
}

"""A meeting must pass every filter that is given."""
input ReportFilter {
  """Of this batch."""
  batchId: ID

  """With this student in it."""
  studentId: ID

  """Of a class in this subject."""
  subjectId: ID

  """Actually taught by this teacher."""
  teacherId: ID
}

"""
What you hold may be out of date, because events were missed or your access changed. Query again; the stream continues.
"""
type Reset implements LiveEvent {
  """Subscribe with this as \`after\` to go on from here."""
  cursor: Cursor!
}

"""
For admins: a report was made or settled, or a group has paused, closed or reopened. Query the review fields again.
"""
type ReviewChanged implements LiveEvent {
  """Subscribe with this as \`after\` to go on from here."""
  cursor: Cursor!
}

"""A message as a reviewing admin sees it."""
type ReviewedMessage {
  """Its first file."""
  attachment: Attachment @deprecated(reason: "Use \`attachments\`, which has all of them.")

  """
  Its files, at audited addresses. Deleting a message that has been reported leaves them here.
  """
  attachments: [Attachment!]!

  """When it was last edited, if ever."""
  editedAt: DateTime

  """The message's id."""
  id: ID!

  """How it was removed, if it was."""
  removal: MessageRemoval

  """Who wrote it."""
  sender: Person!

  """When the server took it."""
  sentAt: DateTime!

  """Its place in the thread."""
  seq: Int!

  """The original of a hidden message. Empty for a deleted one."""
  text: String!
}

"""A thread as a reviewing admin sees it."""
type ReviewedThread {
  """When its last message was sent."""
  activeAt: DateTime!

  """The thread's id."""
  id: ID!

  """False for a direct thread."""
  isGroup: Boolean!

  """The \`seq\` of its last message, which is also how many it holds."""
  lastSeq: Int!

  """How many people are in it."""
  participantCount: Int!

  """
  Whether a group can be written to. A direct thread is always OPEN here.
  """
  state: ThreadState!

  """A group's name, or the names of a direct thread's two people."""
  title: String!
}

"""A page of reviewable threads."""
type ReviewedThreadConnection {
  """This page's threads."""
  nodes: [ReviewedThread!]!

  """Where the page ends."""
  pageInfo: PageInfo!

  """How many there are on all pages."""
  totalCount: Int!
}

"""
A part that someone plays in the school. A person may have several, and their permissions add up.
"""
enum Role {
  """Keeps the syllabus and reviews summaries."""
  ACADEMIC_HEAD

  """Reads hours and attendance, and locks periods."""
  ACCOUNTANT

  """Runs the school."""
  ADMIN

  """Runs batches and their timetable."""
  COORDINATOR

  """
  Sees what their wards see. It comes and goes with \`guardianLink\` and \`guardianUnlink\`, and is ignored in a list of roles to give.
  """
  GUARDIAN

  """Registered, but not yet admitted."""
  GUEST

  """An admin who also manages admins."""
  ROOT_ADMIN

  """Attends classes."""
  STUDENT

  """A teacher who also reviews everyone's summaries."""
  SUPER_TEACHER

  """Teaches classes and writes their summaries."""
  TEACHER
}

"""The school that this server runs."""
type School {
  """
  Whether coordinators may approve and reject the summaries of their own batches.
  """
  coordinatorsMayApprove: Boolean!

  """
  Whether families see a summary's homework, and nothing else of it, as soon as it is submitted.
  """
  homeworkBeforeApproval: Boolean!

  """Meetings and summaries on or before this day cannot change."""
  lockedThrough: Date

  """Shown in the app and in mail."""
  name: String!

  """
  How many hours before a meeting an absence must be reported to count as excused.
  """
  noticeHours: Int!

  """Whether visitors may register as guests."""
  registrationOpen: Boolean!

  """Whether admins and accountants must have a second step."""
  secondStepRequired: Boolean!

  """Whether an adult and a student may chat with nobody else present."""
  studentDirectChat: Boolean!

  """The tax on an invoice's sum, in percent."""
  taxPercent: Decimal!

  """An IANA name. Reports cut their days in it."""
  timeZone: String!
}

"""A change to the school's settings. What is left out stays."""
input SchoolUpdateInput {
  """
  Whether coordinators may approve and reject the summaries of their own batches.
  """
  coordinatorsMayApprove: Boolean

  """Off in a new school."""
  homeworkBeforeApproval: Boolean

  """Shown in the app and in mail."""
  name: String

  """From 0 to 720."""
  noticeHours: Int

  """Whether visitors may register as guests."""
  registrationOpen: Boolean

  """Whether admins and accountants must have a second step."""
  secondStepRequired: Boolean

  """Whether an adult and a student may chat with nobody else present."""
  studentDirectChat: Boolean

  """From 0 to 100, with up to 3 decimals."""
  taxPercent: Decimal

  """An IANA name. It cannot change while a period is locked."""
  timeZone: String
}

"""What an authenticator app needs."""
type SecondStepSetup {
  """In base 32, to type in."""
  secret: String!

  """An \`otpauth:\` address, to show as a QR code."""
  uri: String!
}

"""How a person signs in."""
type SignInMethods {
  """
  False for someone who only uses single sign-on, or has not yet chosen one.
  """
  hasPassword: Boolean!

  """The person's id."""
  id: ID!

  """How many of their recovery codes are unused."""
  recoveryCodesLeft: Int!

  """Whether signing in takes a code from an authenticator app."""
  secondStep: Boolean!

  """Whether the school requires that of them."""
  secondStepRequired: Boolean!

  """That account's address when it was linked."""
  signOnEmail: String

  """Whether an account at that provider is linked."""
  signOnLinked: Boolean!

  """
  What the school calls its OpenID Connect provider. Null where it has none.
  """
  signOnName: String
}

"""A time at which a class meets each week."""
type Slot {
  """How long it lasts."""
  minutes: Int!

  """The start, in the class's zone."""
  time: LocalTime!

  """The day, in the class's zone."""
  weekday: Weekday!
}

"""
A weekly time. One that a clock change skips moves forward by the gap, and one that occurs twice takes the first.
"""
input SlotInput {
  """From 15 to 480, or to 1,440 in a teacher's hours."""
  minutes: Int!

  """The start, in the class's zone."""
  time: LocalTime!

  """The day, in the class's zone."""
  weekday: Weekday!
}

"""A teacher's stated hours within a range."""
type StatedHours {
  """In order, cut to the range, and joined where they touch."""
  spans: [TimeSpan!]!

  """Who."""
  teacher: Person!
}

"""One student's attendance in one batch."""
type StudentAttendance {
  """Marks of absent."""
  absent: Int!

  """The batch that met."""
  batch: Named!

  """Marks of excused."""
  excused: Int!

  """Marks of late."""
  late: Int!

  """The most absences with no attendance between them."""
  longestAbsence: Int!

  """Marks of present."""
  present: Int!

  """
  Present and late as a share, from 0 to 1, of the marks that are not excused. Null where all are.
  """
  rate: Float

  """
  Absent three times in a row, or at least twice and from a third or more of the meetings not excused.
  """
  repeatedAbsence: Boolean!

  """Whose attendance it is."""
  student: Person!

  """All marks."""
  total: Int!
}

"""A page of attendance by student."""
type StudentAttendanceConnection {
  """The rows of this page."""
  nodes: [StudentAttendance!]!

  """Where the page ends."""
  pageInfo: PageInfo!

  """How many rows all the pages hold."""
  totalCount: Int!
}

"""A comment that only one student, their guardians and staff can read."""
type StudentComment {
  """For whom."""
  student: Person!

  """What the teacher wrote."""
  text: String!
}

"""A comment for one student's family."""
input StudentCommentInput {
  """A student who was enrolled on the meeting's day."""
  studentId: ID!

  """Up to 4,000 characters. A blank one is dropped."""
  text: String!
}

"""Where a student stands with the school. It changes no permission."""
enum StudentStatus {
  """Studying."""
  ACTIVE

  """Has finished their course."""
  COMPLETED

  """Stopped before the end. Setting it ends their enrolments."""
  LEFT

  """Taking a break."""
  PAUSED

  """Trying the school out."""
  TRIAL
}

"""Something that the school teaches."""
type Subject {
  """No longer offered for new classes."""
  archived: Boolean!

  """
  The syllabus in order, with its archived chapters. There are at most 500.
  """
  chapters: [Chapter!]!

  """Never changes."""
  id: ID!

  """Such as Grade 7."""
  level: String

  """Such as Mathematics."""
  name: String!
}

"""A new subject."""
input SubjectCreateInput {
  """Its syllabus, in order."""
  chapters: [ChapterInput!]

  """Such as Grade 7."""
  level: String

  """Such as Mathematics."""
  name: String!
}

"""A change to a subject. What is left out stays."""
input SubjectUpdateInput {
  """True archives it and false restores it."""
  archived: Boolean

  """Null clears it."""
  level: String

  """A new name."""
  name: String
}

"""
A stream carries what the viewer may see, in commit order. It first replays the events since \`after\`, or sends Reset if it
cannot; then comes Synced, then live events. Synced is repeated at least every five minutes to keep a quiet client's cursor
fresh. Skip event types that you do not know: more may be added.
"""
type Subscription {
  """Changes to the meetings in the viewer's calendar."""
  calendarEvents(
    """The last cursor seen. Without it, nothing is replayed."""
    after: Cursor
  ): CalendarEvent!

  """Messages and threads of which the viewer is a member."""
  chatEvents(
    """The last cursor seen. Without it, nothing is replayed."""
    after: Cursor
  ): ChatEvent!

  """
  Typing, presence and read receipts. They have no cursor and are never replayed, so one may be missed.
  """
  chatSignals: ChatSignal!

  """Changes to the entries under the viewer's bell."""
  notificationEvents(
    """The last cursor seen. Without it, nothing is replayed."""
    after: Cursor
  ): NotificationEvent!

  """
  Word that other records which the viewer may see have changed, and should be read again.
  """
  recordEvents(
    """The last cursor seen. Without it, nothing is replayed."""
    after: Cursor
  ): RecordEvent!

  """Changes to the status of the summaries that the viewer follows."""
  summaryEvents(
    """The last cursor seen. Without it, nothing is replayed."""
    after: Cursor
  ): SummaryEvent!
}

"""A reviewer asks for missing summaries. Only their teacher receives it."""
type SummariesRequested implements LiveEvent {
  """When."""
  at: DateTime!

  """How many are asked for, rejected ones included."""
  count: Int!

  """Subscribe with this as \`after\` to go on from here."""
  cursor: Cursor!

  """Who asks."""
  requestedBy: Person!
}

"""
The teacher's record of one meeting. Once approved it is the attendance, the syllabus progress, the homework and the payable time.
"""
type Summary {
  """What the viewer can do with it now."""
  actions: [SummaryAction!]!

  """
  One entry for each student enrolled on the meeting's day, by name. A student gets only their own.
  """
  attendance: [Attendance!]!

  """The chapters worked on, in syllabus order."""
  chapters: [TaughtChapter!]!

  """What was done in class."""
  covered: String

  """
  The day of the class's next meeting, which submitting gives homework that has no due date. Null once submitted, or if there is none.
  """
  defaultHomeworkDue: Date

  """24 hours after the meeting's end."""
  dueAt: DateTime!

  """
  The rejection or sending back that the teacher has yet to answer by submitting again.
  """
  feedback: SummaryChange

  """
  What deserves a look before approval. Empty while the teacher has it, and for students.
  """
  flags: [SummaryFlag!]!

  """Those that the viewer may see, by their students' names."""
  handIns: [HandIn!]!

  """Every change of status, oldest first. Empty for students."""
  history: [SummaryChange!]!

  """What the students should do next."""
  homework: String

  """The last day on which the homework is on time."""
  homeworkDue: Date

  """Never changes."""
  id: ID!

  """Its meeting lies in a locked period, so it cannot change."""
  locked: Boolean!

  """The meeting that it records."""
  meeting: Meeting!

  """The time taught, which may differ from the time scheduled."""
  minutes: Int

  """Still PENDING or a DRAFT after \`dueAt\`."""
  overdue: Boolean!

  """A remark for colleagues. Null for students."""
  staffNote: String

  """Where it is on the way to approval."""
  status: SummaryStatus!

  """
  What the teacher wrote for single students, by name. A family gets only its own.
  """
  studentComments: [StudentComment!]!

  """When it was first submitted. Null for students."""
  submittedAt: DateTime

  """
  Rises with every change. Each mutation takes the version that its caller saw.
  """
  version: Int!

  """The files that go with the homework."""
  worksheets: [AttachedFile!]!

  """
  Who wrote last: the teacher, or an admin on their behalf. Null for students.
  """
  writtenBy: Person
}

"""Something that can be done with a summary."""
enum SummaryAction {
  """\`summaryApprove\`."""
  APPROVE

  """\`summaryReject\`, before approval."""
  REJECT

  """\`summaryReject\`, after approval."""
  REOPEN

  """\`summaryReview\`."""
  REVIEW

  """\`summarySendBack\`."""
  SEND_BACK

  """\`summarySaveDraft\` and \`summarySubmit\`."""
  WRITE
}

"""A submission or a decision."""
type SummaryActivity {
  """Who did what, and when."""
  change: SummaryChange!

  """Its meeting."""
  meeting: Meeting!

  """The summary that changed."""
  summaryId: ID!
}

"""What became of one summary in a bulk approval."""
type SummaryApproval {
  """The id that was sent."""
  id: ID!

  """Why it was not approved. Null if it was."""
  refusal: SummaryRefusal

  """As it now stands. Null if the viewer may not read it."""
  summary: Summary
}

"""One line of a summary's history."""
type SummaryChange {
  """When."""
  at: DateTime!

  """Null where the clock did it."""
  by: Person

  """Given with a rejection, a reopening or a sending back."""
  comment: String

  """Null where the summary was opened."""
  from: SummaryStatus

  """Never changes."""
  id: ID!

  """The status that it took."""
  to: SummaryStatus!
}

"""A page of summaries."""
type SummaryConnection {
  """The summaries on this page."""
  nodes: [Summary!]!

  """Where the page ends."""
  pageInfo: PageInfo!

  """How many match, on all pages."""
  totalCount: Int!
}

"""The number of summaries with each status."""
type SummaryCounts {
  """Approved."""
  approved: Int!

  """Being written."""
  draft: Int!

  """Not begun."""
  pending: Int!

  """Rejected or reopened."""
  rejected: Int!

  """Reviewed, and waiting for approval."""
  reviewed: Int!

  """Handed in."""
  submitted: Int!
}

"""
An unfinished summary. What is left out stays, and null clears the minutes or a text.
"""
input SummaryDraftInput {
  """The students marked so far."""
  attendance: [AttendanceInput!]

  """Up to 50, from the class's subjects."""
  chapters: [TaughtChapterInput!]

  """What was done in class."""
  covered: String

  """What the students should do next."""
  homework: String

  """
  The last day on which the homework is on time: the meeting's day or later. Null clears it.
  """
  homeworkDue: Date

  """The time taught, up to 480."""
  minutes: Int

  """A remark that students never see."""
  staffNote: String

  """At most one for each student. They replace the earlier ones."""
  studentComments: [StudentCommentInput!]

  """
  Up to 10, in order, each uploaded to \`POST /api/classes/summaries/worksheets\`.
  """
  worksheetIds: [ID!]
}

"""What \`summaryEvents\` sends."""
union SummaryEvent = Reset | SummariesRequested | SummaryStatusChanged | SummaryWithdrawn | Synced

"""Narrows a list of summaries."""
input SummaryFilter {
  """Of this batch's meetings."""
  batchId: ID

  """With any flag, or with none."""
  flagged: Boolean

  """In a locked period, or not."""
  locked: Boolean

  """Overdue, or not."""
  overdue: Boolean

  """Of the meetings that start in this period."""
  period: PeriodInput

  """Only those that concern the viewer in this way."""
  scope: SummaryScope

  """Any of these. An empty list narrows nothing."""
  statuses: [SummaryStatus!]

  """
  Only those of meetings that this student attends, as in \`MeetingFilter\`.
  """
  studentId: ID

  """Of classes in this subject."""
  subjectId: ID

  """Of the meetings that this person actually taught."""
  teacherId: ID

  """With homework, or without."""
  withHomework: Boolean
}

"""A reason to look twice."""
enum SummaryFlag {
  """
  The minutes differ from those scheduled by a quarter or more, and by at least 10.
  """
  MINUTES_DIFFER

  """No student was present or late."""
  NOBODY_PRESENT

  """It was first submitted after it was due."""
  SUBMITTED_LATE
}

"""
A finished summary. An optional field that is left out keeps what the draft held. Each text takes 4,000 characters.
"""
input SummaryInput {
  """Each student who was enrolled on the meeting's day, once."""
  attendance: [AttendanceInput!]!

  """Up to 50, from the class's subjects."""
  chapters: [TaughtChapterInput!]

  """What was done in class."""
  covered: String!

  """What the students should do next."""
  homework: String

  """
  The last day on which the homework is on time: the meeting's day or later. Homework without one is due on the day of the class's next meeting.
  """
  homeworkDue: Date

  """The time taught, up to 480. It can be 0 only if nobody came."""
  minutes: Int!

  """A remark that students never see."""
  staffNote: String

  """At most one for each student. They replace the earlier ones."""
  studentComments: [StudentCommentInput!]

  """
  Up to 10, in order, each uploaded to \`POST /api/classes/summaries/worksheets\`. They need a \`homework\` text.
  """
  worksheetIds: [ID!]
}

"""The direction of a list of summaries."""
enum SummaryOrder {
  """The latest meeting first."""
  NEWEST_FIRST

  """The earliest meeting first."""
  OLDEST_FIRST
}

"""The error that \`summaryApprove\` would have given."""
type SummaryRefusal {
  """NOT_FOUND, FORBIDDEN or CONFLICT."""
  code: String!

  """Fit to show a person."""
  message: String!
}

"""A reminder that was sent."""
type SummaryReminder {
  """How many summaries it asks for."""
  count: Int!

  """When."""
  sentAt: DateTime!

  """To whom."""
  teacher: Person!
}

"""How a summary concerns the viewer. One person can hold several roles."""
enum SummaryScope {
  """They were enrolled on its day, and it is approved."""
  ATTENDED

  """They are a reviewer of its batch."""
  OVERSEEN

  """They taught the meeting."""
  TAUGHT
}

"""The steps from a meeting's start to an approved summary."""
enum SummaryStatus {
  """Counts in reports and shows to students."""
  APPROVED

  """Being written, or sent back by a reviewer."""
  DRAFT

  """The meeting has started and nothing is written."""
  PENDING

  """Turned down or reopened, and with its teacher again."""
  REJECTED

  """Read by a reviewer, and waiting for approval."""
  REVIEWED

  """Handed in."""
  SUBMITTED
}

"""
A summary was opened or took a new status, or its draft passed to another writer. Further saves of a draft send nothing.
"""
type SummaryStatusChanged implements LiveEvent {
  """When."""
  at: DateTime!

  """The meeting's batch."""
  batchId: ID!

  """That batch's name."""
  batchName: String!

  """
  Null where the clock did it: the meeting began, and its summary is PENDING.
  """
  by: Person

  """Given with a rejection, a reopening or a sending back."""
  comment: String

  """Subscribe with this as \`after\` to go on from here."""
  cursor: Cursor!

  """Its meeting."""
  meetingId: ID!

  """The name of the meeting's class."""
  meetingName: String!

  """Null where the summary was just opened."""
  previousStatus: SummaryStatus

  """The new status."""
  status: SummaryStatus!

  """The summary."""
  summaryId: ID!

  """Who taught the meeting."""
  teacher: Person!

  """The new version."""
  version: Int!
}

"""A summary as the caller last saw it."""
input SummaryVersionInput {
  """The summary."""
  id: ID!

  """The version seen."""
  version: Int!
}

"""
An unsubmitted summary is gone: its meeting was cancelled, deleted or moved into the future, or its teacher did not come.
"""
type SummaryWithdrawn implements LiveEvent {
  """When."""
  at: DateTime!

  """The meeting's batch."""
  batchId: ID!

  """Subscribe with this as \`after\` to go on from here."""
  cursor: Cursor!

  """Its meeting."""
  meetingId: ID!

  """The id that the summary had."""
  summaryId: ID!
}

"""Every event up to this cursor has been sent."""
type Synced implements LiveEvent {
  """Subscribe with this as \`after\` to go on from here."""
  cursor: Cursor!
}

"""A chapter that a meeting worked on."""
type TaughtChapter {
  """Which one."""
  chapter: Chapter!

  """Whether the meeting completed it."""
  finished: Boolean!
}

"""A chapter that the meeting worked on."""
input TaughtChapterInput {
  """Which one."""
  chapterId: ID!

  """Whether the meeting completed it."""
  finished: Boolean!
}

"""One teacher's free times."""
type TeacherFreeTimes {
  """From Monday on."""
  slots: [WeeklyStart!]!

  """Who."""
  teacher: Person!

  """The IANA name of the teacher's own zone."""
  timeZone: String!
}

"""One teacher's time in a period."""
type TeacherHours {
  """How many summaries are approved."""
  approvedMeetings: Int!

  """Their minutes, those of student no-shows included."""
  approvedMinutes: Int!

  """Their scheduled minutes, which are not in \`approvedMinutes\`."""
  lateCancellationMinutes: Int!

  """Meetings cancelled, by any party, with less than 24 hours' notice."""
  lateCancellations: Int!

  """Their scheduled minutes."""
  lateStudentCancellationMinutes: Int!

  """
  Meetings cancelled for a student's reason with less than the school's notice: the only cancellations that are paid.
  """
  lateStudentCancellations: Int!

  """Their part of \`approvedMinutes\`."""
  studentNoShowMinutes: Int!

  """Of the approved meetings, those to which no student came."""
  studentNoShows: Int!

  """Who actually taught."""
  teacher: Person!

  """How many summaries are yet to be written or approved."""
  unapprovedMeetings: Int!

  """Their minutes, or the scheduled ones where none are written."""
  unapprovedMinutes: Int!
}

"""What became of a test mail."""
type TestMail {
  """Where it was sent."""
  address: String!

  """Why it did not leave. Null once the mail server has taken it."""
  failure: String
}

"""
A conversation, as the viewer sees it: direct between two people, or a group.
"""
type Thread {
  """When its last message was sent, or else when it was started."""
  activeAt: DateTime!

  """
  Whether the viewer may leave. Nobody leaves a direct thread, or the group of a batch that they belong to.
  """
  canLeave: Boolean!

  """Whether the viewer may change this group's name and members."""
  canManage: Boolean!

  """Why the viewer cannot write here. Null where they can."""
  closedReason: String

  """The other person of a direct thread."""
  counterpart: Person

  """Whether its members follow a batch."""
  followsBatch: Boolean!

  """Never changes."""
  id: ID!

  """Null while it is empty."""
  lastMessage: Message

  """The \`seq\` of its last message, or 0."""
  lastSeq: Int!

  """The participants, each with how they came to be one."""
  members: [ThreadMember!]!

  """A page of its history, oldest first."""
  messages(
    """End just before this \`seq\`, instead of at the last message."""
    beforeSeq: Int

    """How many, counting back from the end of the page. Up to 200."""
    last: Int = 50
  ): [Message!]!

  """Whether the viewer has muted it."""
  muted: Boolean!

  """A group's name. A direct thread has none."""
  name: String

  """How many people are in it."""
  participantCount: Int!

  """Everyone in it, the viewer included, by name."""
  participants: [Person!]!

  """
  Whether admins may open it for review, as they may any thread that a student has been in.
  """
  reviewable: Boolean!

  """The \`seq\` up to which the viewer has read."""
  seenSeq: Int!

  """How many messages others have sent since \`seenSeq\`."""
  unreadCount: Int!

  """
  Whether the group would pause if the viewer left, since its students would have no active member of staff.
  """
  viewerIsLastAdult: Boolean!
}

"""
A thread is new, has a new name or new members, has paused, closed or reopened, or was muted or unmuted by the viewer. Query it again.
"""
type ThreadChanged implements LiveEvent {
  """Subscribe with this as \`after\` to go on from here."""
  cursor: Cursor!

  """The thread."""
  threadId: ID!
}

"""A page of threads."""
type ThreadConnection {
  """This page's threads."""
  nodes: [Thread!]!

  """Where the page ends."""
  pageInfo: PageInfo!

  """How many there are on all pages."""
  totalCount: Int!
}

"""Someone's place in a thread."""
type ThreadMember {
  """False once they have been deactivated."""
  active: Boolean!

  """
  Whether they are in it through its batch, and so cannot be removed by hand.
  """
  onRoster: Boolean!

  """Who it is."""
  person: Person!
}

"""
The viewer has read further. Only they get it, so that their tabs and devices agree.
"""
type ThreadSeen implements LiveEvent {
  """Subscribe with this as \`after\` to go on from here."""
  cursor: Cursor!

  """The last message read."""
  seq: Int!

  """The thread."""
  threadId: ID!
}

"""Whether a group can be written to, and if not, why."""
enum ThreadState {
  """The batch that it follows is archived."""
  ARCHIVED

  """An admin has closed it."""
  CLOSED

  """Its members can write."""
  OPEN

  """It has students and no active member of staff."""
  PAUSED
}

"""The time between two instants."""
type TimeSpan {
  """When it ends."""
  end: DateTime!

  """When it starts."""
  start: DateTime!
}

"""Part of a thread, opened for review."""
type Transcript {
  """Oldest first."""
  messages: [ReviewedMessage!]!

  """The thread."""
  thread: ReviewedThread!
}

"""A member is writing a message. Every member gets it, the writer too."""
type Typing {
  """Who."""
  person: Person!

  """Where."""
  threadId: ID!
}

"""An account, in the detail that its owner and its managers see."""
type User {
  """False once deactivated: they cannot sign in, and their history stays."""
  active: Boolean!

  """When their identity was erased."""
  anonymisedAt: DateTime

  """The address of their picture."""
  avatar: String

  """A two-letter code of ISO 3166-1."""
  country: String

  """When the account was made."""
  createdAt: DateTime!

  """In lower case. Null for a student who has a record and no login."""
  email: String

  """Whether they have opened a link that was mailed to their address."""
  emailProven: Boolean!

  """Their id in another system, unique within the school."""
  externalId: String

  """Null for an account that has never been used."""
  firstSignInAt: DateTime

  """
  A Guest because their last ward was unlinked, and so not waiting to be admitted.
  """
  formerGuardian: Boolean!

  """Gets the mail of a student who has no address."""
  guardianEmail: String

  """A student's parent or guardian."""
  guardianName: String

  """
  A student's guardians. The first is the one whom \`guardianName\` and \`guardianEmail\` name, where that one is linked.
  """
  guardians: [Guardianship!]!

  """False until an invitation is accepted."""
  hasPassword: Boolean!

  """Never changes."""
  id: ID!

  """
  Of their screens and mail: en, de, es or ar. Null until one is chosen, and mail is then in English.
  """
  language: String

  """When they last used the app."""
  lastActivity: DateTime

  """Whether the viewer may edit, deactivate and delete them."""
  manageable: Boolean!

  """Their full name."""
  name: String!

  """In any format."""
  phone: String

  """The highest of \`roles\`."""
  role: Role!

  """Highest first."""
  roles: [Role!]!

  """Whether they made the account themselves."""
  selfRegistered: Boolean!

  """For a student."""
  studentStatus: StudentStatus

  """An IANA name. Times are shown and mailed in it."""
  timeZone: String!

  """The students whose guardian they are, by name."""
  wards: [Person!]!
}

"""A page of accounts."""
type UserConnection {
  """The rows of this page."""
  nodes: [User!]!

  """Where it ends."""
  pageInfo: PageInfo!

  """The rows of all pages."""
  totalCount: Int!
}

"""A new person."""
input UserCreateInput {
  """A two-letter code of ISO 3166-1."""
  country: String

  """Only a student may go without."""
  email: String

  """Their id in another system, unique within the school."""
  externalId: String

  """Gets the mail of a student who has no address."""
  guardianEmail: String

  """A student's parent or guardian."""
  guardianName: String

  """False adds them without a password and without an invitation."""
  invite: Boolean

  """Of their screens and mail: en, de, es or ar."""
  language: String

  """Their full name."""
  name: String!

  """Leave it out to invite them by mail."""
  password: String

  """In any format."""
  phone: String

  """At least one."""
  roles: [Role!]!

  """For a student."""
  studentStatus: StudentStatus

  """An IANA name; the school's if left out."""
  timeZone: String
}

"""The state of an account."""
enum UserStatus {
  """Not deactivated."""
  ACTIVE

  """Cannot sign in."""
  DEACTIVATED

  """Active and with an address, but never used."""
  NEVER_SIGNED_IN

  """An active Guest who is not a former guardian."""
  WAITING
}

"""
A change to a person. What is left out stays, and null clears a field that may be empty.
"""
input UserUpdateInput {
  """A two-letter code of ISO 3166-1."""
  country: String

  """Only an admin changes it, and only someone else's."""
  email: String

  """Their id in another system, unique within the school."""
  externalId: String

  """Gets the mail of a student who has no address."""
  guardianEmail: String

  """A student's parent or guardian."""
  guardianName: String

  """Of their screens and mail: en, de, es or ar."""
  language: String

  """
  With \`studentStatus: LEFT\`, their last day in their batches; today if left out.
  """
  lastDay: Date

  """Their full name."""
  name: String

  """In any format."""
  phone: String

  """All of their roles from now on."""
  roles: [Role!]

  """For a student."""
  studentStatus: StudentStatus

  """An IANA name."""
  timeZone: String
}

"""The person behind a request."""
type Viewer {
  """
  The newest position of the event log. Read it first, then your data, then subscribe from it.
  """
  cursor: Cursor!

  """What their roles allow, on at least their own records."""
  permissions: [Permission!]!

  """The school and its settings."""
  school: School!

  """
  The school requires a second step of them, and they have none. Until they do, they have no permissions.
  """
  secondStepDue: Boolean!

  """Their own account."""
  user: User!
}

"""One child on their guardian's home."""
type WardOverview {
  """Their marks of the last 30 days, in all their batches."""
  attendance: RecentAttendance!

  """
  The first 3 of their meetings that would have come before it, but are cancelled.
  """
  cancelledMeetings: [Meeting!]!

  """The approved summary of the latest of their meetings that has one."""
  lastSummary: Summary

  """
  The first of their meetings that is running or still to come, and is going ahead.
  """
  nextMeeting: Meeting

  """The child."""
  student: Person!
}

"""An address that is told of events."""
type Webhook {
  """When it was registered."""
  createdAt: DateTime!

  """What it is for."""
  description: String

  """The events that it gets."""
  events: [String!]!

  """How many deliveries of the last 30 days have failed."""
  failedCount: Int!

  """The first failure since the last success."""
  failingSince: DateTime

  """Not a secret."""
  id: ID!

  """
  Until then, calls are also signed with the secret before the last rotation.
  """
  oldSecretUntil: DateTime

  """Null unless it is paused."""
  pauseReason: WebhookPauseReason

  """Where events are posted."""
  url: String!

  """How many deliveries are queued."""
  waitingCount: Int!
}

"""One call to a receiver."""
type WebhookAttempt {
  """How long it took."""
  durationMs: Int!

  """What went wrong. Null for a success."""
  failure: String

  """The HTTP status. Null where there was no answer."""
  responseStatus: Int

  """When it began."""
  startedAt: DateTime!
}

"""One event on its way to one webhook."""
type WebhookDelivery {
  """The latest 20, newest first."""
  attempts: [WebhookAttempt!]!

  """The JSON that is posted."""
  body: String!

  """When the event happened."""
  createdAt: DateTime!

  """The \`webhook-id\` header of every attempt."""
  id: ID!

  """
  When it is due. Null once it is finished, and while its webhook is paused.
  """
  nextAttemptAt: DateTime

  """What has become of it."""
  status: WebhookDeliveryStatus!

  """The event, such as summary.approved."""
  type: String!
}

"""A page of deliveries."""
type WebhookDeliveryConnection {
  """The deliveries on this page."""
  nodes: [WebhookDelivery!]!

  """Where the page ends."""
  pageInfo: PageInfo!

  """How many there are on all pages."""
  totalCount: Int!
}

"""What has become of a delivery."""
enum WebhookDeliveryStatus {
  """The receiver answered with a status from 200 to 299."""
  DELIVERED

  """An admin chose not to send it, on ending a pause."""
  DISCARDED

  """It has no attempt left."""
  FAILED

  """It waits for its first or next attempt."""
  QUEUED
}

"""Why a webhook is paused."""
enum WebhookPauseReason {
  """An admin paused it."""
  BY_ADMIN

  """
  A delivery used up its retries, and nothing else got through for a day.
  """
  FAILING

  """The receiver answered 410."""
  GONE

  """The school was restored from a backup."""
  RESTORED
}

"""A day of the week."""
enum Weekday {
  """The fifth day."""
  FRIDAY

  """The first day of an ISO week."""
  MONDAY

  """The sixth day."""
  SATURDAY

  """The last day."""
  SUNDAY

  """The fourth day."""
  THURSDAY

  """The second day."""
  TUESDAY

  """The third day."""
  WEDNESDAY
}

"""A start that comes round every week, in the zone that was asked for."""
type WeeklyStart {
  """The time."""
  time: LocalTime!

  """The day."""
  weekday: Weekday!
}
`;
