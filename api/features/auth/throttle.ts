import { msg } from '../../../languages/server';
import { networkOf } from '../../platform/access/network';
import { spendRate, type Rate } from '../../platform/access/rates';
import type { Services } from '../../platform/actions/transaction';
import { MINUTE } from '../../platform/time';

interface Visit {
  services: Services;
  now: string;
  address: string;
}

export function visitorRate({ services, address }: Visit, kind: string): Rate {
  const limit = services.settings.rates.failedSignInsPerAddress;
  return {
    key: `${kind}:${networkOf(address)}`,
    limit,
    windowMs: 15 * MINUTE,
    message: msg(
      'Too many requests from your network: the limit is {limit} in 15 minutes. Try again later.',
      { limit },
    ),
  };
}

/** Bounds the hashing and the mail that a visitor can cause. Each kind has the allowance of a classroom's sign-ins. */
export function throttle(visit: Visit, kind: string): Promise<void> {
  return spendRate(visit.services.database.db, visit.now, visitorRate(visit, kind));
}
