import type { ReactElement, ReactNode } from 'react';

export function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="ward-part">
      <h3 className="muted small">{title}</h3>
      {children}
    </div>
  );
}

/** Stands in an `ItemList` that has nothing else. */
export function Nothing({ text }: { text: string }): ReactElement {
  return <li className="item muted">{text}</li>;
}

/** The first two lines of what a teacher wrote. */
export function Excerpt({ text }: { text: string }): ReactElement {
  return (
    <span className="ward-excerpt" dir="auto">
      {text}
    </span>
  );
}
