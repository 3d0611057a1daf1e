import type { ReactElement, ReactNode } from 'react';
import './facts.css';

/** Labelled values, in the object's order. Those that are null, undefined, false or empty are left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactElement {
  const given = Object.entries(facts).filter(([, value]) => value || value === 0);
  return (
    <dl className="facts">
      {given.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A row of headline figures. */
export function Figures({ figures }: { figures: Record<string, ReactNode> }): ReactElement {
  return (
    <dl className="figures">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
