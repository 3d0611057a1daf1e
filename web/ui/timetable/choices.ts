import { useState } from 'react';
import { BACKGROUND } from '../../apollo/request-link';
import { useViewer } from '../../apollo/viewer';
import { toChoices, type Choice } from '../inputs/choice';
import { useBatchChoicesQuery, useSubjectChoicesQuery, useTeacherChoicesQuery } from './timetable.generated';

/** Spread into a searchable select. With `managed`, only the batches that the viewer may change. */
export function useBatchChoices({ managed = false } = {}): {
  options: Choice[];
  onSearch: (text: string) => void;
} {
  const [search, onSearch] = useState('');
  const { data, previousData } = useBatchChoicesQuery({
    variables: { search, managed },
    context: BACKGROUND,
  });
  return { options: toChoices((data ?? previousData)?.batches.nodes), onSearch };
}

export function useTeacherChoices(): Choice[] {
  const skip = !useViewer().can('STAFF_LIST');
  return toChoices(useTeacherChoicesQuery({ skip, context: BACKGROUND }).data?.teachers);
}

export function useSubjectChoices(): Choice[] {
  const { data } = useSubjectChoicesQuery({ context: BACKGROUND });
  return (data?.subjects ?? []).map((subject) => ({ value: subject.id, label: subjectLabel(subject) }));
}

export function subjectLabel({ name, level }: { name: string; level?: string | null }): string {
  return level ? `${name} (${level})` : name;
}
