import { Button } from '@blueprintjs/core';
import { KeyCommandIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { Dialog } from '../../../ui/dialogs/dialog';
import { useShortcuts } from './use-shortcuts';

export function ShortcutsButton(): ReactElement {
  const viewer = useViewer();
  const [open, setOpen] = useState(false);
  useShortcuts({ '?': () => setOpen(true) });

  const approver = viewer.can('SUMMARY_APPROVE');
  const shortcuts = [
    { keys: ['J', '↓'], does: t('Next summary') },
    { keys: ['K', '↑'], does: t('Previous summary') },
    { keys: ['V'], does: t('Mark reviewed, and go on') },
    { keys: ['B'], does: t('Send back, with a comment') },
    approver && { keys: ['A'], does: t('Approve, and go on') },
    approver && { keys: ['R'], does: t('Reject, with a comment') },
    viewer.can('SUMMARY_REOPEN') && { keys: ['O'], does: t('Reopen an approved summary') },
    approver && { keys: ['X'], does: t('Select or unselect') },
    approver && { keys: [t('Shift X')], does: t('Select all, or none') },
    approver && { keys: [t('Shift A')], does: t('Approve the selection') },
    { keys: ['?'], does: t('Show this list') },
  ].filter((shortcut) => shortcut !== false);

  return (
    <>
      <Button
        variant="minimal"
        icon={<KeyCommandIcon />}
        text={t('Shortcuts')}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={t('Keyboard shortcuts')} maxWidth="small" onClose={() => setOpen(false)}>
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
