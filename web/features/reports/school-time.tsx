import { useMemo } from 'react';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { formatIn, useFormat, type Format } from '../../ui/format';
import type { Column } from '../../ui/lists/table';

/** Reports keep to the school's zone. In the viewer's, January could open with a meeting of 31 December. */
export function useSchoolFormat(): Format {
  const { timeZone } = useViewer().school;
  const { plain } = useFormat();
  return useMemo(() => formatIn(timeZone, plain), [timeZone, plain]);
}

export function useSchoolDay(): string {
  return useSchoolFormat().isoDay();
}

/** It names the zone to a viewer who lives in another. */
export function useStartColumn(): Column<{ start: string }> {
  const { timeZone, dateTime } = useSchoolFormat();
  return {
    header: timeZone === useViewer().timeZone ? t('Start') : t('Start ({timeZone})', { timeZone }),
    cell: ({ start }) => <span className="nowrap">{dateTime(start)}</span>,
  };
}
