import { sql, type RawBuilder } from 'kysely';
import { msg } from '../../../languages/server';
import type { Db } from '../../platform/db/database';
import { containsText, isAnyOf } from '../../platform/db/expressions';
import { notFound } from '../../platform/refusals';
import type { Chapter, Subject, SubjectFilter, Syllabus } from './shapes';

export function listSubjects(db: Db, { ids, search, archived }: SubjectFilter): Promise<Subject[]> {
  let query = db.selectFrom('subjects').selectAll().orderBy('name').orderBy('level').orderBy('id');
  if (ids) query = query.where(isAnyOf('id', ids));
  if (search) {
    query = query.where((is) => is.or([containsText('name', search), containsText('level', search)]));
  }
  if (archived !== undefined) query = query.where('archived', '=', archived);
  return query.execute();
}

export function readSubject(db: Db, id: string): Promise<Subject> {
  return db
    .selectFrom('subjects')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound(msg('subject')));
}

export function listChapters(db: Db, subjectIds: readonly string[]): Promise<Chapter[]> {
  return db
    .selectFrom('chapters')
    .selectAll()
    .where(isAnyOf('subjectId', subjectIds))
    .orderBy('position')
    .execute();
}

export async function listSyllabuses(db: Db, filter: SubjectFilter): Promise<Syllabus[]> {
  const subjects = await listSubjects(db, filter);
  const syllabuses = new Map<string, Syllabus>();
  for (const subject of subjects) syllabuses.set(subject.id, { ...subject, chapters: [] });
  for (const chapter of await listChapters(db, [...syllabuses.keys()])) {
    syllabuses.get(chapter.subjectId)?.chapters.push(chapter);
  }
  return [...syllabuses.values()];
}

/** Embeds, by name, the subjects of the class whose id a column holds. */
export function subjectsOfClass(column: string): RawBuilder<Subject[]> {
  return subjectsAmong(sql`select subject_id from class_subjects where class_id = ${sql.ref(column)}`);
}

/** Embeds, by name, the subjects whose ids a subquery selects. */
export function subjectsAmong(ids: RawBuilder<unknown>): RawBuilder<Subject[]> {
  return sql`(
    select coalesce(json_agg(subjects order by subjects.name, subjects.id), '[]')
    from subjects where subjects.id in (${ids})
  )`;
}
