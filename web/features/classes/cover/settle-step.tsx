import type { ReactElement } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { t } from '../../../language/t';
import { DateField, TimeField } from '../../../ui/form/date-fields';
import { SelectField } from '../../../ui/form/fields';
import { SearchSelectField } from '../../../ui/form/search-fields';
import { useFormat } from '../../../ui/format';
import { choicesOf } from '../../../ui/timetable/words';
import { instantOf, isDay } from '../local-time';
import { TimeWarnings } from '../meeting/time-fields';
import { freeTeacherChoice } from './free-teacher';
import { STEP_LABELS, type SettleValues, type StepValues } from './settle-values';
import type { CoverOptionsFragment } from './settle.generated';
import './settle-step.css';

/** One meeting of a leave, and what is to happen to it. */
export function SettleStep({
  control,
  options: { meeting, substitutes },
}: {
  control: Control<SettleValues>;
  options: CoverOptionsFragment;
}): ReactElement | null {
  const format = useFormat();
  const path = `steps.${meeting.id}` as const;
  // A meeting that has just joined the list is drawn before the form has its values.
  const step: StepValues | undefined = useWatch({ control, name: path });
  if (!step) return null;

  const when = format.whenRange(meeting.start, meeting.end);
  const choices = substitutes.map(freeTeacherChoice);
  const isCovered = step.action === 'COVER';
  const needsTime = step.action === 'MOVE' || step.action === 'MAKE_UP';
  const newStart = needsTime && isDay(step.start) ? instantOf(step.start, step.time, format.timeZone) : '';

  return (
    <div className="settle-step" role="group" aria-label={`${meeting.name}, ${when}`}>
      <div>
        <strong>{when}</strong>
        <div className="muted small">
          {meeting.name} · {meeting.batch.name}
        </div>
      </div>
      <SelectField
        control={control}
        name={`${path}.action`}
        label={t('What happens')}
        hideLabel
        options={choicesOf(STEP_LABELS)}
        help={substitutes.length === 0 && t('No other teacher is free then.')}
      />
      <div className="stack tight">
        {isCovered && (
          <SearchSelectField
            control={control}
            name={`${path}.teacherId`}
            label={t('Substitute')}
            hideLabel
            required
            options={choices}
            help={choices.find(({ value }) => value === step.teacherId)?.hint}
          />
        )}
        {needsTime && (
          <div className="settle-time">
            <DateField control={control} name={`${path}.start`} label={t('New day')} hideLabel required />
            <TimeField control={control} name={`${path}.time`} label={t('New time')} hideLabel />
          </div>
        )}
        {isCovered && step.teacherId && (
          <TimeWarnings id={meeting.id} start={meeting.start} teacherId={step.teacherId} />
        )}
        {newStart && <TimeWarnings id={meeting.id} start={newStart} makeUp={step.action === 'MAKE_UP'} />}
      </div>
    </div>
  );
}
