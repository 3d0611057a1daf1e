import { Menu, PopoverNext, type PopoverNextProps } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';

interface ActionMenuProps extends Pick<PopoverNextProps, 'className' | 'placement'> {
  button: ReactElement;
  children: ReactNode;
}

/** A menu whose items move the focus, as Reply does to the composer. It must not take it back as it closes. */
export function ActionMenu({
  button,
  placement = 'bottom-end',
  className,
  children,
}: ActionMenuProps): ReactElement {
  return (
    <PopoverNext
      className={className}
      placement={placement}
      content={<Menu>{children}</Menu>}
      enforceFocus={false}
      shouldReturnFocusOnClose={false}
    >
      {button}
    </PopoverNext>
  );
}
