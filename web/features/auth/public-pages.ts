import type { ComponentType } from 'react';
import { SIGN_ON_PATH } from '../../apollo/sign-on-trip';
import { bundled } from '../../ui/lazy-component';
import { LoginPage } from './login-page';
import { LOGIN_PATH, RECOVERY_PATH, REGISTER_PATH, REGISTERED_PATH, REGISTRATION_FAILED_PATH } from './paths';

export const PUBLIC_PAGES: Record<string, () => Promise<ComponentType>> = {
  // Part of the first download, since most visits begin there.
  [LOGIN_PATH]: bundled(LoginPage),
  [RECOVERY_PATH]: () => import('./recovery-page').then((module) => module.RecoveryPage),
  [REGISTER_PATH]: () => import('./register-page').then((module) => module.RegisterPage),
  [REGISTERED_PATH]: () => import('./registration-outcomes').then((module) => module.RegisteredPage),
  [REGISTRATION_FAILED_PATH]: () =>
    import('./registration-outcomes').then((module) => module.RegistrationFailedPage),
  '/authentication/reset-password': () =>
    import('./password-link-pages').then((module) => module.ResetPasswordPage),
  '/authentication/invitation': () => import('./password-link-pages').then((module) => module.InvitationPage),
  '/authentication/confirm-email': () =>
    import('./confirm-email-page').then((module) => module.ConfirmEmailPage),
  [SIGN_ON_PATH]: () => import('./sign-on-page').then((module) => module.SignOnPage),
  '/authentication/setup': () => import('./setup-page').then((module) => module.SetupPage),
  '/unsubscribe': () => import('./unsubscribe-page').then((module) => module.UnsubscribePage),
};
