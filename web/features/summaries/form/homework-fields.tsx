import { HTMLSelect } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { t } from '../../../language/t';
import { FilesField } from '../../../ui/files/files-field';
import { DateField } from '../../../ui/form/date-fields';
import { TextAreaField } from '../../../ui/form/fields';
import { formatDay } from '../../../ui/format';
import type { FullSummaryFragment } from '../summary.generated';
import { FIELDS } from './fields';
import type { SummaryValues } from './values';

interface Props {
  control: Control<SummaryValues>;
  summary: FullSummaryFragment;
}

export function HomeworkFields({ control, summary }: Props): ReactElement {
  const { id, defaultHomeworkDue } = summary;
  return (
    <>
      <TextAreaField control={control} name="homework" label={FIELDS.homework.label} rows={2} />
      <div className="field-row">
        <DateField
          control={control}
          name="homeworkDue"
          label={FIELDS.homeworkDue.label}
          help={
            defaultHomeworkDue
              ? t('Left empty, it is the next class: {date}.', { date: formatDay(defaultHomeworkDue) })
              : t('This class has no next meeting, so left empty there is none.')
          }
        />
        <FilesField
          control={control}
          name="worksheets"
          label={FIELDS.worksheets.label}
          path="/api/classes/summaries/worksheets"
          query={{ summaryId: id }}
        />
      </div>
    </>
  );
}

/** Most children get none, so a box shows only for those who have one or were chosen. */
export function CommentFields({ control, summary }: Props): ReactElement {
  const comments = useWatch({ control, name: 'studentComments' });
  const [chosenId, setChosenId] = useState<string>();
  const students = summary.attendance.map(({ student }) => student);
  const hasBox = ({ id }: { id: string }): boolean => id === chosenId || comments[id] !== undefined;
  const others = students.filter((student) => !hasBox(student));

  return (
    <>
      {students.filter(hasBox).map(({ id, name }) => (
        <TextAreaField
          key={id}
          control={control}
          name={`studentComments.${id}`}
          label={t('Comment for {name}', { name })}
          help={t('No other family sees it.')}
          rows={1}
          autoFocus={id === chosenId}
        />
      ))}
      {others.length > 0 && (
        <HTMLSelect
          className="chapter-picker"
          aria-label={t('Add a comment for one child')}
          iconName="caret-down"
          value=""
          options={[
            { value: '', label: t('Comment for one child…') },
            ...others.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          onChange={(event) => setChosenId(event.target.value)}
        />
      )}
    </>
  );
}
