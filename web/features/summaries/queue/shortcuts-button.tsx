import { Button } from '@blueprintjs/core';
import { KeyCommandIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useViewer } from '../../../apollo/viewer';
import { Dialog } from '../../../ui/dialogs/dialog';
import { useShortcuts } from './use-shortcuts';

export function ShortcutsButton(): ReactElement {
  const viewer = useViewer();
  const [open, setOpen] = useState(false);
  useShortcuts({ '?': () => setOpen(true) });

  const approver = viewer.can('SUMMARY_APPROVE');
  const shortcuts = [
    { keys: ['J', '↓'], does: 'Next summary' },
    { keys: ['K', '↑'], does: 'Previous summary' },
    { keys: ['V'], does: 'Mark reviewed, and go on' },
    { keys: ['B'], does: 'Send back, with a comment' },
    approver && { keys: ['A'], does: 'Approve, and go on' },
    approver && { keys: ['R'], does: 'Reject, with a comment' },
    viewer.can('SUMMARY_REOPEN') && { keys: ['O'], does: 'Reopen an approved summary' },
    approver && { keys: ['X'], does: 'Select or unselect' },
    approver && { keys: ['Shift X'], does: 'Select all, or none' },
    approver && { keys: ['Shift A'], does: 'Approve the selection' },
    { keys: ['?'], does: 'Show this list' },
  ].filter((shortcut) => shortcut !== false);

  return (
    <>
      <Button variant="minimal" icon={<KeyCommandIcon />} text="Shortcuts" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="Keyboard shortcuts" maxWidth="small" onClose={() => setOpen(false)}>
          <dl className="queue-shortcuts">
            {shortcuts.map(({ keys, does }) => (
              <div key={does} className="row spread">
                <dt>{does}</dt>
                <dd>
                  {keys.map((key) => (
                    <kbd key={key} className="summary-key">
                      {key}
                    </kbd>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
