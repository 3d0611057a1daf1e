import type { Slot } from '../shapes/class';

export function sameSlots(one: readonly Slot[], other: readonly Slot[]): boolean {
  return one.map(keyOf).sort().join() === other.map(keyOf).sort().join();
}

/**
 * Makes the edit that turned `was` into `wanted` in another period's slots. A slot that this period has changed
 * itself stays as it is, and a period is never left without one.
 */
export function carrySlotEdit(slots: Slot[], was: readonly Slot[], wanted: Slot[]): Slot[] {
  if (sameSlots(slots, was)) return wanted;

  const { successors, added } = slotEdit(was, wanted);
  const ownWeekdays = new Set(without(slots, was).map((slot) => slot.weekday));
  const edited = [
    ...slots.flatMap((slot) => successors.get(keyOf(slot)) ?? slot),
    ...added.filter((slot) => !ownWeekdays.has(slot.weekday)),
  ];
  const distinct = [...new Map(edited.map((slot) => [keyOf(slot), slot])).values()];
  return distinct.length > 0 ? distinct : slots;
}

/** Slots have no names, so one that goes is succeeded by a new one on its weekday, or else by the next that is left. */
function slotEdit(
  was: readonly Slot[],
  wanted: readonly Slot[],
): { successors: Map<string, Slot[]>; added: Slot[] } {
  const added = without(wanted, was);
  const successors = new Map<string, Slot[]>();
  const unmatched: Slot[] = [];
  for (const gone of without(was, wanted)) {
    const index = added.findIndex((slot) => slot.weekday === gone.weekday);
    if (index < 0) unmatched.push(gone);
    else successors.set(keyOf(gone), added.splice(index, 1));
  }
  for (const gone of unmatched) successors.set(keyOf(gone), added.splice(0, 1));
  return { successors, added };
}

function without(slots: readonly Slot[], others: readonly Slot[]): Slot[] {
  const keys = new Set(others.map(keyOf));
  return slots.filter((slot) => !keys.has(keyOf(slot)));
}

function keyOf({ weekday, time, minutes }: Slot): string {
  return `${weekday} ${time} ${minutes}`;
}
