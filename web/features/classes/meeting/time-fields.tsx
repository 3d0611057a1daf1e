import type { ReactElement } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { BACKGROUND } from '../../../apollo/request-link';
import { t } from '../../../language/t';
import { DateField, TimeField } from '../../../ui/form/date-fields';
import { NumberField } from '../../../ui/form/fields';
import { formatIn, formatZone, useFormat, type Format } from '../../../ui/format';
import { instantOf, isDay, minutesBetween } from '../local-time';
import { PlanWarnings } from '../plan-warnings';
import { useSettled } from '../use-settled';
import {
  useMeetingPreviewQuery,
  type MeetingDetailsFragment,
  type MeetingPreviewQueryVariables,
} from './meeting.generated';
import type { Why } from './reason-fields';
import '../when-fields.css';

/** The day is named `start`, so that it shows the server's errors about the start. */
export interface TimeValues extends Why {
  start: string;
  time: string;
  minutes: number | null;
  teacherId: string;
}

export function timeValuesOf(
  meeting: MeetingDetailsFragment,
  format: Format,
  start = meeting.start,
): TimeValues {
  const minutes = minutesBetween(meeting.start, meeting.end);
  return {
    start: format.isoDay(start),
    time: format.isoTime(start),
    minutes,
    teacherId: '',
    reasonId: '',
    note: '',
  };
}

/** The server's warnings about a meeting at another time or with another teacher. With no start, there are none. */
export function TimeWarnings({
  refusal,
  ...proposal
}: MeetingPreviewQueryVariables & { refusal?: string }): ReactElement {
  const variables = useSettled(proposal);
  const { data } = useMeetingPreviewQuery({
    variables,
    skip: !variables.start,
    fetchPolicy: 'no-cache',
    context: BACKGROUND,
  });
  return <PlanWarnings warnings={data?.meetingPreview.warnings} refusal={refusal} />;
}

interface TimeFieldsProps {
  control: Control<TimeValues>;
  meeting: MeetingDetailsFragment;
  makeUp?: boolean;
  /** Why the form was last refused, which it shows itself. */
  refusal: string | undefined;
}

/** A new time in the viewer's zone, with the server's warnings about it. */
export function TimeFields({ control, meeting, makeUp, refusal }: TimeFieldsProps): ReactElement {
  const { timeZone } = useFormat();
  const [day, time, minutes, teacherId] = useWatch({
    control,
    name: ['start', 'time', 'minutes', 'teacherId'],
  });
  const start = isDay(day) ? instantOf(day, time, timeZone) : '';

  const inClassZone = start && meeting.timeZone !== timeZone && formatIn(meeting.timeZone).dateTime(start);
  return (
    <div className="stack tight">
      <div className="when-fields">
        <DateField control={control} name="start" label={t('Day')} required />
        <TimeField control={control} name="time" label={t('Time')} />
        <NumberField control={control} name="minutes" label={t('Length')} unit="min" required />
      </div>
      <div className="muted small">
        {inClassZone
          ? t("In your time zone, {zone}. That is {inClassZone} in {classZone}, the class's.", {
              zone: formatZone(timeZone),
              inClassZone,
              classZone: formatZone(meeting.timeZone),
            })
          : t('In your time zone, {zone}.', { zone: formatZone(timeZone) })}
      </div>
      <TimeWarnings
        id={meeting.id}
        start={start}
        minutes={minutes}
        teacherId={teacherId || null}
        makeUp={makeUp}
        refusal={refusal}
      />
    </div>
  );
}
