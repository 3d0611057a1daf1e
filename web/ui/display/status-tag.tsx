import type { ReactElement, ReactNode } from 'react';
import './status-tag.css';

export type Tone = 'neutral' | 'accent' | 'success' | 'warning' | 'danger' | 'violet';

/** A status is always a colour and its word. */
export function StatusTag({
  tone = 'neutral',
  children,
}: {
  tone?: Tone;
  children: ReactNode;
}): ReactElement {
  return <span className={`status-tag tone-${tone}`}>{children}</span>;
}
