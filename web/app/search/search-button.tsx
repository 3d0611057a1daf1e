import { Button } from '@blueprintjs/core';
import { SearchIcon } from '@blueprintjs/icons';
import { Suspense, useEffect, useRef, useState, type ReactElement } from 'react';
import { t } from '../../language/t';
import { ErrorBoundary } from '../../ui/feedback/error-boundary';
import { useStableCallback } from '../../ui/hooks/use-stable-callback';
import { lazyComponent } from '../../ui/lazy-component';

const SearchBox = lazyComponent(() => import('./search-box').then((module) => module.SearchBox));

const SHORTCUT = navigator.userAgent.includes('Mac') ? '⌘K' : t('Ctrl K');

/** By the key's place too, for a keyboard that has no Latin letters. */
function isShortcut({ ctrlKey, metaKey, altKey, shiftKey, key, code }: KeyboardEvent): boolean {
  if (!(ctrlKey || metaKey) || altKey || shiftKey) return false;
  return /^[a-z]$/i.test(key) ? key.toLowerCase() === 'k' : code === 'KeyK';
}

export function SearchButton({ narrow }: { narrow: boolean }): ReactElement {
  /** Undefined while the box is closed. */
  const [query, setQuery] = useState<string>();
  const opener = useRef<HTMLElement | null>(null);

  function close(): void {
    setQuery(undefined);
    // The overlay keeps the focus for as long as it is there.
    requestAnimationFrame(() => document.activeElement === document.body && opener.current?.focus());
  }

  const toggle = useStableCallback(() => {
    if (query !== undefined) return close();
    opener.current = document.activeElement as HTMLElement | null;
    setQuery('');
  });

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      // Going elsewhere would lose what is typed in a dialog.
      if (!isShortcut(event) || document.querySelector('.bp6-dialog')) return;
      event.preventDefault();
      toggle();
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [toggle]);

  // Keys pressed while the box is being fetched belong to it. On the page, they could approve a summary.
  const typeAhead = (
    <input
      className="visually-hidden"
      aria-label={t('Search')}
      autoFocus
      value={query}
      onChange={({ target }) => setQuery(target.value)}
    />
  );
  return (
    <>
      <Button
        className={narrow ? undefined : 'search-button'}
        variant="minimal"
        icon={<SearchIcon />}
        text={narrow ? undefined : t('Search')}
        endIcon={narrow ? undefined : <kbd dir="ltr">{SHORTCUT}</kbd>}
        aria-label={t('Search')}
        aria-keyshortcuts="Control+K Meta+K"
        onClick={toggle}
      />
      {query !== undefined && (
        <ErrorBoundary fallback={null}>
          <Suspense fallback={typeAhead}>
            <SearchBox query={query} onQueryChange={setQuery} onClose={close} />
          </Suspense>
        </ErrorBoundary>
      )}
    </>
  );
}
