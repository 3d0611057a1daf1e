export const notifications = /* sql */ `
create table notifications (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users on delete cascade,
  kind text not null,
  occasion text not null,
  subject_ids uuid[] not null,
  title text not null,
  link text not null,
  created_at timestamptz not null,
  read_at timestamptz,
  unique (user_id, kind, occasion)
);
create index notifications_by_user on notifications (user_id, created_at, id);
create index notifications_by_age on notifications (created_at);
create index notifications_unread on notifications (user_id) where read_at is null;
create index notifications_unread_by_subject on notifications using gin (subject_ids)
  with (fastupdate = off) where read_at is null;

create table notification_profiles (
  user_id uuid primary key references users on delete cascade,
  choices jsonb not null default '{}',
  reminder_minutes integer,
  quiet_from time,
  quiet_until time,
  active_until timestamptz,
  chat_mailed_through timestamptz,
  weekly_mailed_on date
);

create table contact_opt_outs (
  address_hash text not null,
  kind text not null,
  primary key (address_hash, kind)
);

create table notification_state (
  id boolean primary key default true check (id),
  unsubscribe_key text not null,
  watching_since timestamptz,
  chat_swept_through timestamptz
);
insert into notification_state (unsubscribe_key) values (gen_random_uuid()::text || gen_random_uuid()::text);

create index summaries_by_homework_due on summaries (homework_due) where homework_due is not null;

alter table mails add column topic jsonb, add column about_ids uuid[];
create index mails_by_student on mails using gin (about_ids) where about_ids is not null;
`;
