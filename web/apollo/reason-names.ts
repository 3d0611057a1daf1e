import type { FieldReadFunction } from '@apollo/client';
import { reasonNames } from '../../languages/reason-names';
import { t } from '../language/t';

const NAMES: Partial<Record<string, string>> = reasonNames(t);

/** An event is the same for every reader, so the server cannot translate a reason. Its id reads `teacher-illness`. */
export const translateReason: FieldReadFunction<string> = (english, { readField }) => {
  const [, value = ''] = readField<string>('id')?.toUpperCase().split('-') ?? [];
  return english && (NAMES[value] ?? english);
};
