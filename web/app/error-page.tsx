import { AnchorButton, Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { t } from '../language/t';
import { LinkButton } from '../ui/inputs/link-button';
import { useTitle } from '../ui/layout/use-title';
import './error-page.css';

const EXPLANATIONS = {
  401: {
    title: t('This page is not open to you'),
    detail: t('Your account has no access to it. If it should have, ask an admin of your school.'),
  },
  404: {
    title: t('Page not found'),
    detail: t('The address may be mistyped, or what it pointed to may have been removed.'),
  },
  500: {
    title: t('Something went wrong'),
    detail: t('The fault is ours. Reloading usually helps; if it does not, tell an admin of your school.'),
  },
};

interface Props {
  status: keyof typeof EXPLANATIONS;
}

/** Fits within the shell, where the menu still works and the address stays as it was typed. */
export function ErrorMessage({ status }: Props): ReactElement {
  const { title, detail } = EXPLANATIONS[status];
  useTitle(title);
  return (
    <div className="error-message">
      <span className="error-status tone-accent">{status}</span>
      <h1>{title}</h1>
      <p className="muted">{detail}</p>
      <div className="row">
        {status === 500 ? (
          <>
            <Button intent="primary" text={t('Reload')} onClick={() => location.reload()} />
            <AnchorButton role="link" href="/" text={t('Go to the home page')} />
          </>
        ) : (
          <LinkButton intent="primary" to="/" text={t('Go to the home page')} />
        )}
      </div>
    </div>
  );
}

export function ErrorPage({ status }: Props): ReactElement {
  return (
    <main className="error-page">
      <ErrorMessage status={status} />
    </main>
  );
}
