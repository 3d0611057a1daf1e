export const signInMethods = /* sql */ `
alter table school add column second_step_required boolean not null default false;

create table second_steps (
  user_id uuid primary key references users on delete cascade,
  secret text,
  pending_secret text,
  last_counter integer not null default 0,
  recovery_hashes text[] not null default '{}'
);

create table sign_on_links (
  issuer text not null,
  subject text not null,
  user_id uuid not null references users on delete cascade,
  email text,
  email_verified boolean not null,
  primary key (issuer, subject),
  unique (user_id, issuer)
);

create table sign_on_attempts (
  hash text primary key,
  state text not null,
  nonce text not null,
  code_verifier text not null,
  login_id uuid references logins on delete cascade,
  identity jsonb,
  expires_at timestamptz not null
);
create index sign_on_attempts_by_login on sign_on_attempts (login_id);
`;
