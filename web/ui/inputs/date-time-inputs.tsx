// The only module that imports the picker: it is heavy, and needs its locale handed to it.
import { Button, InputGroup, PopoverNext, PopupKind } from '@blueprintjs/core';
import { DatePicker3 } from '@blueprintjs/datetime2';
import { CalendarIcon } from '@blueprintjs/icons';
import { format, parseISO, type Day, type Locale } from 'date-fns';
import enGB from 'date-fns/locale/en-GB';
import { useRef, useState, type ReactElement } from 'react';
import { FIRST_DAY_OF_WEEK, monthName, weekdayName } from '../../language/formats';
import { t } from '../../language/t';
import { toast } from '../feedback/toast';
import type { ControlProps } from '../form/field';
import { DAY, EARLIEST_DAY, LATEST_DAY } from './day-spelling';
import { keepEnter } from './keep-enter';
import { useTypedText, type TypedValueProps } from './use-typed-text';
import './date-time-inputs.css';

/** Arabic has no short names for the days, only single letters. */
function columnHeading(day: number): string {
  const short = weekdayName(day, 'short');
  return short === weekdayName(day) ? weekdayName(day, 'narrow') : short.slice(0, 2);
}

/** Names come from the browser, so that no other date-fns locale need be downloaded. */
const PICKER_LOCALE: Locale = {
  ...enGB,
  options: { ...enGB.options, weekStartsOn: (FIRST_DAY_OF_WEEK % 7) as Day },
  localize: enGB.localize && {
    ...enGB.localize,
    month: (month: number) => monthName(month),
    day: (day: number, { width }: { width?: string } = {}) =>
      width === 'wide' ? weekdayName(day) : columnHeading(day),
  },
};

const PICKER_LABELS = {
  labelPrevious: () => t('Go to previous month'),
  labelNext: () => t('Go to next month'),
  labelMonthDropdown: () => t('Month'),
  labelYearDropdown: () => t('Year'),
};

interface CalendarButtonProps {
  day: string;
  onPick: (day: string) => void;
  disabled?: boolean;
}

function CalendarButton({ day, onPick, disabled }: CalendarButtonProps): ReactElement {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const date = parseISO(day);

  function pick(picked: Date): void {
    onPick(format(picked, 'yyyy-MM-dd'));
    setOpen(false);
    button.current?.focus();
  }

  const calendar = (
    <div role="dialog" aria-label={t('Calendar')}>
      <DatePicker3
        locale={PICKER_LOCALE}
        highlightCurrentDay
        canClearSelection={false}
        minDate={EARLIEST_DAY}
        maxDate={LATEST_DAY}
        defaultValue={date >= EARLIEST_DAY && date <= LATEST_DAY ? date : undefined}
        // The picker's `onChange` also reports a turn of the month, which chooses no day.
        dayPickerProps={{ onDayClick: pick, initialFocus: true, dir: document.dir, labels: PICKER_LABELS }}
      />
    </div>
  );
  return (
    <PopoverNext
      placement="bottom-end"
      arrow={false}
      animation="minimal"
      popupKind={PopupKind.DIALOG}
      autoFocus={false}
      enforceFocus
      isOpen={open}
      onInteraction={setOpen}
      content={calendar}
    >
      <Button
        ref={button}
        variant="minimal"
        aria-label={t('Pick a date')}
        icon={<CalendarIcon />}
        disabled={disabled}
      />
    </PopoverNext>
  );
}

interface DateInputProps extends TypedValueProps<string> {
  label: string;
  disabled?: boolean;
  /** From a form's `Field`. */
  input?: ControlProps;
}

/** A calendar day as 2027-01-31, typed or picked; '' is none. */
export function DateInput({ label, disabled, input, ...props }: DateInputProps): ReactElement {
  const { ref, onBlur, ...attributes } = input ?? {};
  const typed = useTypedText(DAY, props);

  function leave(): void {
    typed.settle();
    onBlur?.();
    if (input || !typed.problem) return;
    // A filter has no room for a message, and must show the day that is in force.
    toast.error(`${label}: ${typed.problem}`);
    typed.discard();
  }

  function pick(day: string): void {
    typed.discard();
    props.onProblem?.(undefined);
    props.onChange(day);
  }

  return (
    <InputGroup
      {...attributes}
      fill
      className="date-input"
      inputRef={ref}
      aria-label={label}
      autoComplete="off"
      placeholder={input ? t('dd-mm-yyyy') : label}
      disabled={disabled}
      value={typed.text}
      onValueChange={typed.type}
      onBlur={leave}
      onKeyDown={(event) => {
        keepEnter(event);
        if (event.key === 'Enter') leave();
      }}
      rightElement={<CalendarButton day={props.value} onPick={pick} disabled={disabled} />}
    />
  );
}
