import { sql } from 'kysely';
import { msg } from '../../../../languages/server';
import { mayAll } from '../../../platform/access/permissions';
import { questionId } from '../../../platform/sheets/questions';
import { quote } from '../../../platform/sheets/report';
import { showDay } from '../../../platform/time';
import { newHolidayShape, type NewHoliday } from '../../availability';
import { dayAt } from '../../classes';
import { LineFault, type AllDayEvent } from '../entry';
import type { Target } from '../match/batches';
import type { Planning } from './planning';

const MAX_HOLIDAYS = 200;

export interface PlannedHoliday extends NewHoliday {
  line: number;
}

/** The school's holidays, with those that the import will add. */
export interface Holidays {
  added: PlannedHoliday[];
  closes(batch: Target, instant: number): boolean;
}

/** All-day events are offered as holidays: of the default batch, or else of all that the importer manages. */
export async function planHolidays(planning: Planning, events: readonly AllDayEvent[]): Promise<Holidays> {
  const { db, actor, options, outcomes, clockIn } = planning;
  const named = sql<
    string[] | null
  >`(select json_agg(batch_id) from holiday_batches where holiday_id = holidays.id)`;
  const stored = await db
    .selectFrom('holidays')
    .select(['name', 'fromDate as from', 'untilDate as until', 'allBatches', named.as('batchIds')])
    .execute();
  const known: NewHoliday[] = stored.map(({ allBatches, batchIds, ...holiday }) => ({
    ...holiday,
    batchIds: allBatches ? null : (batchIds ?? []),
  }));

  const added: PlannedHoliday[] = [];
  function isKept({ name, from, until }: NewHoliday): boolean {
    const isAlike = (other: NewHoliday): boolean =>
      other.name === name && other.from === from && other.until === until;
    const reaches = ({ batchIds }: NewHoliday): boolean =>
      !batchIds ||
      (options.batchId ? batchIds.includes(options.batchId) : !mayAll(actor, 'TIMETABLE_MANAGE'));
    return known.some((other) => isAlike(other) && reaches(other));
  }

  await outcomes.each(events, (event) => {
    const { line, name, days } = event;
    outcomes.set(event, { when: days.map(({ from, until }) => showDays(from, until)).join(', ') });
    const batchIds = options.batchId ? [options.batchId] : null;
    const fresh = days.map((span) => ({ name, ...span, batchIds })).filter((holiday) => !isKept(holiday));
    if (fresh.length === 0) return outcomes.tell(event, msg('It is a holiday already, or is over.'));
    if (!isWanted(planning, event)) {
      return outcomes.tell(event, msg('An all-day event, which is not kept as a holiday.'));
    }

    const holidays = fresh.map((holiday) => newHolidayShape.safeParse(holiday).data);
    if (!holidays.every((holiday) => holiday !== undefined)) {
      throw new LineFault(msg('A holiday needs a name, and usable dates.'));
    }
    if (added.length + holidays.length > MAX_HOLIDAYS) {
      throw new LineFault(msg('A file may add at most {limit, number} holidays.', { limit: MAX_HOLIDAYS }));
    }
    known.push(...holidays);
    added.push(...holidays.map((holiday) => ({ ...holiday, line })));
    outcomes.set(event, { outcome: 'created' });
    return outcomes.tell(event, msg('A holiday. Meetings already booked on its days are cancelled.'));
  });

  return {
    added,
    closes(batch, instant) {
      const day = dayAt(clockIn(batch.timeZone).wallTimeOf(instant));
      return known.some(
        ({ from, until, batchIds }) => from <= day && day <= until && (batchIds?.includes(batch.id) ?? true),
      );
    },
  };
}

function isWanted({ questions }: Planning, { name }: AllDayEvent): boolean {
  const answer = questions.ask({
    id: 'holidays',
    text: msg('Keep all-day events, such as {name}, as holidays?', { name: quote(name) }),
    options: [
      { value: 'none', label: msg('None of them') },
      { value: 'all', label: msg('All of them') },
      { value: 'some', label: msg('Let me choose') },
    ],
    assumed: 'none',
  });
  if (answer !== 'some') return answer === 'all';
  const options = [
    { value: 'yes', label: msg('Yes') },
    { value: 'no', label: msg('No') },
  ];
  const text = msg('Is {name} a holiday?', { name: quote(name) });
  return questions.ask({ id: questionId('holiday', name), text, options, assumed: 'no' }) === 'yes';
}

function showDays(from: string, until: string): string {
  return from === until ? showDay(from) : `${showDay(from)} – ${showDay(until)}`;
}
