import { Button } from '@blueprintjs/core';
import { CrossIcon, PlusIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useFieldArray, type UseFormReturn } from 'react-hook-form';
import { t } from '../../../language/t';
import { TimeField } from '../../../ui/form/date-fields';
import { NumberField, SelectField } from '../../../ui/form/fields';
import { useNarrowerThan } from '../../../ui/layout/breakpoints';
import { formatWeekday, SHOWN_WEEKDAYS, WEEKDAYS } from '../../../ui/timetable/words';
import type { ClassValues } from './class-values';
import '../when-fields.css';

export function SlotFields({
  form: { control, getValues },
}: {
  form: UseFormReturn<ClassValues>;
}): ReactElement {
  const { fields, append, remove } = useFieldArray({ control, name: 'slots' });
  const width = useNarrowerThan('sm') ? 'short' : 'long';
  const weekdays = SHOWN_WEEKDAYS.map((value) => ({ value, label: formatWeekday(value, width) }));

  function addNextDay(): void {
    const last = getValues('slots').at(-1);
    if (last) append({ ...last, weekday: WEEKDAYS[WEEKDAYS.indexOf(last.weekday) + 1] ?? 'MONDAY' });
  }

  return (
    <div className="stack tight">
      {fields.map((field, index) => {
        const row = { control, hideLabel: index > 0 };
        const label = (text: string): string => (index > 0 ? `${text} ${index + 1}` : text);
        return (
          <div key={field.id} className="when-fields slot-row">
            <SelectField
              {...row}
              name={`slots.${index}.weekday`}
              label={label(t('Weekday'))}
              options={weekdays}
            />
            <TimeField {...row} name={`slots.${index}.time`} label={label(t('Time'))} />
            <NumberField
              {...row}
              name={`slots.${index}.minutes`}
              label={label(t('Length'))}
              unit="min"
              required
            />
            <Button
              variant="minimal"
              aria-label={t('Remove time {number}', { number: index + 1 })}
              icon={<CrossIcon />}
              disabled={fields.length === 1}
              onClick={() => remove(index)}
            />
          </div>
        );
      })}
      <div>
        <Button
          variant="minimal"
          intent="primary"
          size="small"
          icon={<PlusIcon />}
          text={t('Add another day')}
          onClick={addNextDay}
        />
      </div>
    </div>
  );
}
