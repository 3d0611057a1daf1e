import type { Actor } from './permissions';

/** The login or API token that a request came with. */
export interface Credential {
  id: string;
  kind: 'login' | 'token';
  readOnly: boolean;
  expiresAt: string | null;
  /** The event log's head when it was checked: every revocation up to there is already accounted for. */
  checkedAt: number;
  /** The school requires a second step of its owner, who has none and counts as a Guest until they do. */
  secondStepDue: boolean;
}

export interface Caller {
  actor: Actor;
  credential: Credential;
}
