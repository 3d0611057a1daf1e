import type { KeyboardEvent, ReactElement, ReactNode } from 'react';

function submit(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  event.currentTarget.closest('form')?.requestSubmit();
}

/** Goes inside a form, around text areas, where Enter alone starts a new line. */
export function SubmitOnCtrlEnter({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="stack" onKeyDown={submit}>
      {children}
    </div>
  );
}
