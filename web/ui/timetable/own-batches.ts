import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';

/** Warns a coordinator that a part of a student's record may not be all of it. */
export function useOwnBatchesNote(): string | undefined {
  const viewer = useViewer();
  return viewer.can('TIMETABLE_MANAGE') && !viewer.can('SCHOOL_ADMINISTER')
    ? t('In your batches')
    : undefined;
}
