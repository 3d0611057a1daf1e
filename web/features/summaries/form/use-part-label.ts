import { BACKGROUND } from '../../../apollo/request-link';
import type { FullSummaryFragment } from '../summary.generated';
import { FIELDS, type Part } from './fields';
import { useSummaryBriefingQuery } from './form.generated';

/** Names a part as "Homework" or "Attendance: Amira". Without a summary, only its field can be named. */
export function usePartLabel(summary: FullSummaryFragment | undefined): (part: Part) => string {
  const { data } = useSummaryBriefingQuery({
    variables: { id: summary?.id ?? '' },
    skip: !summary,
    fetchPolicy: 'cache-first',
    context: BACKGROUND,
  });
  const chapters = [...(summary?.chapters ?? []), ...(data?.summary?.meeting.briefing?.syllabus ?? [])];
  const names = new Map([
    ...chapters.map(({ chapter }) => [chapter.id, chapter.title] as const),
    ...(summary?.attendance ?? []).map(({ student }) => [student.id, student.name] as const),
  ]);
  return ({ field, key }) => {
    const name = names.get(key);
    return name ? `${FIELDS[field].label}: ${name}` : FIELDS[field].label;
  };
}
