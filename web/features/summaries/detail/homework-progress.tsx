import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { BACKGROUND } from '../../../apollo/request-link';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { homeworkPath, HomeworkTags } from '../../../ui/homework/homework-list';
import { useHomeworkLinesQuery, type HomeworkLineFragment } from '../../../ui/homework/homework.generated';
import './detail.css';

const MOST_LINES = 200;

/** The homework of these summaries, for each student whose work the viewer may see. */
export function useHomeworkOf(
  summaryIds: readonly string[],
  scope?: 'FAMILY',
): readonly HomeworkLineFragment[] {
  const { data } = useHomeworkLinesQuery({
    variables: { filter: { summaryIds: [...summaryIds], scope }, first: MOST_LINES },
    skip: summaryIds.length === 0,
    context: BACKGROUND,
  });
  return data?.homework.nodes ?? [];
}

/** How far each student has come with one summary's homework. */
export function HomeworkProgress({ items }: { items: readonly HomeworkLineFragment[] }): ReactElement | null {
  const viewer = useViewer();
  if (items.length === 0) return null;
  return (
    <ul className="summary-list summary-attendance" aria-label={t('Hand-ins')}>
      {items.map((item) => (
        <li key={item.id}>
          <Link to={homeworkPath(item)} dir="auto">
            {item.student.id === viewer.id ? t('Your work') : item.student.name}
          </Link>
          <span className="row nowrap">
            <HomeworkTags item={item} />
          </span>
        </li>
      ))}
    </ul>
  );
}
