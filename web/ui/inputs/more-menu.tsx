import { Button, Menu, PopoverNext } from '@blueprintjs/core';
import { MoreIcon } from '@blueprintjs/icons';
import { useRef, type ReactElement, type ReactNode } from 'react';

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
  const button = useRef<HTMLButtonElement>(null);
  // The focus returns as an item is chosen. Once the menu has faded, it would be taken from the item's dialog.
  const menu = <Menu onClickCapture={() => button.current?.focus()}>{children}</Menu>;
  return (
    <PopoverNext
      placement="bottom-end"
      arrow={false}
      animation="minimal"
      shouldReturnFocusOnClose={false}
      content={menu}
    >
      <Button ref={button} variant={minimal ? 'minimal' : 'solid'} aria-label={label} icon={<MoreIcon />} />
    </PopoverNext>
  );
}
