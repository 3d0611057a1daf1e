export const LOGIN_PATH = '/authentication/login';
export const REGISTER_PATH = '/authentication/register';
export const REGISTERED_PATH = '/authentication/registration-success';
export const REGISTRATION_FAILED_PATH = '/authentication/registration-failed';
export const RECOVERY_PATH = '/authentication/password-recovery';

/** Whether a page needs no login. It is known before the routes are, so keep it in step with them. */
export function isPublicPath(path: string): boolean {
  return /^\/(authentication|unsubscribe|401|404|500)(\/|$)/.test(path);
}
