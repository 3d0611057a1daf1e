export const webhooks = /* sql */ `
create table webhooks (
  id uuid primary key default gen_random_uuid(),
  url text not null,
  description text,
  events text[] not null,
  secret text not null,
  old_secret text,
  old_secret_until timestamptz,
  pause_reason text,
  paused_at timestamptz,
  failing_since timestamptz,
  created_at timestamptz not null
);

create table webhook_deliveries (
  id uuid primary key default gen_random_uuid(),
  webhook_id uuid not null references webhooks on delete cascade,
  type text not null,
  body text not null,
  created_at timestamptz not null,
  status text not null default 'QUEUED',
  failure text,
  attempts integer not null default 0,
  next_attempt_at timestamptz not null,
  expires_at timestamptz
);
create index webhook_deliveries_due on webhook_deliveries (webhook_id, next_attempt_at) where status = 'QUEUED';
create index webhook_deliveries_failed on webhook_deliveries (webhook_id) where status = 'FAILED';
create index webhook_deliveries_by_age on webhook_deliveries (webhook_id, created_at, id);

create table webhook_attempts (
  id uuid primary key default gen_random_uuid(),
  delivery_id uuid not null references webhook_deliveries on delete cascade,
  started_at timestamptz not null,
  duration_ms integer not null,
  response_status integer,
  failure text
);
create index webhook_attempts_by_delivery on webhook_attempts (delivery_id, started_at);
`;
