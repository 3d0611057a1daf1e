import type { ReactElement } from 'react';
import { t } from '../../language/t';
import { ItemList } from '../lists/item-list';
import { AbsenceItem } from './absence-item';
import type { AbsenceLineFragment } from './absences.generated';
import './absence-list.css';

/** The absences from one meeting. */
export function AbsenceList({ absences }: { absences: readonly AbsenceLineFragment[] }): ReactElement {
  return (
    <div className="absence-list" role="group" aria-label={t('Reported absences')}>
      <ItemList>
        {absences.map((absence) => (
          <AbsenceItem
            key={absence.id}
            absence={absence}
            title={t('{student} is absent', { student: absence.student.name })}
          />
        ))}
      </ItemList>
    </div>
  );
}
