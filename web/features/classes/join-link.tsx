import type { ReactElement } from 'react';

/** The address itself, to copy or to try ahead of the day. */
export function JoinLink({ href }: { href: string }): ReactElement {
  return (
    <div className="truncate">
      <a href={href} target="_blank" rel="noreferrer">
        {href}
      </a>
    </div>
  );
}
