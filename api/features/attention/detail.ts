import { dayText } from '../../../languages/dates';
import { joined, msg, type Text } from '../../../languages/server';
import { reasonName } from '../lookups';

const REMARKS = {
  CANCELLED: msg('class cancelled'),
  NOBODY_COMES: msg('nobody is coming'),
  NO_SHOW: msg('Teacher no-show'),
};

/** What a source knows of an item, beyond its meeting and student. */
export interface Detail {
  /** A reason's id. */
  reason?: string | null;
  remark?: keyof typeof REMARKS | null;
  /** The class's last day. */
  ends?: string;
}

export function describeDetail({ reason, remark, ends }: Detail): Text {
  if (ends) return msg('Ends {day}', { day: dayText(ends) });
  return joined([reason && reasonName(reason), remark && REMARKS[remark]], ', ');
}
