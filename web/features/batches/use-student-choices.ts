import { useState } from 'react';
import { BACKGROUND } from '../../apollo/request-link';
import type { Choice } from '../../ui/inputs/choice';
import { useBatchStudentChoicesQuery } from './batches.generated';

/** Spread into a searchable select. */
export function useStudentChoices(): { options: Choice[]; onSearch: (text: string) => void } {
  const [search, onSearch] = useState('');
  const { data, previousData } = useBatchStudentChoicesQuery({ variables: { search }, context: BACKGROUND });
  const students = (data ?? previousData)?.users.nodes.filter((student) => student.active) ?? [];
  return {
    options: students.map(({ id, name, email }) => ({ value: id, label: name, hint: email ?? undefined })),
    onSearch,
  };
}
