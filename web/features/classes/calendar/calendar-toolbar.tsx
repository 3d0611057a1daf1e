import { Button, ButtonGroup } from '@blueprintjs/core';
import { ChevronLeftIcon, ChevronRightIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { formatEnum } from '../../../ui/format';
import { DateInput } from '../../../ui/inputs/date-time-inputs';
import { stepped, titleOf, VIEWS, type View } from './ranges';

interface CalendarToolbarProps {
  view: View;
  day: string;
  onChange: (place: { view?: View; date?: string }) => void;
}

export function CalendarToolbar({ view, day, onChange }: CalendarToolbarProps): ReactElement {
  const step = (steps: number): void => onChange({ date: stepped(view, day, steps) });
  return (
    <div className="calendar-toolbar">
      <ButtonGroup>
        <Button aria-label="Earlier" icon={<ChevronLeftIcon />} onClick={() => step(-1)} />
        <Button text="Today" onClick={() => onChange({ date: '' })} />
        <Button aria-label="Later" icon={<ChevronRightIcon />} onClick={() => step(1)} />
      </ButtonGroup>
      <h2 aria-live="polite">{titleOf(view, day)}</h2>
      <div className="calendar-date">
        <DateInput label="Go to day" value={day} onChange={(date) => date && onChange({ date })} />
      </div>
      <ButtonGroup className="calendar-views">
        {VIEWS.map((name) => (
          <Button
            key={name}
            text={formatEnum(name)}
            active={name === view}
            aria-pressed={name === view}
            onClick={() => onChange({ view: name })}
          />
        ))}
      </ButtonGroup>
    </div>
  );
}
