// The only module that imports the pickers: they are heavy, and need their locale handed to them.
import { DateInput3, TimePicker } from '@blueprintjs/datetime2';
import { CalendarIcon } from '@blueprintjs/icons';
import { format, isValid, parse } from 'date-fns';
import enGB from 'date-fns/locale/en-GB';
import { useMemo, type ReactElement } from 'react';
import type { ControlProps } from '../form/field';
import { keepEnter } from './keep-enter';
import './date-time-inputs.css';

const SHOWN_AS = 'dd-MM-yyyy';
const EARLIEST = new Date(2000, 0, 1);
const LATEST = new Date(new Date().getFullYear() + 10, 11, 31);

interface InputProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  disabled?: boolean;
  /** From a form's `Field`. */
  input?: ControlProps;
}

/** Takes 31-01-2027, 31/1/2027, 31.1.2027 and 2027-01-31. */
function parseTyped(text: string): Date | false {
  const dashed = text.trim().replace(/[./]/g, '-');
  const date = parse(dashed, /^\d{4}-/.test(dashed) ? 'yyyy-M-d' : 'd-M-yyyy', new Date());
  return isValid(date) && date;
}

export function isTypedDate(text: string): boolean {
  const date = parseTyped(text);
  return date && date >= EARLIEST && date <= LATEST;
}

/** A calendar day as 2027-01-31; '' is none. */
export function DateInput({ label, value, onChange, disabled, input }: InputProps): ReactElement {
  const { ref, ...attributes } = input ?? {};
  return (
    <DateInput3
      fill
      className="date-input"
      locale={enGB}
      highlightCurrentDay
      canClearSelection={false}
      minDate={EARLIEST}
      maxDate={LATEST}
      placeholder={input ? 'dd-mm-yyyy' : label}
      disabled={disabled}
      formatDate={(date) => format(date, SHOWN_AS)}
      parseDate={parseTyped}
      value={value || null}
      onChange={(day) => onChange(day?.slice(0, 10) ?? '')}
      rightElement={<CalendarIcon className="input-icon" />}
      inputProps={{ ...attributes, 'aria-label': label, inputRef: ref, onKeyDown: keepEnter }}
      popoverProps={{ minimal: true, placement: 'bottom-start' }}
    />
  );
}

/** A wall-clock time as 17:30. It always holds one. */
export function TimeInput({ label, value, onChange, disabled, input }: InputProps): ReactElement {
  // A day on which no zone changes its clocks, so that every time exists.
  // Given a new Date, even an equal one, the picker discards what is being typed.
  const time = useMemo(() => parse(value || '00:00', 'HH:mm', new Date(2001, 0, 10)), [value]);
  return (
    <div
      role="group"
      aria-label={label}
      aria-describedby={input?.['aria-describedby']}
      dir="ltr"
      className="time-input"
    >
      <TimePicker
        selectAllOnFocus
        disabled={disabled}
        value={time}
        onChange={(next) => onChange(format(next, 'HH:mm'))}
      />
    </div>
  );
}
