import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../language/t';
import { useTitle } from '../../ui/layout/use-title';
import { LanguageChoice } from './language-choice';
import { LOGIN_PATH } from './paths';
import { SchoolBrand } from './school-brand';
import './auth-layout.css';

interface Props {
  title: string;
  lead?: ReactNode;
  /** Under the card. Defaults to the way back to signing in. */
  footer?: ReactNode;
  children?: ReactNode;
}

export function AuthLayout({ title, lead, footer, children }: Props): ReactElement {
  useTitle(title);
  return (
    <main className="auth-page">
      <SchoolBrand />
      <div className="auth-card stack">
        <div className="stack tight">
          <h1>{title}</h1>
          {lead && <p className="muted">{lead}</p>}
        </div>
        {children}
      </div>
      <p className="muted">{footer ?? <Link to={LOGIN_PATH}>{t('Back to sign in')}</Link>}</p>
      <LanguageChoice />
    </main>
  );
}
