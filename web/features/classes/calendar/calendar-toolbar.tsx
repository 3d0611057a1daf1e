import { Button, ButtonGroup } from '@blueprintjs/core';
import { ChevronLeftIcon, ChevronRightIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { t } from '../../../language/t';
import { useFormat } from '../../../ui/format';
import { DateInput } from '../../../ui/inputs/date-time-inputs';
import { stepped, titleOf, VIEWS, type View } from './ranges';

const VIEW_LABELS = {
  day: t('Day'),
  week: t('Week'),
  month: t('Month'),
  list: t('List'),
  teachers: t('Teachers'),
};

interface CalendarToolbarProps {
  view: View;
  day: string;
  /** Whether the day has a column for each teacher. Missing for a viewer who is not offered that. */
  byTeacher?: boolean;
  onChange: (place: { view?: View | 'teachers'; date?: string }) => void;
}

export function CalendarToolbar({ view, day, byTeacher, onChange }: CalendarToolbarProps): ReactElement {
  const format = useFormat();
  const step = (steps: number): void => onChange({ date: stepped(view, day, steps) });
  const views = byTeacher === undefined ? VIEWS : ([...VIEWS, 'teachers'] as const);
  const shown = byTeacher ? 'teachers' : view;
  return (
    <div className="calendar-toolbar">
      <ButtonGroup>
        <Button aria-label={t('Earlier')} icon={<ChevronLeftIcon />} onClick={() => step(-1)} />
        <Button text={t('Today')} onClick={() => onChange({ date: '' })} />
        <Button aria-label={t('Later')} icon={<ChevronRightIcon />} onClick={() => step(1)} />
      </ButtonGroup>
      <h2 aria-live="polite">{titleOf(view, day, format)}</h2>
      <div className="calendar-date">
        <DateInput label={t('Go to day')} value={day} onChange={(date) => date && onChange({ date })} />
      </div>
      <ButtonGroup className="calendar-views">
        {views.map((name) => (
          <Button
            key={name}
            text={VIEW_LABELS[name]}
            active={name === shown}
            aria-pressed={name === shown}
            onClick={() => onChange({ view: name })}
          />
        ))}
      </ButtonGroup>
    </div>
  );
}
