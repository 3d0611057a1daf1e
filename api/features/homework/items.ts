import { sql, type SelectQueryBuilder } from 'kysely';
import type { Actor } from '../../platform/access/permissions';
import type { Db } from '../../platform/db/database';
import type { Tables } from '../../platform/db/tables';
import { ENROLLED_ON_THE_DAY } from '../batches';
import { isHomeworkShown } from '../summaries';
import { IN_STATE } from './expressions';

type HomeworkRows<Row> = SelectQueryBuilder<
  Tables & { students: Tables['users'] },
  'summaries' | 'meetings' | 'classes' | 'students',
  Row
>;

/**
 * One row for each student and each summary whose homework families are shown, with their row of `hand_ins` if any.
 * Work that was handed in keeps its row while the summary is back with its teacher.
 */
export function allHomework(db: Db, school: Actor['school']): HomeworkRows<object> {
  return db
    .selectFrom('summaries')
    .innerJoin('meetings', 'meetings.id', 'summaries.meetingId')
    .innerJoin('classes', 'classes.id', 'meetings.classId')
    .innerJoin('enrolments', (join) => join.on(ENROLLED_ON_THE_DAY))
    .innerJoin('users as students', 'students.id', 'enrolments.studentId')
    .leftJoin('handIns', (join) =>
      join.onRef('handIns.summaryId', '=', 'summaries.id').onRef('handIns.studentId', '=', 'students.id'),
    )
    .where(sql<boolean>`(${isHomeworkShown(school)} or hand_ins.id is not null)`);
}

interface HomeworkToDo {
  summaryId: string;
  meetingId: string;
  studentId: string;
  className: string;
  due: string | null;
}

/** What active students have yet to hand in, for a job that acts for nobody. Narrow it, as by `summaries.homeworkDue`. */
export function homeworkToDo(db: Db, school: Actor['school']): HomeworkRows<HomeworkToDo> {
  return allHomework(db, school)
    .select(['summaries.id as summaryId', 'summaries.meetingId', 'students.id as studentId'])
    .select(['classes.name as className', 'summaries.homeworkDue as due'])
    .where(IN_STATE.TO_DO)
    .where('students.active', '=', true);
}
