import { ErrorIcon, InfoSignIcon, TickCircleIcon, WarningSignIcon } from '@blueprintjs/icons';
import type { ReactElement, ReactNode } from 'react';
import './notice.css';

const ICONS = { accent: InfoSignIcon, success: TickCircleIcon, warning: WarningSignIcon, danger: ErrorIcon };

interface NoticeProps {
  tone?: keyof typeof ICONS;
  title?: string;
  action?: ReactNode;
  children?: ReactNode;
}

/** A message within a page or a form. Screen readers announce a dangerous one as it appears. */
export function Notice({ tone = 'accent', title, action, children }: NoticeProps): ReactElement {
  const ToneIcon = ICONS[tone];
  return (
    <div className={`notice tone-${tone}`} role={tone === 'danger' ? 'alert' : undefined}>
      <ToneIcon />
      <div className="notice-text">
        {title && <strong>{title}</strong>}
        {children && <div>{children}</div>}
      </div>
      {action}
    </div>
  );
}
