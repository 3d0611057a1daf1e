import { Checkbox } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { t } from '../../../language/t';
import { useFormat } from '../../../ui/format';
import type { MeetingItemFragment } from '../../../ui/timetable/timetable.generated';
import './started-meetings.css';

interface StartedMeetingsProps {
  meetings: readonly MeetingItemFragment[];
  chosenIds: readonly string[];
  onChange: (ids: string[]) => void;
}

/** A holiday's meetings that may have been taught. Each is cancelled only if it is ticked. */
export function StartedMeetings({
  meetings,
  chosenIds,
  onChange,
}: StartedMeetingsProps): ReactElement | null {
  const format = useFormat();
  if (meetings.length === 0) return null;

  const toggle = (id: string): void =>
    onChange(chosenIds.includes(id) ? chosenIds.filter((other) => other !== id) : [...chosenIds, id]);
  return (
    <fieldset className="started-meetings">
      <legend className="field-label">
        {t('{count, plural, one {# meeting} other {# meetings}} already started', { count: meetings.length })}
      </legend>
      <p className="muted small">
        {t(
          'They stay unless you tick them. Tick only those that were not taught: they lose their summary and their hours.',
        )}
      </p>
      <div className="started-meetings-list">
        {meetings.map(({ id, name, start, batch, teacher }) => (
          <Checkbox key={id} checked={chosenIds.includes(id)} onChange={() => toggle(id)}>
            {name}{' '}
            <span className="muted small">
              {format.when(start)} · {batch.name} · {teacher.name}
            </span>
          </Checkbox>
        ))}
      </div>
    </fieldset>
  );
}
