export const chat = /* sql */ `
create table threads (
  id uuid primary key default gen_random_uuid(),
  name text collate "und-x-icu",
  -- A direct thread's two user ids, in order. A group of two has none, so it is never taken for their direct thread.
  pair text unique,
  batch_id uuid unique references batches on delete set null,
  audience_id uuid not null,
  member_count integer not null default 0,
  -- Never cleared: removing the student must not put what was said to them beyond review.
  had_student boolean not null default false,
  last_seq integer not null default 0,
  active_at timestamptz not null,
  check ((name is null) <> (pair is null))
);

create table thread_members (
  thread_id uuid not null references threads,
  user_id uuid not null references users,
  joined_seq integer not null,
  seen_seq integer not null,
  -- Their own messages after seen_seq. With it, an unread count is a subtraction however long the history.
  own_since_seen integer not null default 0,
  muted boolean not null default false,
  on_roster boolean not null default false,
  primary key (thread_id, user_id)
);
create index thread_members_by_user on thread_members (user_id);

create table messages (
  id uuid primary key,
  thread_id uuid not null references threads,
  seq integer not null,
  sender_id uuid not null references users,
  text text not null,
  reply_to_id uuid references messages,
  version integer not null default 1,
  sent_at timestamptz not null,
  edited_at timestamptz,
  removal text check (removal in ('DELETED', 'HIDDEN')),
  hidden_text text,
  unique (thread_id, seq),
  check (removal is null or text = '')
);
create index messages_by_sender on messages (sender_id);
create index messages_by_reply on messages (reply_to_id) where reply_to_id is not null;

-- An index needs an immutable function, which unaccent is not declared to be.
create function fold_text(text) returns text language sql immutable parallel safe
  return lower(unaccent('unaccent', $1) collate "und-x-icu");
-- A short pending list, because the send that fills it has to merge it.
create index messages_by_text on messages using gin (fold_text(text) gin_trgm_ops)
  with (gin_pending_list_limit = 256);

create table attachments (
  id uuid primary key default gen_random_uuid(),
  thread_id uuid not null references threads,
  uploader_id uuid not null references users,
  message_id uuid unique references messages,
  name text not null,
  content_type text not null,
  size integer not null,
  bytes bytea not null,
  created_at timestamptz not null
);
create index attachments_by_uploader on attachments (uploader_id);

create table message_reports (
  id uuid primary key default gen_random_uuid(),
  message_id uuid not null references messages,
  reporter_id uuid not null references users,
  reason text,
  -- As it read when reported, so that editing or deleting the message destroys no evidence.
  reported_text text not null,
  status text not null default 'OPEN' check (status in ('OPEN', 'HIDDEN', 'DISMISSED')),
  created_at timestamptz not null,
  resolved_by uuid references users,
  resolved_at timestamptz
);
create unique index message_reports_open_once on message_reports (message_id, reporter_id) where status = 'OPEN';
create index message_reports_by_message on message_reports (message_id);
`;
