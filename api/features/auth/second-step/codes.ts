import { Secret, TOTP } from 'otpauth';
import { hashSecret } from '../../../platform/secrets';

const RECOVERY_CODES = 10;
/** 80 bits: too many to guess, even from a stolen hash. */
const RECOVERY_CODE_BYTES = 10;
const RECOVERY_CODE = /^[A-Z2-7]{16}$/;

/** The digits of Arabic and Persian keyboards. The last hex digit of each one's code point is its value. */
const EASTERN_DIGIT = /[\u0660-\u0669\u06F0-\u06F9]/g;

/** A code as people type or paste it: in groups, in either case, with the digits of their own keyboard. */
export function tidyCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(EASTERN_DIGIT, (digit) => String(digit.charCodeAt(0) % 16))
    .toUpperCase()
    .replace(/[^A-Z\d]/g, '');
}

export function newAppSecret(issuer: string, label: string): { secret: string; uri: string } {
  // A colon parts the two in the address that the app reads.
  const totp = new TOTP({ issuer: issuer.replaceAll(':', ' '), label, secret: new Secret() });
  return { secret: totp.secret.base32, uri: totp.toString() };
}

/** Which half minute the code is for, if it is for this one or a neighbour: phones' clocks drift, and typing takes time. */
export function counterOf(secret: string, code: string, now: string): number | undefined {
  const totp = new TOTP({ secret });
  const timestamp = Date.parse(now);
  const delta = totp.validate({ token: code, timestamp, window: 1 });
  return delta === null ? undefined : totp.counter({ timestamp }) + delta;
}

export function isRecoveryCode(code: string): boolean {
  return RECOVERY_CODE.test(code);
}

export function newRecoveryCodes(): { recoveryCodes: string[]; recoveryHashes: string[] } {
  const codes = Array.from(
    { length: RECOVERY_CODES },
    () => new Secret({ size: RECOVERY_CODE_BYTES }).base32,
  );
  return {
    recoveryCodes: codes.map((code) => code.toLowerCase().replace(/.{4}(?=.)/g, '$&-')),
    recoveryHashes: codes.map(hashSecret),
  };
}
