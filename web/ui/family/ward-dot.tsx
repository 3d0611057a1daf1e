import type { CSSProperties, ReactElement } from 'react';
import './ward-dot.css';

/** A child's colour. It is decoration: put the name beside it. */
export function WardDot({ hue }: { hue: number }): ReactElement {
  return <span className="ward-dot" style={{ '--hue': hue } as CSSProperties} aria-hidden />;
}
