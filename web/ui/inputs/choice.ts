export interface Choice<Value extends string = string> {
  value: Value;
  label: string;
  /** Shown beside the label in a searchable list, to tell two of one name apart. */
  hint?: string;
}

/** People, batches or subjects as choices. */
export function toChoices(items: readonly { id: string; name: string }[] = []): Choice[] {
  return items.map(({ id, name }) => ({ value: id, label: name }));
}
