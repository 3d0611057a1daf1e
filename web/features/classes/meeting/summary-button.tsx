import type { ReactElement } from 'react';
import { isFamily } from '../../../apollo/roles';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { LinkButton } from '../../../ui/inputs/link-button';
import type { MeetingSummaryFragment } from './meeting.generated';

interface SummaryButtonProps {
  meeting: MeetingSummaryFragment & { teacher: { id: string } };
}

/** An admin may write on a teacher's behalf, but it is the main thing to do only for the teacher. */
export function SummaryButton({ meeting: { summary, teacher } }: SummaryButtonProps): ReactElement | null {
  const viewer = useViewer();
  const teaches = viewer.id === teacher.id;
  if (!summary) return null;
  const writes = summary.actions.includes('WRITE');
  const reading = isFamily(viewer) ? t('What was covered') : t('Read summary');
  return (
    <LinkButton
      to={`/summaries/${summary.id}`}
      intent={writes && teaches ? 'primary' : 'none'}
      text={writes ? t('Write summary') : reading}
    />
  );
}
