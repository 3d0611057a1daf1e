import type { ReactElement, ReactNode } from 'react';
import './money.css';

/** A tab's filters or explanation, with its buttons at the far end. */
export function Toolbar({ actions, children }: { actions: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className="money-toolbar">
      <div>{children}</div>
      <div className="row">{actions}</div>
    </div>
  );
}
