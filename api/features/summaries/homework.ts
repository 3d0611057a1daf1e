import { sql } from 'kysely';
import { dayText } from '../../../languages/dates';
import { msg } from '../../../languages/server';
import type { Transaction } from '../../platform/actions/transaction';
import { badField } from '../../platform/refusals';
import { NEXT_MEETING_DAY, WORKSHEETS } from './expressions';

/** Checks the homework of a summary that is being submitted, and gives it the default due date if it has none. */
export async function settleHomework(tx: Transaction, summaryId: string): Promise<void> {
  const { homework, homeworkDue, day, nextDay, worksheets } = await tx.db
    .selectFrom('summaries')
    .innerJoin('meetings', 'meetings.id', 'summaries.meetingId')
    .select(['homework', 'homeworkDue', 'meetings.day'])
    .select([NEXT_MEETING_DAY.as('nextDay'), sql<number>`json_array_length(${WORKSHEETS})`.as('worksheets')])
    .where('summaries.id', '=', summaryId)
    .executeTakeFirstOrThrow();

  if (homework === null && worksheets > 0) {
    throw badField('homework', msg('Say what to do with the worksheets.'));
  }
  if (homeworkDue !== null && homeworkDue < day) {
    throw badField(
      'homeworkDue',
      msg('Choose the day of the class, {day}, or a later one.', { day: dayText(day) }),
    );
  }
  if (homework !== null && homeworkDue === null) {
    await tx.db.updateTable('summaries').set({ homeworkDue: nextDay }).where('id', '=', summaryId).execute();
  }
}
