export const push = /* sql */ `
create table push_keys (
  id boolean primary key default true check (id),
  public_key text not null,
  private_key text not null
);

-- Whatever ends a login ends its subscription and its unsent pushes: a sign-out, a deactivation, a restore.
create table push_subscriptions (
  id uuid primary key default gen_random_uuid(),
  login_id uuid not null unique references logins on delete cascade,
  endpoint text not null unique,
  p256dh text not null,
  auth text not null,
  subscribed_at timestamptz not null
);

create table pushes (
  id uuid primary key default gen_random_uuid(),
  subscription_id uuid not null references push_subscriptions on delete cascade,
  user_id uuid not null,
  kind text not null,
  subject_id text,
  title text not null,
  link text not null,
  tag text,
  status text not null default 'QUEUED',
  failure text,
  attempts integer not null default 0,
  next_attempt_at timestamptz not null,
  expires_at timestamptz not null
);
create index pushes_due on pushes (next_attempt_at) where status = 'QUEUED';
create index pushes_by_subscription on pushes (subscription_id);
`;
