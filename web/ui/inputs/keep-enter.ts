import type { KeyboardEvent } from 'react';

/** In a picker, Enter takes the choice, and must not also submit the form. */
export function keepEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter') event.preventDefault();
}
