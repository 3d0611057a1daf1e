export const LOGIN_PATH = '/authentication/login';
export const REGISTER_PATH = '/authentication/register';
export const REGISTERED_PATH = '/authentication/registration-success';
export const REGISTRATION_FAILED_PATH = '/authentication/registration-failed';
export const RECOVERY_PATH = '/authentication/password-recovery';
