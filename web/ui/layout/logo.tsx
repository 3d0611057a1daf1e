import type { ReactElement } from 'react';
import { t } from '../../language/t';

export function Logo({ size = 28 }: { size?: number }): ReactElement {
  return <img src="/logo.svg" alt="" width={size} height={size} />;
}

/** index.html shows the same until the scripts have loaded. */
export function LogoLoader(): ReactElement {
  return (
    <div className="logo-loader" role="status" aria-label={t('Loading Classwire')}>
      <Logo size={64} />
    </div>
  );
}
