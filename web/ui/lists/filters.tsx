import { Button, HTMLSelect, InputGroup } from '@blueprintjs/core';
import { SearchIcon } from '@blueprintjs/icons';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { t } from '../../language/t';
import { useDebounced } from '../hooks/use-debounced';
import { useNavigateAtOnce } from '../hooks/use-navigate-at-once';
import type { Choice } from '../inputs/choice';
import './filters.css';

interface UrlFilters<Name extends string> {
  values: Record<Name, string>;
  /** Also returns to the first page. */
  set: (changes: Partial<Record<Name, string>>) => void;
  /** Spread into a filter control: its `value` and `onChange`. */
  bind: (name: Name) => { value: string; onChange: (value: string) => void };
  /** Whether any differs from its default, so that an empty list can say why it is empty. */
  active: boolean;
  clear: () => void;
}

/** Filters kept in the URL, which leaves out those at their default. Anyone can type a URL: values are any text. */
export function useUrlFilters<Name extends string>(defaults: Record<Name, string>): UrlFilters<Name> {
  const [params] = useSearchParams();
  const navigate = useNavigateAtOnce();
  const names = Object.keys(defaults) as Name[];
  const values = { ...defaults };
  for (const name of names) values[name] = params.get(name) ?? defaults[name];

  function set(changes: Partial<Record<Name, string>>): void {
    const next = new URLSearchParams(params);
    next.delete('after');
    for (const name of names) {
      const value = changes[name] ?? values[name];
      if (value === defaults[name]) next.delete(name);
      else next.set(name, value);
    }
    navigate(`?${next.toString()}`, { replace: true });
  }

  return {
    values,
    set,
    bind: (name) => ({
      value: values[name],
      onChange: (value) => set({ [name]: value } as Partial<Record<Name, string>>),
    }),
    active: names.some((name) => values[name] !== defaults[name]),
    clear: () => set(defaults),
  };
}

interface FilterBarProps {
  filters?: { active: boolean; clear: () => void };
  children: ReactNode;
}

export function FilterBar({ filters, children }: FilterBarProps): ReactElement {
  return (
    <div className="filter-bar" role="search">
      {children}
      {filters?.active && <Button variant="minimal" text={t('Clear filters')} onClick={filters.clear} />}
    </div>
  );
}

interface FilterProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

/** Reports its text once typing pauses. */
export function SearchFilter({ label, value, onChange }: FilterProps): ReactElement {
  const [text, setText] = useState(value);
  const reported = useRef(value);
  const report = useDebounced((typed: string) => {
    reported.current = typed.trim();
    onChange(reported.current);
  });

  // Follows the Back button and "Clear filters", but not the echo of its own report.
  useEffect(() => {
    if (value !== reported.current) setText(value);
    reported.current = value;
  }, [value]);

  return (
    <InputGroup
      className="search-filter"
      type="search"
      aria-label={label}
      placeholder={label}
      leftIcon={<SearchIcon />}
      value={text}
      onValueChange={(typed) => {
        setText(typed);
        report(typed);
      }}
    />
  );
}

interface SelectFilterProps extends FilterProps {
  options: readonly Choice[];
  /** The label of the empty value, such as "All roles". */
  all?: string;
}

export function SelectFilter({ label, value, onChange, options, all }: SelectFilterProps): ReactElement {
  return (
    <HTMLSelect
      aria-label={label}
      iconName="caret-down"
      value={value}
      options={all ? [{ value: '', label: all }, ...options] : options}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
