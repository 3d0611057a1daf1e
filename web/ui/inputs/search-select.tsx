import { Button, Menu, MenuItem } from '@blueprintjs/core';
import { CaretDownIcon, SmallCrossIcon } from '@blueprintjs/icons';
import {
  MultiSelect,
  Suggest,
  type ItemListRendererProps,
  type ItemRendererProps,
} from '@blueprintjs/select';
import { useId, useState, type ReactElement } from 'react';
import { t } from '../../language/t';
import type { ControlProps } from '../form/field';
import { useDebounced } from '../hooks/use-debounced';
import { matchesSearch } from '../search-text';
import type { Choice } from './choice';
import { keepEnter } from './keep-enter';

const MOST_SHOWN = 100;
const POPOVER = { minimal: true, matchTargetWidth: true, popoverClassName: 'search-select-popover' };

export interface SearchProps {
  label: string;
  options: readonly Choice[];
  /** Leaves the search to the server: called once typing pauses, to fetch new `options` in the background. */
  onSearch?: (text: string) => void;
  /** Names the values held at the start, where `options` may not include them. */
  known?: readonly Choice[];
  placeholder?: string;
  disabled?: boolean;
}

interface SelectProps<Value> extends SearchProps {
  value: Value;
  onChange: (value: Value) => void;
  /** From a form's `Field`. */
  input?: ControlProps;
}

/** What the single and the multiple select share. */
function useChoices({ label, options, onSearch, known = [] }: SearchProps, values: readonly string[]) {
  // A later search replaces `options`, and what was picked from an earlier one must keep its name.
  const [picked, setPicked] = useState<Choice[]>([]);
  const search = useDebounced((text: string) => onSearch?.(text.trim()));
  const optionId = useId();
  const named = [...options, ...picked, ...known];

  function renderItem(choice: Choice, { handleClick, modifiers, ref, id }: ItemRendererProps): ReactElement {
    return (
      <MenuItem
        key={choice.value}
        id={id ?? `${optionId}-${choice.value}`}
        ref={ref}
        roleStructure="listoption"
        text={choice.label}
        label={choice.hint}
        active={modifiers.active}
        selected={values.includes(choice.value)}
        shouldDismissPopover={false}
        onClick={handleClick}
      />
    );
  }

  function renderList(list: ItemListRendererProps<Choice>): ReactElement {
    return (
      <Menu
        {...list.menuProps}
        role="listbox"
        aria-label={t('Choices for {label}', { label })}
        ulRef={list.itemsParentRef}
      >
        {list.filteredItems.map(list.renderItem)}
        {list.filteredItems.length === 0 && (
          <MenuItem disabled roleStructure="listoption" text={t('Nothing found')} />
        )}
      </Menu>
    );
  }

  function filter(query: string, choices: Choice[]): Choice[] {
    // A time zone's name may be typed with its underscores, and is shown without.
    const typed = query.replaceAll('_', ' ');
    const matches = ({ label, hint = '' }: Choice): boolean => matchesSearch(`${label} ${hint}`, typed);
    return (onSearch ? choices : choices.filter(matches)).slice(0, MOST_SHOWN);
  }

  return {
    selected: values.map((value) => named.find((choice) => choice.value === value) ?? { value, label: '…' }),
    remember: (choice: Choice) =>
      setPicked([...picked.filter(({ value }) => values.includes(value)), choice]),
    listProps: {
      className: 'search-select',
      fill: true,
      items: [...options],
      itemsEqual: 'value' as const,
      itemRenderer: renderItem,
      itemListRenderer: renderList,
      itemListPredicate: filter,
      onQueryChange: search,
      popoverProps: POPOVER,
    },
  };
}

/** One value from a long list; '' is none. */
export function SearchSelect(props: SelectProps<string> & { clearable?: boolean }): ReactElement {
  const { label, value, onChange, disabled, clearable = true, input } = props;
  // Outside a form there is no label in sight.
  const placeholder = props.placeholder ?? (input ? t('Search…') : label);
  const { selected, remember, listProps } = useChoices(props, value ? [value] : []);
  const { ref, ...attributes } = input ?? {};

  const clearButton = (
    <Button
      variant="minimal"
      aria-label={t('Clear')}
      icon={<SmallCrossIcon />}
      onClick={() => onChange('')}
    />
  );

  return (
    <Suggest<Choice>
      {...listProps}
      resetOnClose
      disabled={disabled}
      selectedItem={selected[0] ?? null}
      inputValueRenderer={(choice) => choice.label}
      onItemSelect={(choice) => {
        remember(choice);
        onChange(choice.value);
      }}
      inputProps={{
        ...attributes,
        'aria-label': label,
        inputRef: ref,
        onKeyDown: keepEnter,
        placeholder,
        rightElement:
          value && clearable && !disabled ? clearButton : <CaretDownIcon className="input-icon" />,
      }}
    />
  );
}

export function SearchMultiSelect(props: SelectProps<readonly string[]>): ReactElement {
  const { label, value, onChange, placeholder = t('Search…'), disabled, input } = props;
  const { selected, remember, listProps } = useChoices(props, value);
  const { ref, ...attributes } = input ?? {};

  function toggle(choice: Choice): void {
    remember(choice);
    onChange(
      value.includes(choice.value) ? value.filter((one) => one !== choice.value) : [...value, choice.value],
    );
  }

  return (
    <MultiSelect<Choice>
      {...listProps}
      resetOnSelect
      disabled={disabled}
      placeholder={placeholder}
      selectedItems={selected}
      tagRenderer={(choice) => choice.label}
      onItemSelect={toggle}
      onRemove={toggle}
      popoverTargetProps={{ 'aria-label': t('{label}, {count} chosen', { label, count: value.length }) }}
      tagInputProps={{
        inputRef: ref,
        inputProps: { ...attributes, 'aria-label': label, onKeyDown: keepEnter },
        tagProps: { minimal: true },
      }}
    />
  );
}
