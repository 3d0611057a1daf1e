import { useEffect } from 'react';
import { useStableCallback } from '../../../ui/hooks/use-stable-callback';

/** By key: `j`, `Shift+a`, `ArrowDown`, `?`. */
type Shortcuts = Record<string, () => void>;

/** Only moving repeats while a key is held. A finger resting on A must not approve the whole queue. */
const REPEATING = ['j', 'k', 'ArrowDown', 'ArrowUp'];

// eslint-disable-next-line languages/no-bare-text -- a selector
const TYPING = 'input:not([type="checkbox"]), textarea, select';
const DIALOG = '[role="dialog"], [role="alertdialog"]';

function nameOf({ key, shiftKey }: KeyboardEvent): string {
  if (!/^[a-z]$/i.test(key)) return key;
  return `${shiftKey ? 'Shift+' : ''}${key.toLowerCase()}`;
}

function isMeantElsewhere(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector(DIALOG)) return true;
  const target = event.target instanceof Element ? event.target : document.body;
  // Arrows go on scrolling a pane that has the focus.
  return target.closest(event.key.startsWith('Arrow') ? `${TYPING}, .queue-scroller` : TYPING) !== null;
}

export function useShortcuts(shortcuts: Shortcuts): void {
  const onKeyDown = useStableCallback((event: KeyboardEvent) => {
    const name = nameOf(event);
    const run = shortcuts[name];
    if (!run || isMeantElsewhere(event)) return;
    event.preventDefault();
    if (!event.repeat || REPEATING.includes(name)) run();
  });

  useEffect(() => {
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [onKeyDown]);
}
