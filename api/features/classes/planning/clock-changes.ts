import { sql } from 'kysely';
import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { msg } from '../../../../languages/server';
import type { Db } from '../../../platform/db/database';
import { problem } from '../../../platform/problems';
import { DAY, shift } from '../../../platform/time';
import { peopleAmong, personShape, type Person } from '../../accounts';
import { ENROLLED_ON_THE_DAY, managesBatch, type Viewing } from '../../batches';
import { meetingAt } from '../calendar/embed';
import { meetingShape, type Meeting } from '../shapes/meeting';
import { driftsBetween, minutesAhead } from './zone-drift';

const MAX_DAYS_AHEAD = 366;
const MAX_ROWS = 1000;
/** Some turn out to move nobody, or to be a class's second move. */
const MAX_CANDIDATES = 2 * MAX_ROWS;
const DAYS_AHEAD = msg('Look 1 to {limit} days ahead.', { limit: MAX_DAYS_AHEAD });

export const clockChangeQueryShape = z.object({
  withinDays: z.coerce
    .number(problem(DAYS_AHEAD))
    .int(problem(DAYS_AHEAD))
    .min(1, problem(DAYS_AHEAD))
    .max(MAX_DAYS_AHEAD, problem(DAYS_AHEAD))
    .default(MAX_DAYS_AHEAD),
});

export const clockChangeShape = z
  .object({
    at: z.string(),
    meeting: meetingShape,
    timeZone: z.string(),
    people: z.array(personShape),
    timeBefore: z.string(),
    timeAfter: z.string(),
    shiftMinutes: z.int(),
  })
  .meta({ id: 'ClockChange' });
type ClockChange = z.infer<typeof clockChangeShape>;

/** A class, and another zone in which one of its teachers or students lives. */
interface Pairing {
  classId: string;
  classZone: string;
  personZone: string;
}

type Drift = Pairing & { at: string };

/** For each class and each zone that its people live in, the next time that its hour moves on their clocks. */
export async function listClockChanges(db: Db, viewing: Viewing, withinDays: number): Promise<ClockChange[]> {
  const { now } = viewing;
  const horizon = shift(now, withinDays * DAY);
  const instantsByZones = new Map<string, string[]>();
  const drifts = (await readPairings(db, viewing)).flatMap((pairing): Drift[] => {
    const { personZone, classZone } = pairing;
    const zones = `${personZone} ${classZone}`;
    const instants = instantsByZones.get(zones) ?? driftsBetween(personZone, classZone, now, horizon);
    instantsByZones.set(zones, instants);
    return instants.map((at) => ({ ...pairing, at }));
  });

  const changes = new Map<string, ClockChange>();
  for (const { classId, classZone, personZone, at, meeting, people } of await withFirstMeetings(
    db,
    viewing,
    drifts,
  )) {
    const key = `${classId} ${personZone}`;
    if (people.length === 0 || changes.has(key) || changes.size === MAX_ROWS) continue;
    // The zones may be back in step before the class meets again.
    const shiftMinutes =
      minutesAhead(personZone, classZone, meeting.start) - minutesAhead(personZone, classZone, now);
    if (shiftMinutes === 0) continue;

    const time = Temporal.Instant.from(meeting.start).toZonedDateTimeISO(personZone).toPlainTime();
    const timeBefore = time.subtract({ minutes: shiftMinutes }).toString({ smallestUnit: 'minute' });
    const timeAfter = time.toString({ smallestUnit: 'minute' });
    changes.set(key, { at, meeting, timeZone: personZone, people, timeBefore, timeAfter, shiftMinutes });
  }
  return [...changes.values()];
}

async function readPairings(db: Db, { actor, now }: Viewing): Promise<Pairing[]> {
  const { rows } = await sql<Pairing>`
    select distinct classes.id as class_id, classes.time_zone as class_zone, users.time_zone as person_zone
    from classes
    cross join lateral (
      select student_id as user_id from enrolments where batch_id = classes.batch_id
      union select teacher_id from meetings where class_id = classes.id and starts_at > ${now}
    ) as attending
    join users on users.id = attending.user_id
    where ${managesBatch(actor, 'classes.batchId')} and not classes.archived
      and classes.until_date > classes.from_date and classes.until_date >= ${shift(now, -DAY).slice(0, 10)}::date
      and users.time_zone <> classes.time_zone
  `.execute(db);
  return rows;
}

/** A class that has not met before a change has no hour to move from. */
async function withFirstMeetings(
  db: Db,
  viewing: Viewing,
  drifts: readonly Drift[],
): Promise<(Drift & { meeting: Meeting; people: Person[] })[]> {
  const people = peopleAmong(sql`
    select id from users where active and time_zone = drift."personZone" and id in (
      select meetings.teacher_id union select student_id from enrolments where ${ENROLLED_ON_THE_DAY}
    )`);
  const { rows } = await sql<Drift & { meeting: Meeting; people: Person[] }>`
    select drift.*, ${meetingAt('meetings.id', viewing)} as meeting, ${people} as people
    from jsonb_to_recordset(${JSON.stringify(drifts)}::text::jsonb)
      as drift ("classId" uuid, "classZone" text, "personZone" text, at timestamptz)
    cross join lateral (
      select * from meetings
      where class_id = drift."classId" and starts_at >= drift.at and status = 'SCHEDULED' and slot_day is not null
      order by starts_at limit 1
    ) as meetings
    where exists (select from meetings as earlier where class_id = drift."classId" and starts_at < drift.at)
    order by drift.at, meetings.starts_at, drift."personZone"
    limit ${MAX_CANDIDATES}
  `.execute(db);
  return rows;
}
