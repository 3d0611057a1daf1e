import { useEffect, useRef, type ReactElement } from 'react';
import { formatNumber } from '../../language/formats';
import './view-tabs.css';

interface ViewTabsProps {
  label: string;
  tabs: readonly { value: string; label: string; count?: number }[];
  value: string;
  onChange: (value: string) => void;
}

/** Switches between views of one page. It binds to a URL filter, and scrolls sideways on a phone. */
export function ViewTabs({ label, tabs, value, onChange }: ViewTabsProps): ReactElement {
  const current = useRef<HTMLButtonElement>(null);
  // Counts arrive later, and push the current tab along.
  const counted = tabs.filter(({ count }) => count !== undefined).length;
  useEffect(() => {
    const tab = current.current;
    // Not `scrollIntoView`, which would also scroll the page down to tabs that are out of sight.
    tab?.parentElement?.scrollTo({
      left: tab.offsetLeft - (tab.parentElement.clientWidth - tab.clientWidth) / 2,
    });
  }, [value, counted]);

  return (
    <nav className="view-tabs" aria-label={label}>
      {tabs.map((tab) => (
        <button
          key={tab.value}
          ref={tab.value === value ? current : undefined}
          type="button"
          aria-current={tab.value === value}
          onClick={() => onChange(tab.value)}
        >
          {tab.label}
          {tab.count !== undefined && <span className="count">{formatNumber(tab.count)}</span>}
        </button>
      ))}
    </nav>
  );
}
