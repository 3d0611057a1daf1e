// Written by `npm run generate`. Do not edit.
export const typeDefs: string = `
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

"""What \`calendarEvents\` sends."""
union CalendarEvent = Reset | Synced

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

"""A new chapter."""
input ChapterInput {
  """How long it should take to teach."""
  plannedMinutes: Int

  """What it covers."""
  title: String!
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
union ChatEvent = Reset | Synced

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

"""
An entry of a stream. Its fields are the same for everyone who receives it.
"""
interface LiveEvent {
  """Subscribe with this as \`after\` to go on from here."""
  cursor: Cursor!
}

"""A time on the wall clock, such as 17:30."""
scalar LocalTime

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

"""One mutation for each business action, named noun first."""
type Mutation {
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

  """Adds a person to the school."""
  userCreate(
    """Who they are."""
    input: UserCreateInput!
  ): User!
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

"""Where a page ends."""
type PageInfo {
  """Pass it as \`after\` to get the next page. Null for an empty page."""
  endCursor: String

  """Whether more rows follow."""
  hasNextPage: Boolean!
}

"""Something that a role allows."""
enum Permission {
  """Make API tokens and use the explorer."""
  API_TOKENS

  """Download a backup."""
  BACKUP_DOWNLOAD

  """Use the chat."""
  CHAT

  """Review reported messages and threads with students."""
  CHAT_REVIEW

  """Create and manage groups."""
  GROUPS_MANAGE

  """Move or cancel a meeting."""
  MEETING_MOVE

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

"""
Everything that can be read. Each answer holds only what the viewer may see.
"""
type Query {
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

  """The choices of a list, with the words to show for each."""
  lookup(
    """Which list."""
    name: LookupName!
  ): [LookupItem!]!

  """The reasons for which a meeting can be moved or cancelled."""
  reasons(
    """Only this party's."""
    party: ReasonParty
  ): [Reason!]!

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

  """Whoever is asking, by login or by token."""
  viewer: Viewer!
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
What you hold may be out of date, because events were missed or your access changed. Query again; the stream continues.
"""
type Reset implements LiveEvent {
  """Subscribe with this as \`after\` to go on from here."""
  cursor: Cursor!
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

  """Meetings and summaries on or before this day cannot change."""
  lockedThrough: Date

  """Shown in the app and in mail."""
  name: String!

  """Whether visitors may register as guests."""
  registrationOpen: Boolean!

  """Whether an adult and a student may chat with nobody else present."""
  studentDirectChat: Boolean!

  """An IANA name. Reports cut their days in it."""
  timeZone: String!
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

  """Changes to the status of the summaries that the viewer follows."""
  summaryEvents(
    """The last cursor seen. Without it, nothing is replayed."""
    after: Cursor
  ): SummaryEvent!
}

"""What \`summaryEvents\` sends."""
union SummaryEvent = Reset | Synced

"""Every event up to this cursor has been sent."""
type Synced implements LiveEvent {
  """Subscribe with this as \`after\` to go on from here."""
  cursor: Cursor!
}

"""An account, in the detail that its owner and its managers see."""
type User {
  """False once deactivated: they cannot sign in, and their history stays."""
  active: Boolean!

  """The address of their picture."""
  avatar: String

  """In lower case. Null for a student who has a record and no login."""
  email: String

  """Never changes."""
  id: ID!

  """When they last used the app."""
  lastActivity: DateTime

  """Their full name."""
  name: String!

  """Highest first."""
  roles: [Role!]!

  """An IANA name. Times are shown and mailed in it."""
  timeZone: String!
}

"""A new person."""
input UserCreateInput {
  """Only a student may go without."""
  email: String

  """Their full name."""
  name: String!

  """Leave it out to invite them by mail."""
  password: String

  """At least one."""
  roles: [Role!]!

  """An IANA name; the school's if left out."""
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

  """Their own account."""
  user: User!
}
`;
