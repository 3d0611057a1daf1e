import type { ReactElement, ReactNode } from 'react';
import type { Control } from 'react-hook-form';
import { t } from '../../../language/t';
import { SelectField, TextAreaField, TextField } from '../../../ui/form/fields';
import { MultiSelectField, SearchSelectField } from '../../../ui/form/search-fields';
import { toChoices } from '../../../ui/inputs/choice';
import { Section } from '../../../ui/layout/page';
import { subjectLabel, useSubjectChoices, useTeacherChoices } from '../../../ui/timetable/choices';
import { choicesOf, PLATFORMS } from '../../../ui/timetable/words';
import type { ClassValues } from './class-values';
import type { ClassDetailsFragment } from './series.generated';

interface ClassFieldsProps {
  control: Control<ClassValues>;
  saved?: ClassDetailsFragment;
  batchField?: ReactNode;
  /** The fields that say when. */
  children: ReactNode;
}

/** What adding and editing a class have in common. */
export function ClassFields({ control, saved, batchField, children }: ClassFieldsProps): ReactElement {
  const teachers = useTeacherChoices();
  const subjects = useSubjectChoices();
  const savedSubjects = saved?.subjects.map((subject) => ({
    value: subject.id,
    label: subjectLabel(subject),
  }));

  return (
    <div className="stack">
      <Section title={t('What and who')}>
        <div className="field-row">
          <TextField control={control} name="name" label={t('Name')} required autoFocus={!saved} />
          {batchField}
        </div>
        <div className="field-row">
          <MultiSelectField
            control={control}
            name="subjectIds"
            label={t('Subjects')}
            options={subjects}
            known={savedSubjects}
          />
          <SearchSelectField
            control={control}
            name="teacherId"
            label={t('Teacher')}
            required
            options={teachers}
            known={toChoices(saved?.periods.map((period) => period.teacher))}
          />
        </div>
      </Section>
      <Section title={t('When')}>{children}</Section>
      <Section title={t('Where')}>
        <div className="field-row">
          <SelectField
            control={control}
            name="platform"
            label={t('Platform')}
            options={choicesOf(PLATFORMS)}
          />
          <TextField
            control={control}
            name="joinLink"
            label={t('Join link')}
            type="url"
            placeholder="https://"
          />
        </div>
        <TextAreaField
          control={control}
          name="details"
          label={t('Details')}
          rows={2}
          help={t('Shown to the teacher and the students on every meeting.')}
        />
      </Section>
    </div>
  );
}
