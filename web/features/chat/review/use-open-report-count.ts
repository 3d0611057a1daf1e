import { BACKGROUND } from '../../../apollo/request-link';
import { useOpenReportCountQuery } from './open-reports.generated';

const POLL_MS = 60_000;

export function useOpenReportCount(): number | undefined {
  const { data } = useOpenReportCountQuery({
    context: BACKGROUND,
    pollInterval: POLL_MS,
    skipPollAttempt: () => document.hidden,
  });
  return data?.openReportCount;
}
