import type { ReactElement } from 'react';
import { useViewer } from '../../apollo/viewer';
import { AbsenceItem } from '../../ui/absences/absence-item';
import { useFormat } from '../../ui/format';
import type { ListedAbsenceFragment } from './lists.generated';

interface AbsenceItemsProps {
  absences: readonly ListedAbsenceFragment[];
  hideStudent?: boolean;
}

/** Absences from several meetings, within an `ItemList`. */
export function AbsenceItems({ absences, hideStudent }: AbsenceItemsProps): ReactElement {
  const viewer = useViewer();
  const format = useFormat();
  return (
    <>
      {absences.map((absence) => {
        const { id, name, start } = absence.meeting;
        return (
          <AbsenceItem
            key={absence.id}
            absence={absence}
            to={`/meetings/${id}`}
            title={
              hideStudent || absence.student.id === viewer.id ? name : `${absence.student.name}, ${name}`
            }
            when={format.when(start)}
          />
        );
      })}
    </>
  );
}
