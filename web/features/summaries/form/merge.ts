import { agreeOn, copyPart, differingParts, type Part } from './fields';
import type { SummaryValues } from './values';

export interface Edit {
  /** What the server held when the typing began. */
  base: SummaryValues;
  /** What the form holds. */
  values: SummaryValues;
  /** What was last sent, and may have been stored though no answer came. */
  sent?: SummaryValues;
}

interface Merge {
  /** The stored version, except in the conflicts, so that merging again finds those again. */
  base: SummaryValues;
  values: SummaryValues;
  /** Changed only elsewhere, and now in `values`. */
  taken: Part[];
  /** Changed differently on both sides. `values` keeps this side's. */
  conflicts: Part[];
}

/** A three-way merge of an edit with a version that was stored meanwhile. */
export function merge({ base, values, sent }: Edit, stored: SummaryValues): Merge {
  const isOwnSave = (part: Part): boolean => sent !== undefined && agreeOn(part, stored, sent);
  const changedElsewhere = differingParts(values, stored).filter(
    (part) => !agreeOn(part, stored, base) && !isOwnSave(part),
  );
  const taken = changedElsewhere.filter((part) => agreeOn(part, values, base));
  const conflicts = changedElsewhere.filter((part) => !agreeOn(part, values, base));
  return {
    base: conflicts.reduce((target, part) => copyPart(base, target, part), stored),
    values: taken.reduce((target, part) => copyPart(stored, target, part), values),
    taken,
    conflicts,
  };
}

/** What was typed and is not in the stored summary, if there still is one. */
export function unsavedParts({ base, values }: Edit, stored: SummaryValues | undefined): Part[] {
  return differingParts(values, base).filter((part) => !stored || !agreeOn(part, values, stored));
}
