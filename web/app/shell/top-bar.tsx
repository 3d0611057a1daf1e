import { Button } from '@blueprintjs/core';
import { useEffect, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useRecoilState } from 'recoil';
import { useViewer } from '../../apollo/viewer';
import { loginPromptState } from '../../features/auth/login-prompt';
import { Bell } from '../../features/notifications/bell';
import { t } from '../../language/t';
import type { ConnectionStatus } from '../../live/connection';
import { useConnectionStatus } from '../../live/hooks';
import { Avatar } from '../../ui/display/avatar';
import { StatusTag } from '../../ui/display/status-tag';
import { formatZone, useFormat } from '../../ui/format';
import { useNow } from '../../ui/hooks/use-now';
import { Logo } from '../../ui/layout/logo';
import { SearchButton } from '../search/search-button';

export function Brand(): ReactElement {
  return (
    <div className="brand">
      <Logo size={26} />
      <span className="truncate">{useViewer().school.name}</span>
    </div>
  );
}

/** The school spans time zones, so the one that every time on screen is in stays in sight. */
function Clock(): ReactElement {
  const format = useFormat();
  const now = useNow(5_000);
  return (
    <span className="muted small">
      {format.weekday(now)} {format.dateTime(now)} · {formatZone(format.timeZone)}
    </span>
  );
}

function ConnectionProblem({ status }: { status: ConnectionStatus }): ReactElement | null {
  const [prompt, setPrompt] = useRecoilState(loginPromptState);
  // Signing in from another tab mends this one too.
  useEffect(() => {
    if (status === 'live') setPrompt((current) => (current === 'putOff' ? 'none' : current));
  }, [status, setPrompt]);

  if (prompt !== 'none') {
    return (
      <Button size="small" intent="primary" text={t('Sign in again')} onClick={() => setPrompt('open')} />
    );
  }
  return status === 'offline' ? <StatusTag tone="warning">{t('Reconnecting…')}</StatusTag> : null;
}

export function TopBar({ narrow }: { narrow: boolean }): ReactElement {
  const viewer = useViewer();
  const status = useConnectionStatus();
  return (
    <header className="top-bar" data-connection={status}>
      {narrow ? <Brand /> : <Clock />}
      <span className="connection" role="status">
        <ConnectionProblem status={status} />
      </span>
      {viewer.can('SCHOOL_MEMBER') && <SearchButton narrow={narrow} />}
      {viewer.can('SCHOOL_MEMBER') && <Bell />}
      <Link
        className="top-bar-user"
        to="/profile"
        aria-label={t('{viewer}: your account', { viewer: viewer.name })}
      >
        <span className="truncate wide-only">{viewer.name}</span>
        <Avatar person={viewer} />
      </Link>
    </header>
  );
}
