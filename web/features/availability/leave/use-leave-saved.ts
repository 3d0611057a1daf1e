import { useNavigate } from 'react-router-dom';
import { t } from '../../../language/t';
import { useRefetch } from '../../../live/hooks';
import { toast } from '../../../ui/feedback/toast';
import type { LeaveRowFragment } from './leave.generated';

export function needsSettling({ status, upcomingMeetingCount }: LeaveRowFragment): boolean {
  return status === 'APPROVED' && upcomingMeetingCount > 0;
}

const SAVED = {
  REQUESTED: t('Leave requested'),
  APPROVED: t('Leave approved'),
  DECLINED: t('Leave declined'),
  WITHDRAWN: t('Leave withdrawn'),
};

/** Says what became of a leave. Whoever has just approved one goes straight on to its meetings. */
export function useLeaveSaved(): (leave: LeaveRowFragment | undefined) => void {
  const refetch = useRefetch();
  const navigate = useNavigate();
  return (leave) => {
    if (!leave) return;
    refetch(['leaves', 'meetingsNeedingCover']);
    toast.success(SAVED[leave.status]);
    if (needsSettling(leave)) void navigate(`/leave/${leave.id}`);
  };
}
