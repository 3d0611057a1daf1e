import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '../../api/platform/db/database';

/** A sample school written straight into an empty database, at sizes that the actions would take hours to reach. */
export interface SchoolSize {
  teachers: number;
  batches: number;
  studentsPerBatch: number;
  /** Each meets once a week. A teacher has room for 40. */
  classesPerBatch: number;
  /** Whole weeks before this one. This week and the next are always there. */
  pastWeeks: number;
  /** In each batch's group. */
  messagesPerBatch: number;
  /** Signed in, and linked to nobody yet. */
  guardians?: number;
}

const BATCHES_PER_COORDINATOR = 25;
const SUBJECTS = 10;
const MESSAGES_PER_STATEMENT = 20_000;

/** The id of the nth thing of a kind, counted from 0: `idOf('batch', 3)`. */
export function idOf(kind: string, number = 0) {
  return createHash('md5')
    .update(`${kind}${number}`)
    .digest('hex')
    .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** `idOf` in SQL. */
function id(kind: string, number: string) {
  return `md5('${kind}' || (${number}))::uuid`;
}

function count(total: number, name = 'n') {
  return `generate_series(0, ${total - 1}) as ${name}`;
}

/** Everyone is signed in already, with this cookie. */
export function cookieOf(userId: string) {
  return `classwire_access=${userId}`;
}

function people(kind: string, role: string, total: number) {
  return `
    insert into users (id, name, email, roles, time_zone, created_at)
    select ${id(kind, 'n')}, 'Sample ${kind} ' || n, '${kind}' || n || '@example.com', '{${role}}', 'UTC', now()
    from ${count(total)}`;
}

const LOGINS = `
  with login as (
    insert into logins (user_id, refresh_hash, expires_at) select id, id, now() + interval '1 day' from users returning *
  )
  insert into access_keys (hash, login_id, expires_at)
  select translate(encode(sha256(convert_to(user_id::text, 'utf8')), 'base64'), '+/=', '-_'), id, expires_at from login`;

/** `members` selects `n`, the group's number, and `user_id`. */
function groups(kind: string, members: string, messages = 0) {
  return `
    with member as (${members}), audience as (
      insert into audiences (id, user_ids) select ${id(kind, 'n')}, array_agg(user_id) from member group by n
    ), thread as (
      insert into threads (id, name, audience_id, member_count, last_seq, active_at)
      select ${id(kind, 'n')}, 'Sample ${kind} ' || n, ${id(kind, 'n')}, count(*), ${messages}, now() from member group by n
    )
    insert into thread_members (thread_id, user_id, joined_seq, seen_seq)
    select ${id(kind, 'n')}, user_id, 0, ${Math.max(0, messages - 3)} from member`;
}

async function run(db: Db, statements: string[]) {
  for (const statement of [...statements, 'vacuum analyze']) await sql.raw(statement).execute(db);
}

/** Teachers in one group, `hall`, and in small ones, `room`. */
export function seedChat(db: Db, size: { people: number; hall: number; room: number }) {
  return run(db, [
    people('admin', 'ROOT_ADMIN', 1),
    people('teacher', 'TEACHER', size.people),
    LOGINS,
    groups('hall', `select 0 as n, ${id('teacher', 'i')} as user_id from ${count(size.hall, 'i')}`),
    groups(
      'room',
      `select i / ${size.room} as n, ${id('teacher', 'i')} as user_id from ${count(size.people, 'i')}`,
    ),
  ]);
}

/** Summaries are approved, but for those from last week on, which await approval. */
export function seedSchool(db: Db, size: SchoolSize) {
  const weeks = Array.from({ length: size.pastWeeks + 2 }, (_, index) => index - size.pastWeeks);
  return run(db, [
    people('admin', 'ROOT_ADMIN', 1),
    people('teacher', 'TEACHER', size.teachers),
    people('coordinator', 'COORDINATOR', Math.ceil(size.batches / BATCHES_PER_COORDINATOR)),
    people('student', 'STUDENT', size.batches * size.studentsPerBatch),
    people('guardian', 'GUARDIAN', size.guardians ?? 0),
    LOGINS,
    ...timetable(size),
    ...weeks.map((week) => meetingsOfWeek(size, week)),
    'insert into marked_students (batch_id, student_id) select batch_id, student_id from enrolments',
    ...chats(size),
  ]);
}

function timetable({ teachers, batches, studentsPerBatch, classesPerBatch, pastWeeks }: SchoolSize) {
  const classes = batches * classesPerBatch;
  const [first, last] = [`${MONDAY}::date - ${7 * pastWeeks}`, `${MONDAY}::date + 13`];
  const weekday = `upper(to_char(${MONDAY}::date + (n / ${teachers}) % 5, 'FMDay'))`;
  const time = `to_char(time '08:00' + n / ${teachers} / 5 * interval '1 hour', 'HH24:MI')`;
  return [
    `insert into subjects (id, name) select ${id('subject', 'n')}, 'Sample subject ' || n from ${count(SUBJECTS)}`,
    `insert into chapters (id, subject_id, title, position)
     select ${id('chapter', 'n')}, ${id('subject', `n % ${SUBJECTS}`)}, 'Sample chapter ' || n, n / ${SUBJECTS}
     from ${count(SUBJECTS * 10)}`,
    `insert into batches (id, name, time_zone, start_date)
     select ${id('batch', 'n')}, 'Sample batch ' || n, 'UTC', ${first} from ${count(batches)}`,
    `insert into batch_coordinators (batch_id, user_id)
     select ${id('batch', 'n')}, ${id('coordinator', `n / ${BATCHES_PER_COORDINATOR}`)} from ${count(batches)}`,
    `insert into enrolments (batch_id, student_id, from_date)
     select ${id('batch', `n / ${studentsPerBatch}`)}, ${id('student', 'n')}, ${first}
     from ${count(batches * studentsPerBatch)}`,
    `insert into classes (id, batch_id, name, teacher_id, time_zone, from_date, until_date)
     select ${id('class', 'n')}, ${id('batch', `n / ${classesPerBatch}`)}, 'Sample class ' || n,
       ${id('teacher', `n % ${teachers}`)},
       'UTC', ${first}, ${last}
     from ${count(classes)}`,
    `insert into class_periods (class_id, from_date, teacher_id, slots, time_zone)
     select ${id('class', 'n')}, ${first}, ${id('teacher', `n % ${teachers}`)},
       jsonb_build_array(jsonb_build_object('weekday', ${weekday}, 'time', ${time}, 'minutes', 60)), 'UTC'
     from ${count(classes)}`,
    `insert into class_subjects (class_id, subject_id)
     select ${id('class', 'n')}, ${id('subject', `n % ${SUBJECTS}`)} from ${count(classes)}`,
  ];
}

/** The real time, since the benchmarks seed servers that run on it. Everything seeded is relative to it. */
export const SEEDED_AT = new Date().toISOString();

const MONDAY = `date_trunc('week', timestamptz '${SEEDED_AT}' at time zone 'UTC')`;

/** Midnight UTC on the Monday of this week, or of one before or after it. */
export function mondayOf(week: number) {
  const today = new Date(SEEDED_AT);
  today.setUTCDate(today.getUTCDate() - ((today.getUTCDay() + 6) % 7) + 7 * week);
  return new Date(today.setUTCHours(0, 0, 0, 0));
}

/** A meeting and its summary share an id: that of `meeting-1/` and 3 is the fourth class's, last week. */
function meetingsOfWeek({ teachers, batches, classesPerBatch }: SchoolSize, week: number) {
  const turn = `n / ${teachers}`;
  const start = `(${MONDAY} + (${7 * week} + ${turn} % 5) * interval '1 day' + (8 + ${turn} / 5) * interval '1 hour') at time zone 'UTC'`;
  const status = week < -1 ? 'APPROVED' : 'SUBMITTED';
  return `
    with planned as (
      select n, ${id(`meeting${week}/`, 'n')} as id, ${id('batch', `n / ${classesPerBatch}`)} as batch_id,
        ${id('teacher', `n % ${teachers}`)} as teacher_id, ${start} as start
      from ${count(batches * classesPerBatch)}
    ), held as (
      select * from planned where start < now()
    ), meeting as (
      insert into meetings (id, class_id, batch_id, teacher_id, starts_at, ends_at, original_start, day, slot_day, status, open_summary)
      select id, ${id('class', 'n')}, batch_id, teacher_id, start, start + interval '1 hour', start,
        (start at time zone 'UTC')::date, (start at time zone 'UTC')::date,
        case when start < now() then 'COMPLETED' else 'SCHEDULED' end,
        case when start < now() then nullif('${status}', 'APPROVED') end
      from planned
    ), summary as (
      insert into summaries (id, meeting_id, status, minutes, covered, homework, written_by, submitted_at)
      select id, id, '${status}', 60, 'Sample notes on what was covered.', 'Sample homework.', teacher_id, start from held
    ), chapter as (
      insert into summary_chapters (summary_id, chapter_id, finished)
      select id, ${id('chapter', `n % ${SUBJECTS} + ${SUBJECTS * (Math.abs(week) % 10)}`)}, true from held
    ), history as (
      insert into summary_history (meeting_id, summary_id, user_id, to_status, created_at)
      select id, id, teacher_id, '${status}', start from held
    )
    insert into attendance (summary_id, student_id, presence)
    select held.id, student_id, 'PRESENT' from held join enrolments using (batch_id)`;
}

function chats({ batches, messagesPerBatch }: SchoolSize) {
  const members = `
    select n, user_id from ${count(batches)}, lateral (
      select student_id from enrolments where batch_id = ${id('batch', 'n')}
      union select teacher_id from classes where batch_id = ${id('batch', 'n')}
      union select user_id from batch_coordinators where batch_id = ${id('batch', 'n')}
      union select ${id('admin', '0')}
    ) as person (user_id)`;
  const statements = [groups('group', members, messagesPerBatch)];
  const total = batches * messagesPerBatch;
  for (let first = 0; first < total; first += MESSAGES_PER_STATEMENT) {
    statements.push(`
      insert into messages (id, thread_id, seq, sender_id, text, sent_at)
      select ${id('message', 'n')}, ${id('group', `n % ${batches}`)}, n / ${batches} + 1,
        ${id('coordinator', `n % ${batches} / ${BATCHES_PER_COORDINATOR}`)}, 'Sample message ' || n,
        now() - (${total} - n) * interval '20 seconds'
      from generate_series(${first}, ${Math.min(first + MESSAGES_PER_STATEMENT, total) - 1}) as n`);
  }
  return statements;
}
