import type { MeetingRow } from '../tables';
import type { Occurrence } from './occurrences';

/** How a meeting competes for an occurrence. */
export interface Claims {
  /** It stays as it is whatever happens, so it goes without where there are too few. */
  givesWay: (meeting: MeetingRow) => boolean;
  /** The class dropped its slot earlier, so a slot on another day cannot be its own. */
  isOrphan?: (meeting: MeetingRow) => boolean;
}

/**
 * Which of a week's occurrences each of its meetings stands for. Slots have no names, so each meeting takes the
 * likeliest: its own time, one on its own day, or the next that is left.
 */
export function pairWeek(
  meetings: readonly MeetingRow[],
  occurrences: readonly Occurrence[],
  { givesWay, isOrphan }: Claims,
): Map<MeetingRow, Occurrence> {
  const inSlotOrder = meetings.toSorted(
    (one, other) => Date.parse(one.originalStart) - Date.parse(other.originalStart),
  );
  const pairs = new Map<MeetingRow, Occurrence>();
  const free = new Set(occurrences);

  function pairAmong(
    claims: (meeting: MeetingRow) => boolean,
    fits: (occurrence: Occurrence) => boolean,
  ): void {
    const open = [...free].filter(fits);
    const claimants = inSlotOrder.filter((meeting) => !pairs.has(meeting) && claims(meeting));
    const surplus = Math.max(0, claimants.length - open.length);
    const passedOver = claimants.filter(givesWay).sort(cancelledFirst).slice(0, surplus);
    for (const meeting of claimants.filter((claimant) => !passedOver.includes(claimant))) {
      const occurrence = open.shift();
      if (!occurrence) return;
      pairs.set(meeting, occurrence);
      free.delete(occurrence);
    }
  }

  for (const { startsAt } of occurrences) {
    pairAmong(
      (meeting) => meeting.originalStart === startsAt,
      (occurrence) => occurrence.startsAt === startsAt,
    );
  }
  for (const day of new Set(occurrences.map((occurrence) => occurrence.slotDay))) {
    pairAmong(
      (meeting) => meeting.slotDay === day,
      (occurrence) => occurrence.slotDay === day,
    );
  }
  pairAmong(
    (meeting) => !isOrphan?.(meeting),
    () => true,
  );
  return pairs;
}

function cancelledFirst(one: MeetingRow, other: MeetingRow): number {
  return Number(other.status === 'CANCELLED') - Number(one.status === 'CANCELLED');
}
