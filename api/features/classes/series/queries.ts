import { sql, type SelectQueryBuilder } from 'kysely';
import { msg } from '../../../../languages/server';
import { mayAll } from '../../../platform/access/permissions';
import type { Db } from '../../../platform/db/database';
import { containsText, isAnyOf } from '../../../platform/db/expressions';
import type { Tables } from '../../../platform/db/tables';
import { notFound } from '../../../platform/refusals';
import { subjectsOfClass } from '../../academics';
import { personAt } from '../../accounts';
import { batchAt, batchesAttended, classesTaught, managesBatch, type Viewing } from '../../batches';
import type { Class } from '../shapes/class';

const LAST_SLOTS = sql<Class['slots']>`(
  select slots from class_periods where class_id = classes.id order by from_date desc limit 1
)`;

const PERIODS = sql<Class['periods']>`(
  select json_agg(
    json_build_object(
      'from', period.from_date, 'teacher', ${personAt('period.teacherId')}, 'slots', period.slots, 'timeZone', period.time_zone
    )
    order by period.from_date
  )
  from class_periods as period where period.class_id = classes.id
)`;

export function readClass(db: Db, viewing: Viewing, id: string): Promise<Class> {
  return selectClasses(db, viewing)
    .where('classes.id', '=', id)
    .executeTakeFirstOrThrow(() => notFound(msg('class')));
}

export function readClasses(db: Db, viewing: Viewing, ids: readonly string[]): Promise<Class[]> {
  return selectClasses(db, viewing).where(isAnyOf('classes.id', ids)).execute();
}

export function readClassesOfBatches(db: Db, viewing: Viewing, ids: readonly string[]): Promise<Class[]> {
  return selectClasses(db, viewing)
    .where(isAnyOf('classes.batchId', ids))
    .orderBy('classes.archived')
    .orderBy('classes.untilDate', 'desc')
    .orderBy('classes.name')
    .execute();
}

/** Those that run longest into the future come first, so that this term's is found before last year's. */
export function searchClasses(
  db: Db,
  viewing: Viewing,
  { search, first }: { search: string; first: number },
): Promise<Class[]> {
  return selectClasses(db, viewing)
    .where('classes.archived', '=', false)
    .where(containsText(sql`concat_ws(' ', classes.name, batches.name)`, search))
    .orderBy('classes.untilDate', 'desc')
    .orderBy('classes.name')
    .orderBy('classes.id')
    .limit(first)
    .execute();
}

function selectClasses(db: Db, viewing: Viewing): SelectQueryBuilder<Tables, 'classes' | 'batches', Class> {
  const { actor } = viewing;
  const inReach = sql<boolean>`(${classesTaught(viewing)} or ${batchesAttended(viewing)})`;
  return db
    .selectFrom('classes')
    .innerJoin('batches', 'batches.id', 'classes.batchId')
    .select([
      'classes.id',
      'classes.name',
      'classes.batchId',
      'classes.timeZone',
      'classes.fromDate as from',
      'classes.untilDate as until',
      'classes.platform',
      'classes.joinLink',
      'classes.details',
      'classes.archived',
      LAST_SLOTS.as('slots'),
      PERIODS.as('periods'),
      batchAt('classes.batchId').as('batch'),
      personAt('classes.teacherId').as('teacher'),
      subjectsOfClass('classes.id').as('subjects'),
      managesBatch(actor, 'classes.batchId').as('canManage'),
    ])
    .where(mayAll(actor, 'TIMETABLE_SEE') ? sql<boolean>`true` : inReach);
}
