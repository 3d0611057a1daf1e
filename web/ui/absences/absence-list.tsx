import type { ReactElement } from 'react';
import { ItemList } from '../lists/item-list';
import { AbsenceItem } from './absence-item';
import type { AbsenceLineFragment } from './absences.generated';
import './absence-list.css';

/** The absences from one meeting. */
export function AbsenceList({ absences }: { absences: readonly AbsenceLineFragment[] }): ReactElement {
  return (
    <div className="absence-list" role="group" aria-label="Reported absences">
      <ItemList>
        {absences.map((absence) => (
          <AbsenceItem key={absence.id} absence={absence} title={`${absence.student.name} is absent`} />
        ))}
      </ItemList>
    </div>
  );
}
