import { Dialog as BlueprintDialog, Button } from '@blueprintjs/core';
import { CrossIcon } from '@blueprintjs/icons';
import { useEffect, useId, useState, type ReactElement, type ReactNode } from 'react';
import { t } from '../../language/t';
import './dialog.css';

const WIDTHS = { small: 420, medium: 560, large: 800 };

export interface DialogProps {
  title?: string;
  onClose: () => void;
  /** A name, or pixels. */
  maxWidth?: keyof typeof WIDTHS | number;
  /** Buttons that stay in view while the body scrolls. */
  footer?: ReactNode;
  /** For a dialog that holds typing, which a stray click must not lose. */
  ignoreOutsideClick?: boolean;
  role?: 'dialog' | 'alertdialog';
  children: ReactNode;
}

/** Escape in a picker closes the picker, and must not take the form with it. */
function isMeantForPopover(event: { type: string; target: EventTarget }): boolean {
  return (
    event.type === 'keydown' &&
    (event.target as Element).closest('.search-select, .bp6-popover-open, .bp6-popover') !== null
  );
}

/** Open for as long as it is rendered: `{editing && <Dialog …/>}`. So each opening starts afresh. */
export function Dialog(props: DialogProps): ReactElement {
  const { title, onClose, maxWidth = 'medium', footer, ignoreOutsideClick, role, children } = props;
  const titleId = useId();
  const bodyId = useId();
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  // Blueprint gives the focus back only after a closing transition, which unmounting skips.
  useEffect(() => () => opener?.focus(), [opener]);

  return (
    <BlueprintDialog
      isOpen
      className="dialog"
      role={role}
      style={{ maxWidth: typeof maxWidth === 'number' ? maxWidth : WIDTHS[maxWidth] }}
      aria-labelledby={title ? titleId : bodyId}
      canOutsideClickClose={!ignoreOutsideClick}
      transitionDuration={0}
      transitionName="none"
      onClose={(event) => isMeantForPopover(event) || onClose()}
    >
      <div className="dialog-header">
        {title && <h2 id={titleId}>{title}</h2>}
        <Button variant="minimal" aria-label={t('Close')} icon={<CrossIcon />} onClick={onClose} />
      </div>
      <div className="dialog-body" id={bodyId}>
        {children}
      </div>
      {footer && <div className="dialog-footer row">{footer}</div>}
    </BlueprintDialog>
  );
}
