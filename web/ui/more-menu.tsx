import { Button, Menu, PopoverNext } from '@blueprintjs/core';
import { MoreIcon } from '@blueprintjs/icons';
import type { ReactElement, ReactNode } from 'react';

interface MoreMenuProps {
  /** Names the button for screen readers. */
  label: string;
  /** For a table's row. */
  minimal?: boolean;
  /** Blueprint's `MenuItem`s. */
  children: ReactNode;
}

/** The rarer actions, behind one button. */
export function MoreMenu({ label, minimal, children }: MoreMenuProps): ReactElement {
  return (
    <PopoverNext placement="bottom-end" arrow={false} animation="minimal" content={<Menu>{children}</Menu>}>
      <Button variant={minimal ? 'minimal' : 'solid'} aria-label={label} icon={<MoreIcon />} />
    </PopoverNext>
  );
}
