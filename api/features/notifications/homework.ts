import { sql, type RawBuilder } from 'kysely';
import { plainDayText } from '../../../languages/dates';
import { msg } from '../../../languages/server';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import type { Job } from '../../platform/jobs/job';
import { DAY, MINUTE, shift } from '../../platform/time';
import { homeworkToDo } from '../homework';
import { readSchool } from '../school';
import { HOMEWORK_OCCASION } from './conditions';
import { isAbout, settle } from './entries';
import { familyOf, forFamily, type FamilyRow } from './families';
import { notify, type EntryRow } from './notify';
import { inShortTransactions, isNotYetMade, sweepStart } from './sweeps';

/** At 16:00 on the day before, by the student's clock. */
const REMIND_AT = sql`((summaries.homework_due - 1 + time '16:00') at time zone students.time_zone)`;

/** The page of one student's work, from a row that has `summary_id` and `student_id`. */
function linkTo(row: string): RawBuilder<string> {
  return sql`concat('/homework/', ${sql.table(row)}.summary_id, '/', ${sql.table(row)}.student_id)`;
}

export const remindOfHomework: Job = {
  name: 'remind-of-homework',
  everyMs: 5 * MINUTE,
  async run(services) {
    const { db } = services.database;
    const now = services.clock().toISOString();
    const due = homeworkToDo(db, await readSchool(db))
      .select(HOMEWORK_OCCASION.as('occasion'))
      // Follows from the next condition, but only this one can use an index.
      .where('summaries.homeworkDue', '>=', shift(now, -2 * DAY).slice(0, 10))
      .where(sql<boolean>`${REMIND_AT} > ${await sweepStart(db, now)} and ${REMIND_AT} <= ${now}`);
    const { rows } = await sql<FamilyRow & { className: string; due: string }>`
      select family.id as user_id, json_build_array(summary_id) as subject_ids, item.occasion,
        family.ward, class_name, due, ${linkTo('item')} as link
      from (${due}) as item
      join users as students on students.id = item.student_id
      cross join lateral ${familyOf('students')} as family
      where ${isNotYetMade('HOMEWORK_DUE', sql`family.id`, sql`item.occasion`)}
    `.execute(db);
    const entries = rows.map(({ className, due, ...row }) =>
      forFamily(row, msg('Homework for {className} is due on {day}', { className, day: plainDayText(due) })),
    );
    await inShortTransactions(services, entries, (tx, some) => notify(tx, 'HOMEWORK_DUE', some));
  },
};

function handInRow(handInId: string): RawBuilder<unknown> {
  return sql`hand_ins
    join users as students on students.id = hand_ins.student_id and hand_ins.id = ${handInId}
    join summaries on summaries.id = hand_ins.summary_id
    join meetings on meetings.id = summaries.meeting_id
    join classes on classes.id = meetings.class_id`;
}

/** Work that is replaced brings its entry back, and makes no second one. */
export async function notifyOfHandIn(
  tx: Transaction,
  { actorId, handInId, summaryId }: Facts['HomeworkHandedIn'],
): Promise<void> {
  await settle(tx, ['HOMEWORK_SET', 'HOMEWORK_DUE'], isAbout([summaryId]));
  const { rows } = await sql<EntryRow & { student: string; className: string }>`
    select meetings.teacher_id as user_id, json_build_array(hand_ins.id) as subject_ids, hand_ins.id as occasion,
      students.name as student, classes.name as class_name, ${linkTo('handIns')} as link
    from ${handInRow(handInId)}
  `.execute(tx.db);
  const entries = rows.map(({ student, className, ...row }) => ({
    ...row,
    title: msg('{student} handed in homework for {className}', { student, className }),
  }));
  await notify(tx, 'HOMEWORK_HANDED_IN', entries, { actorId, renew: true });
}

export async function notifyOfReturn(
  tx: Transaction,
  { actorId, handInId }: Facts['HomeworkReturned'],
): Promise<void> {
  await settle(tx, ['HOMEWORK_HANDED_IN'], isAbout([handInId]));
  const { rows } = await sql<FamilyRow & { className: string }>`
    select family.id as user_id, json_build_array(hand_ins.id) as subject_ids, hand_ins.id as occasion,
      family.ward, classes.name as class_name, ${linkTo('handIns')} as link
    from ${handInRow(handInId)} cross join lateral ${familyOf('students')} as family
  `.execute(tx.db);
  const entries = rows.map(({ className, ...row }) =>
    forFamily(row, msg('Homework for {className} was returned', { className })),
  );
  await notify(tx, 'HOMEWORK_RETURNED', entries, { actorId, renew: true });
}
