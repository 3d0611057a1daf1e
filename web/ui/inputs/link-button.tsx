import { AnchorButton, type AnchorButtonProps } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useLinkClickHandler } from 'react-router-dom';

/** A link to a route that looks like a button. */
export function LinkButton({ to, ...props }: AnchorButtonProps & { to: string }): ReactElement {
  const navigate = useLinkClickHandler<HTMLElement>(to);
  return <AnchorButton {...props} role="link" href={to} onClick={navigate} />;
}
