import { Subject } from 'rxjs';
import type { RequestError } from './request-error';

type RequestEvent =
  | { type: 'started' }
  | { type: 'ended' }
  | { type: 'failed'; error: RequestError }
  | { type: 'loginExpired' }
  | { type: 'loginRevoked'; reason: string }
  | { type: 'loginRestored' };

/** How requests, which run outside React, reach the spinner, the error dialog and the login dialog. */
export const requestEvents = new Subject<RequestEvent>();
