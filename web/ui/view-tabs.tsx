import type { ReactElement } from 'react';
import './view-tabs.css';

interface ViewTabsProps {
  label: string;
  tabs: readonly { value: string; label: string; count?: number }[];
  value: string;
  onChange: (value: string) => void;
}

/** Switches between views of one page. It binds to a URL filter, and scrolls sideways on a phone. */
export function ViewTabs({ label, tabs, value, onChange }: ViewTabsProps): ReactElement {
  return (
    <nav className="view-tabs" aria-label={label}>
      {tabs.map((tab) => (
        <button
          key={tab.value}
          type="button"
          aria-current={tab.value === value}
          onClick={() => onChange(tab.value)}
        >
          {tab.label}
          {tab.count !== undefined && <span className="count">{tab.count.toLocaleString('en')}</span>}
        </button>
      ))}
    </nav>
  );
}
