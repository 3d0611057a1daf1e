import { t } from '../../../language/t';
import type { Choice } from '../../../ui/inputs/choice';
import type { FreeTeacherFragment } from './free-teacher.generated';

export function freeTeacherChoice(free: FreeTeacherFragment): Choice {
  const hints = [
    free.absence && t('may be away'),
    free.withinHours === false && t('outside their hours'),
    free.teachesSubject && t('teaches the subject'),
    free.teachesBatch && t('knows the batch'),
  ];
  return { value: free.teacher.id, label: free.teacher.name, hint: hints.filter(Boolean).join(', ') };
}
