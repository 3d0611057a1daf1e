import type { BriefingFragment } from './form.generated';

type Entry = BriefingFragment['syllabus'][number];

const NEW_CHAPTERS_OFFERED = 2;

/** In each subject, the chapters under way and the first few after the furthest that the batch has reached. */
export function nextChapters(syllabus: readonly Entry[]): Entry[] {
  const subjects = new Set(syllabus.map((entry) => entry.subjectName));
  return [...subjects].flatMap((subject) => {
    const chapters = syllabus.filter((entry) => entry.subjectName === subject);
    const firstNew = chapters.findLastIndex((entry) => entry.progress !== 'NOT_STARTED') + 1;
    const underWay = chapters.filter((entry) => entry.progress === 'STARTED');
    return [...underWay, ...chapters.slice(firstNew, firstNew + NEW_CHAPTERS_OFFERED)];
  });
}
