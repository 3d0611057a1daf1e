import type { Choice } from '../../../ui/inputs/choice';
import type { FreeTeacherFragment } from './free-teacher.generated';

export function freeTeacherChoice(free: FreeTeacherFragment): Choice {
  const hints = [
    free.absence && 'may be away',
    free.withinHours === false && 'outside their hours',
    free.teachesSubject && 'teaches the subject',
    free.teachesBatch && 'knows the batch',
  ];
  return { value: free.teacher.id, label: free.teacher.name, hint: hints.filter(Boolean).join(', ') };
}
