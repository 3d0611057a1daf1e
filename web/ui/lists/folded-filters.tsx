import { Button } from '@blueprintjs/core';
import { FilterIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { t } from '../../language/t';
import { useNarrowerThan } from '../layout/breakpoints';

interface Options {
  /** Whether a filter is set. The bar then starts open, so that nothing narrows a list unseen. */
  active: boolean;
  label?: string;
  below?: Parameters<typeof useNarrowerThan>[0];
}

/** On a small screen, keeps a long filter bar behind a button. On a larger one there is no button. */
export function useFoldedFilters({ active, label = t('Filter'), below = 'sm' }: Options): {
  button: ReactNode;
  shown: boolean;
} {
  const narrow = useNarrowerThan(below);
  const [open, setOpen] = useState(active);
  const button = narrow && (
    <Button
      icon={<FilterIcon />}
      text={label}
      active={active}
      aria-expanded={open}
      onClick={() => setOpen(!open)}
    />
  );
  return { button, shown: open || !narrow };
}
