import { z } from 'zod';
import type { Actor } from '../../../platform/access/permissions';
import type { Db } from '../../../platform/db/database';
import type { Change } from '../changes/change';
import { findTeacherClashes } from '../changes/clashes';
import { findStudentClashes, findStudentsNotEnrolled } from './student-warnings';

const kindShape = z.enum(['TEACHER_BUSY', 'STUDENTS_BUSY', 'STUDENTS_NOT_ENROLLED', 'IN_THE_PAST']);

export const warningShape = z
  .object({ kind: kindShape, message: z.string(), blocks: z.boolean() })
  .meta({ id: 'PlanWarning' });
export type Warning = z.infer<typeof warningShape>;

/** Changes to one class that someone is thinking of making. */
export interface Proposal {
  db: Db;
  actor: Actor;
  now: string;
  changes: readonly Change[];
}

interface Check {
  /** Saving would be refused. The action enforces that itself. */
  blocks: boolean;
  /** Answers a sentence for each meeting that deserves one, by its id. */
  find: (proposal: Proposal) => Map<string, string> | Promise<Map<string, string>>;
}

/** Every warning that a preview can give, in the order shown. A new one is a line here and a `PlanWarningKind`. */
const CHECKS: Record<Warning['kind'], Check> = {
  TEACHER_BUSY: { blocks: true, find: ({ db, actor, changes }) => findTeacherClashes(db, actor, changes) },
  IN_THE_PAST: { blocks: false, find: findMovesIntoThePast },
  STUDENTS_NOT_ENROLLED: { blocks: false, find: ({ db, changes }) => findStudentsNotEnrolled(db, changes) },
  STUDENTS_BUSY: { blocks: false, find: ({ db, actor, changes }) => findStudentClashes(db, actor, changes) },
};

/** By the id of the meeting. */
export async function findWarnings(proposal: Proposal): Promise<Map<string, Warning[]>> {
  const warnings = new Map<string, Warning[]>();
  for (const [name, { blocks, find }] of Object.entries(CHECKS)) {
    const kind = kindShape.parse(name);
    for (const [id, message] of await find(proposal)) {
      warnings.set(id, [...(warnings.get(id) ?? []), { kind, message, blocks }]);
    }
  }
  return warnings;
}

/** A new class may be entered after it has met, which needs no warning. */
function findMovesIntoThePast({ changes, now }: Proposal): Map<string, string> {
  const message = 'That time has passed. The meeting would count as held, and its summary would be due.';
  return new Map(
    changes.flatMap(({ before, after }) => {
      if (!after || after.startsAt > now) return [];
      const isNewTime = before ? before.startsAt !== after.startsAt : after.makesUpForId !== null;
      return isNewTime ? [[after.id, message]] : [];
    }),
  );
}
