import type { ReactElement } from 'react';
import { Logo } from '../../ui/layout/logo';
import { usePublicSchool } from './use-public-school';

export function SchoolBrand(): ReactElement {
  const school = usePublicSchool();
  return (
    <div className="auth-brand">
      <Logo size={40} />
      <bdi>{school?.setupNeeded ? 'Classwire' : school?.name}</bdi>
    </div>
  );
}
