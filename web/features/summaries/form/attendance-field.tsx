import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import type { Control } from 'react-hook-form';
import type { Presence } from '../../../apollo/schema.generated';
import { t } from '../../../language/t';
import { PersonLabel } from '../../../ui/display/avatar';
import { Field } from '../../../ui/form/field';
import { formatEnum } from '../../../ui/format';
import type { FullSummaryFragment, SummaryPersonFragment } from '../summary.generated';
import { PRESENCE_TONES } from '../tags';
import { USUAL_PRESENCE, type SummaryValues } from './values';

const PRESENCES: Presence[] = ['PRESENT', 'LATE', 'ABSENT', 'EXCUSED'];

const REPORTS: Partial<Record<Presence, string>> = {
  EXCUSED: t('Reported absent'),
  ABSENT: t('Reported absent at short notice'),
};

interface AttendanceFieldProps {
  control: Control<SummaryValues>;
  register: FullSummaryFragment['attendance'];
}

export function AttendanceField({ control, register }: AttendanceFieldProps): ReactElement {
  // The shortcuts leave reported absences alone, so that a habitual click does not undo what a family said.
  const everyone = (presence: Presence): SummaryValues['attendance'] =>
    Object.fromEntries(register.map(({ student, reported }) => [student.id, reported ?? presence]));

  return (
    <Field<SummaryValues, SummaryValues['attendance']>
      control={control}
      name="attendance"
      label={t('Attendance')}
    >
      {({ value, onChange, input }) => (
        <div
          id={input.id}
          role="group"
          aria-label={t('Attendance')}
          aria-describedby={input['aria-describedby']}
        >
          {register.length === 0 && <div className="muted">{t('Nobody was enrolled on that day.')}</div>}
          {register.length > 1 && (
            <div className="attendance-shortcuts">
              <Button
                variant="minimal"
                intent="primary"
                size="small"
                text={register.some(({ reported }) => reported) ? t('All others present') : t('All present')}
                onClick={() => onChange(everyone('PRESENT'))}
              />
              <Button
                variant="minimal"
                intent="primary"
                size="small"
                text={t('Nobody came')}
                onClick={() => onChange(everyone('ABSENT'))}
              />
            </div>
          )}
          {register.map(({ student, reported }) => (
            <StudentRow
              key={student.id}
              student={student}
              reported={reported}
              presence={value[student.id] ?? USUAL_PRESENCE}
              onChange={(presence) => onChange({ ...value, [student.id]: presence })}
            />
          ))}
        </div>
      )}
    </Field>
  );
}

interface StudentRowProps {
  student: SummaryPersonFragment;
  reported: Presence | null;
  presence: Presence;
  onChange: (presence: Presence) => void;
}

function StudentRow({ student, reported, presence, onChange }: StudentRowProps): ReactElement {
  return (
    <div className="attendance-row">
      <PersonLabel person={student} detail={reported && REPORTS[reported]} />
      <div className="attendance-choices" role="radiogroup" aria-label={student.name}>
        {PRESENCES.map((choice) => (
          <label key={choice} className={choice === presence ? `tone-${PRESENCE_TONES[choice]}` : undefined}>
            <input
              type="radio"
              name={student.id}
              checked={choice === presence}
              onChange={() => onChange(choice)}
            />
            {formatEnum(choice)}
          </label>
        ))}
      </div>
    </div>
  );
}
