import { TOGETHER } from '../../apollo/request-link';
import type { HomeworkFilter } from '../../apollo/schema.generated';
import { useHomeworkCountQuery } from './counts.generated';

export const TO_DO: HomeworkFilter = { scope: 'FAMILY', states: ['TO_DO'], current: true };

export const TO_LOOK_AT: HomeworkFilter = { scope: 'TAUGHT', states: ['HANDED_IN'] };

export function useHomeworkCount(filter: HomeworkFilter): number | undefined {
  const { data, previousData } = useHomeworkCountQuery({ variables: { filter }, context: TOGETHER });
  return (data ?? previousData)?.homework.totalCount;
}
