import type { Member, School } from '../../support/school';
import { addClass, addStaffedBatch } from '../../support/timetable';

export const LINK = 'https://meet.example.com/sample';

/** Mondays at 10:00: one meeting that is over, and four to come. */
export async function addRunningClass(school: School, details: object = {}) {
  const staffed = await addStaffedBatch(school);
  const { coordinator, batch, teacher } = staffed;
  const series = await addClass(coordinator, {
    batch,
    teacher,
    from: '2026-12-28',
    joinLink: LINK,
    ...details,
  });
  const [past, next, later] = series.meetings;
  return { ...staffed, series, past, next, later };
}

export async function mailsTo(school: School, { id }: Member, headline: string) {
  const mails = await school.db.selectFrom('mails').selectAll().where('userId', '=', id).execute();
  return mails.filter((mail) => mail.subject.startsWith(headline));
}
