import { sql } from 'kysely';
import { msg, sayTo } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import { deleteUnlessReferredTo, type Deletion } from '../../platform/actions/deletion';
import { announce, type Transaction } from '../../platform/actions/transaction';
import { badField, conflict, notFound } from '../../platform/refusals';
import { listChapters } from './queries';
import {
  MAX_CHAPTERS,
  MAX_SUBJECTS,
  TOO_MANY_CHAPTERS,
  TOO_MANY_SUBJECTS,
  type Chapter,
  type ChapterAddition,
  type ChapterChange,
  type ChapterOrder,
  type NewSubject,
  type Subject,
  type SubjectChange,
  type Syllabus,
} from './shapes';

export async function createSubject(tx: Transaction, { chapters, ...input }: NewSubject): Promise<Syllabus> {
  const { count } = await tx.db
    .selectFrom('subjects')
    .select(sql<number>`count(*)`.as('count'))
    .executeTakeFirstOrThrow();
  if (count >= MAX_SUBJECTS) throw conflict(TOO_MANY_SUBJECTS);
  const subject = await tx.db.insertInto('subjects').values(input).returningAll().executeTakeFirstOrThrow();
  await announce(tx, 'SubjectChanged', { subjectIds: [subject.id] });
  return chapters?.length
    ? addChapters(tx, { subjectId: subject.id, chapters })
    : { ...subject, chapters: [] };
}

export async function updateSubject(tx: Transaction, change: SubjectChange): Promise<Subject> {
  const subject = await lockSubject(tx, change.id);
  const updated = await tx.db
    .updateTable('subjects')
    .set({ name: change.name ?? subject.name, level: change.level, archived: change.archived ?? undefined })
    .where('id', '=', subject.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await announce(tx, 'SubjectChanged', { subjectIds: [subject.id] });
  return updated;
}

export async function deleteSubject(tx: Transaction, actor: Actor, id: string): Promise<Deletion> {
  const { name } = await lockSubject(tx, id);
  if (await deleteUnlessReferredTo(tx, tx.db.deleteFrom('subjects').where('id', '=', id))) {
    await announce(tx, 'SubjectChanged', { subjectIds: [id] });
    return { id, deleted: true, message: sayTo(actor, msg('{name} is deleted.', { name })) };
  }
  await updateSubject(tx, { id, archived: true });
  return {
    id,
    deleted: false,
    message: sayTo(actor, msg('{name} is archived instead, because classes or summaries use it.', { name })),
  };
}

export async function addChapters(
  tx: Transaction,
  { subjectId, chapters }: ChapterAddition,
): Promise<Syllabus> {
  const subject = await lockSubject(tx, subjectId);
  const earlier = await listChapters(tx.db, [subjectId]);
  if (earlier.length + chapters.length > MAX_CHAPTERS) throw badField('chapters', TOO_MANY_CHAPTERS);

  const rows = chapters.map((chapter, index) => ({
    ...chapter,
    subjectId,
    position: earlier.length + index + 1,
  }));
  await tx.db.insertInto('chapters').values(rows).execute();
  await announce(tx, 'ChaptersChanged', { subjectIds: [subjectId] });
  return { ...subject, chapters: await listChapters(tx.db, [subjectId]) };
}

export async function updateChapter(tx: Transaction, change: ChapterChange): Promise<Chapter> {
  const chapter = await lockChapter(tx, change.id);
  const updated = await tx.db
    .updateTable('chapters')
    .set({
      title: change.title ?? chapter.title,
      plannedMinutes: change.plannedMinutes,
      archived: change.archived ?? undefined,
    })
    .where('id', '=', chapter.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await announce(tx, 'ChaptersChanged', { subjectIds: [chapter.subjectId] });
  return updated;
}

export async function reorderChapters(
  tx: Transaction,
  { subjectId, chapterIds }: ChapterOrder,
): Promise<Syllabus> {
  const subject = await lockSubject(tx, subjectId);
  const chapters = await listChapters(tx.db, [subjectId]);
  const namesEachOnce =
    chapters.length === chapterIds.length && chapters.every((chapter) => chapterIds.includes(chapter.id));
  if (!namesEachOnce) {
    throw conflict(
      msg("The new order must name each of the subject's chapters once. Reload them and try again."),
    );
  }
  await tx.db
    .updateTable('chapters')
    .set({ position: sql`array_position(${chapterIds}::uuid[], id)` })
    .where('subjectId', '=', subjectId)
    .execute();
  await announce(tx, 'ChaptersChanged', { subjectIds: [subjectId] });
  return { ...subject, chapters: await listChapters(tx.db, [subjectId]) };
}

export async function deleteChapter(tx: Transaction, actor: Actor, id: string): Promise<Deletion> {
  const { title, subjectId, position } = await lockChapter(tx, id);
  if (!(await deleteUnlessReferredTo(tx, tx.db.deleteFrom('chapters').where('id', '=', id)))) {
    await updateChapter(tx, { id, archived: true });
    return {
      id,
      deleted: false,
      message: sayTo(actor, msg('{title} is archived instead, because summaries use it.', { title })),
    };
  }
  await tx.db
    .updateTable('chapters')
    .set({ position: sql`position - 1` })
    .where('subjectId', '=', subjectId)
    .where('position', '>', position)
    .execute();
  await announce(tx, 'ChaptersChanged', { subjectIds: [subjectId] });
  return { id, deleted: true, message: sayTo(actor, msg('{title} is deleted.', { title })) };
}

/** Every change to a subject's chapters takes this lock, which keeps their positions 1, 2, 3 without gaps. */
async function lockSubject(tx: Transaction, id: string): Promise<Subject> {
  const subject = await tx.db
    .selectFrom('subjects')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!subject) throw notFound(msg('subject'));
  return subject;
}

async function lockChapter(tx: Transaction, id: string): Promise<Chapter> {
  const readChapter = (): Promise<Chapter> =>
    tx.db
      .selectFrom('chapters')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => notFound(msg('chapter')));
  await lockSubject(tx, (await readChapter()).subjectId);
  // It may have moved while the lock was awaited.
  return readChapter();
}
