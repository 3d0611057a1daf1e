import { z } from 'zod';
import { joined, msg, sayTo, type Text } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import type { Db } from '../../../platform/db/database';
import type { BookingRules } from '../changes/apply';
import type { Change } from '../changes/change';
import { findTeacherClashes } from '../changes/clashes';
import { findLeaveClashes } from '../changes/leave-clashes';
import { findStudentClashes, findStudentsNotEnrolled } from './student-warnings';
import { findHolidays, findNights, findOutsideHours } from './time-warnings';

const kindShape = z.enum([
  'TEACHER_BUSY',
  'STUDENTS_BUSY',
  'STUDENTS_NOT_ENROLLED',
  'IN_THE_PAST',
  'TEACHER_ON_LEAVE',
  'NEEDS_COVER',
  'HOLIDAY',
  'OUTSIDE_HOURS',
  'AT_NIGHT',
]);

export const warningShape = z
  .object({ kind: kindShape, message: z.string(), blocks: z.boolean() })
  .meta({ id: 'PlanWarning' });
export type Warning = z.infer<typeof warningShape>;

/** Changes to one class that someone is thinking of making. */
export interface Proposal extends BookingRules {
  db: Db;
  actor: Actor;
  now: string;
  changes: readonly Change[];
}

interface Check {
  /** Saving would be refused. The action enforces that itself. */
  blocks: boolean;
  appliesTo?: (proposal: Proposal) => boolean;
  /** Answers a sentence for each meeting that deserves one, by its id. */
  find: (proposal: Proposal) => Map<string, Text> | Promise<Map<string, Text>>;
}

/** Every warning that a preview can give, in the order shown. A new one is a line here and a `PlanWarningKind`. */
const CHECKS: Record<Warning['kind'], Check> = {
  TEACHER_BUSY: { blocks: true, find: ({ db, actor, changes }) => findTeacherClashes(db, actor, changes) },
  TEACHER_ON_LEAVE: { blocks: true, appliesTo: ({ mayNeedCover }) => !mayNeedCover, find: findLeave },
  NEEDS_COVER: { blocks: false, appliesTo: ({ mayNeedCover }) => mayNeedCover === true, find: findLeave },
  IN_THE_PAST: { blocks: false, find: findMovesIntoThePast },
  STUDENTS_NOT_ENROLLED: { blocks: false, find: ({ db, changes }) => findStudentsNotEnrolled(db, changes) },
  STUDENTS_BUSY: { blocks: false, find: ({ db, actor, changes }) => findStudentClashes(db, actor, changes) },
  HOLIDAY: { blocks: false, find: ({ db, changes }) => findHolidays(db, changes) },
  OUTSIDE_HOURS: { blocks: false, find: ({ db, changes }) => findOutsideHours(db, changes) },
  AT_NIGHT: { blocks: false, find: ({ db, changes }) => findNights(db, changes) },
};

/** By the id of the meeting. */
export async function findWarnings(proposal: Proposal): Promise<Map<string, Warning[]>> {
  const warnings = new Map<string, Warning[]>();
  for (const [name, { blocks, appliesTo, find }] of Object.entries(CHECKS)) {
    if (appliesTo && !appliesTo(proposal)) continue;
    const kind = kindShape.parse(name);
    for (const [id, text] of await find(proposal)) {
      const message = sayTo(proposal.actor, text);
      warnings.set(id, [...(warnings.get(id) ?? []), { kind, message, blocks }]);
    }
  }
  return warnings;
}

async function findLeave({ db, actor, changes, mayNeedCover }: Proposal): Promise<Map<string, Text>> {
  const clashes = await findLeaveClashes(db, actor, changes);
  if (!mayNeedCover) return clashes;
  const cover = msg('This meeting will need cover.');
  return new Map([...clashes].map(([id, message]) => [id, joined([message, cover], ' ')]));
}

/** A new class may be entered after it has met, which needs no warning. */
function findMovesIntoThePast({ changes, now }: Proposal): Map<string, Text> {
  const message = msg('That time has passed. The meeting would count as held, and its summary would be due.');
  return new Map(
    changes.flatMap(({ before, after }) => {
      if (!after || after.startsAt > now) return [];
      const isNewTime = before ? before.startsAt !== after.startsAt : after.makesUpForId !== null;
      return isNewTime ? [[after.id, message]] : [];
    }),
  );
}
