import { TOTP } from 'otpauth';
import { ok, type Client } from './client';
import { PASSWORD, type School } from './school';

const PERIOD_MS = 30_000;

/** A phone with an authenticator app. */
export class Authenticator {
  recoveryCodes: string[] = [];

  constructor(
    private readonly school: School,
    readonly secret: string,
  ) {}

  /** No code counts twice, so this moves the school's clock on to the next. */
  nextCode() {
    this.school.setClock(this.school.now().getTime() + PERIOD_MS);
    return this.code();
  }

  code(offsetMs = 0) {
    return new TOTP({ secret: this.secret }).generate({ timestamp: this.school.now().getTime() + offsetMs });
  }
}

export async function turnOnSecondStep(school: School, person: Client, proof: { code?: string } = {}) {
  const { secret } = await ok(
    person.post('/api/authentication/second-step/start', { currentPassword: PASSWORD, ...proof }),
  );
  const phone = new Authenticator(school, secret);
  const { recoveryCodes } = await ok(
    person.post('/api/authentication/second-step/confirm', { code: phone.code() }),
  );
  return Object.assign(phone, { recoveryCodes });
}
