export const retriesAndEndedLogins = /* sql */ `
-- A write that was made under an Idempotency-Key. The answer is null where it may not be kept.
create table keyed_writes (
  -- No foreign key: it would lock the caller's row ahead of the locks that the action takes in order.
  user_id uuid not null,
  key_hash text not null,
  request_hash text not null,
  answer text,
  expires_at timestamptz not null,
  primary key (user_id, key_hash)
);
create index keyed_writes_by_expiry on keyed_writes (expires_at);

-- Outlives a login that is revoked, so that its browser can be told why. It lets nobody in.
create table issued_logins (
  refresh_hash text primary key,
  user_id uuid references users on delete set null,
  password_stamp bytea,
  expires_at timestamptz not null
);
create index issued_logins_by_user on issued_logins (user_id);

insert into issued_logins (refresh_hash, user_id, password_stamp, expires_at)
select refresh_hash, user_id, sha256(convert_to(password_hash, 'UTF8')), expires_at
from logins join users on users.id = logins.user_id;
`;
