import type { ReactElement } from 'react';
import type { HomeworkState } from '../../apollo/schema.generated';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { StatusTag, type Tone } from '../display/status-tag';
import { addDays, formatEnum, useFormat, type Format } from '../format';
import { Item, ItemList } from '../lists/item-list';
import type { HomeworkLineFragment } from './homework.generated';

const TONES: Record<HomeworkState, Tone> = { TO_DO: 'neutral', HANDED_IN: 'accent', RETURNED: 'success' };

export function homeworkPath({ summaryId, student }: HomeworkLineFragment): string {
  return `/homework/${summaryId}/${student.id}`;
}

/** Due today, Due tomorrow, or Due 31-01-2027 */
export function formatDue(due: string | null, format: Format): string {
  if (!due) return t('No due date');
  const today = format.isoDay();
  if (due === today) return t('Due today');
  return due === addDays(today, 1) ? t('Due tomorrow') : t('Due {date}', { date: format.day(due) });
}

export function HomeworkTags({ item }: { item: HomeworkLineFragment }): ReactElement {
  const { state, late } = item;
  return (
    <>
      <StatusTag tone={TONES[state]}>{formatEnum(state)}</StatusTag>
      {late && <StatusTag tone={state === 'TO_DO' ? 'danger' : 'warning'}>{t('Late')}</StatusTag>}
    </>
  );
}

/** For a flush `Section`. Each item names its student, unless that is the viewer. */
export function HomeworkList({ items }: { items: readonly HomeworkLineFragment[] }): ReactElement {
  const viewer = useViewer();
  const format = useFormat();
  return (
    <ItemList>
      {items.map((item) => {
        const { id, student, className, text, due, handIn } = item;
        return (
          <Item
            key={id}
            to={homeworkPath(item)}
            title={
              <>
                {student.id !== viewer.id && (
                  <>
                    <bdi>{student.name}</bdi> ·{' '}
                  </>
                )}
                <bdi>{className}</bdi>
              </>
            }
            detail={
              <>
                <div className="truncate" dir="auto">
                  {text}
                </div>
                {handIn?.mark ? (
                  <bdi>{t('Mark: {mark}', { mark: handIn.mark })}</bdi>
                ) : (
                  formatDue(due, format)
                )}
              </>
            }
            end={<HomeworkTags item={item} />}
          />
        );
      })}
    </ItemList>
  );
}
