import { sql } from 'kysely';
import { isAnyOf, isoInstant } from '../../platform/db/expressions';
import { personAt } from '../accounts';
import { meetingsInReachAsStaff } from '../classes';
import { TAUGHT_CHAPTERS } from './expressions';
import type { Reading } from './queries';
import type { Briefing, ChapterProgress, PreviousSummary } from './shapes';

/** Drafts and rejected summaries may be wrong, so a briefing leaves them out. */
const IS_SUBMITTED = sql`summaries.status in ('SUBMITTED', 'REVIEWED', 'APPROVED')`;

// The class's last summary, by any teacher. It names no student, since a substitute may not read that meeting.
const PREVIOUS = sql<PreviousSummary | null>`(
  select json_build_object(
    'summaryId', summaries.id,
    'start', ${isoInstant('earlier.startsAt')},
    'teacher', ${personAt('earlier.teacherId')},
    'covered', summaries.covered,
    'homework', summaries.homework,
    'staffNote', summaries.staff_note,
    'chapters', ${TAUGHT_CHAPTERS}
  )
  from meetings as earlier join summaries on summaries.meeting_id = earlier.id
  where earlier.class_id = meetings.class_id and earlier.starts_at < meetings.starts_at and ${IS_SUBMITTED}
  order by earlier.starts_at desc
  limit 1
)`;

const SYLLABUS = sql<ChapterProgress[]>`(
  select coalesce(json_agg(json_build_object(
    'chapter', to_json(chapters),
    'subjectName', subjects.name,
    'progress', case when taught.finished then 'FINISHED' when not taught.finished then 'STARTED' else 'NOT_STARTED' end
  ) order by subjects.name, subjects.id, chapters.position), '[]')
  from class_subjects
  join subjects on subjects.id = class_subjects.subject_id
  join chapters on chapters.subject_id = subjects.id and not chapters.archived
  left join (
    select chapter_id, bool_or(finished) as finished
    from meetings as earlier
    join summaries on summaries.meeting_id = earlier.id
    join summary_chapters on summary_chapters.summary_id = summaries.id
    where earlier.batch_id = meetings.batch_id and earlier.starts_at < meetings.starts_at and ${IS_SUBMITTED}
    group by chapter_id
  ) as taught on taught.chapter_id = chapters.id
  where class_subjects.class_id = meetings.class_id
)`;

/** Where each meeting's class left off, for those who teach or oversee it. */
export function readBriefings({ db, actor }: Reading, meetingIds: readonly string[]): Promise<Briefing[]> {
  return db
    .selectFrom('meetings')
    .select(['meetings.id as meetingId', PREVIOUS.as('previous'), SYLLABUS.as('syllabus')])
    .where(isAnyOf('meetings.id', meetingIds))
    .where(meetingsInReachAsStaff(actor, 'SUMMARY_READ'))
    .execute();
}
