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
union ChatEvent = MessageChanged | MessagePosted | Reset | Synced | ThreadChanged | ThreadSeen

"""What \`chatSignals\` sends."""
union ChatSignal = PersonActive | ReadReceipt | Typing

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

"""Something said in a thread. It looks the same to every member."""
type Message {
  """Its file. Null once it is removed."""
  attachment: Attachment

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

  """
  Finds or starts the group that follows a batch's students, teachers and coordinators. An admin who opens it joins it.
  """
  batchGroupOpen(
    """A batch that the viewer manages."""
    batchId: ID!
  ): Thread!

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
  Finds the direct thread with a contact, or starts it. A pair has only one.
  """
  directThreadOpen(
    """The contact."""
    personId: ID!
  ): Thread!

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
  Erases the text and the file of one's own message. Its place in the thread stays.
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
  Posts a message. It is safe to repeat: the same \`id\` again returns the first message and posts nothing.
  """
  messageSend(
    """
    A file that the viewer has uploaded for this thread, with \`POST /api/services/chat/attachments\`.
    """
    attachmentId: ID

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
  Sets the viewer's \`lastActivity\`, and returns the server's time. The app calls it once a minute while visible.
  """
  presenceSignal: DateTime!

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

"""Someone with whom the viewer has a direct thread is using the app."""
type PersonActive {
  """Their new \`lastActivity\`."""
  lastActivity: DateTime!

  """Who."""
  personId: ID!
}

"""A page of people."""
type PersonConnection {
  """This page's people."""
  nodes: [Person!]!

  """Where the page ends."""
  pageInfo: PageInfo!

  """How many there are on all pages."""
  totalCount: Int!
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
  ): PersonConnection!

  """The choices of a list, with the words to show for each."""
  lookup(
    """Which list."""
    name: LookupName!
  ): [LookupItem!]!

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

    """Part of the text. Case and accents do not matter."""
    search: String!

    """Search this thread only."""
    threadId: ID
  ): MessageConnection!

  """For admins: how many reports await the viewer's review."""
  openReportCount: Int!

  """The reasons for which a meeting can be moved or cancelled."""
  reasons(
    """Only this party's."""
    party: ReasonParty
  ): [Reason!]!

  """
  For admins, and audited: the threads that a student has been in and that hold messages, the most recently active first.
  """
  reviewableThreads(
    """The previous page's \`endCursor\`."""
    after: String

    """The size of the page, up to 200."""
    first: Int = 50

    """Part of a group's name, or of any member's."""
    search: String
  ): ReviewedThreadConnection!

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

  """Null unless the viewer is in it."""
  thread(
    """The thread's id."""
    id: ID!
  ): Thread

  """
  For admins, and audited: a stretch of a thread's history. Null unless a student has been in the thread.
  """
  threadTranscript(
    """End just before this \`seq\`, instead of at the last message."""
    beforeSeq: Int

    """
    How many messages, counting back from the end of the stretch. Up to 200.
    """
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

  """Whoever is asking, by login or by token."""
  viewer: Viewer!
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
What you hold may be out of date, because events were missed or your access changed. Query again; the stream continues.
"""
type Reset implements LiveEvent {
  """Subscribe with this as \`after\` to go on from here."""
  cursor: Cursor!
}

"""A message as a reviewing admin sees it."""
type ReviewedMessage {
  """
  Its file, at an audited address. Deleting a message that has been reported leaves the file here.
  """
  attachment: Attachment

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

  """
  Typing, presence and read receipts. They have no cursor and are never replayed, so one may be missed.
  """
  chatSignals: ChatSignal!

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

  """A stretch of its history, oldest first."""
  messages(
    """End just before this \`seq\`, instead of at the last message."""
    beforeSeq: Int

    """How many, counting back from the end of the stretch. Up to 200."""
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
}

"""
A thread is new, has a new name or new members, or was muted or unmuted by the viewer. Query it again.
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
