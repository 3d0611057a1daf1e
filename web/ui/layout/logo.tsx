import type { ReactElement } from 'react';
import { t } from '../../language/t';

/** The school's, or else Classwire's. A style sheet says which, so the right one shows from the first paint. */
export function Logo({ size = 28 }: { size?: number }): ReactElement {
  return <span className="logo" style={{ fontSize: size }} />;
}

/** index.html shows the same until the scripts have loaded. */
export function LogoLoader(): ReactElement {
  return (
    <div className="logo-loader" role="status" aria-label={t('Loading Classwire')}>
      <Logo size={64} />
    </div>
  );
}
