export const homework = /* sql */ `
alter table summaries add column homework_due date;

create table student_comments (
  summary_id uuid not null references summaries on delete cascade,
  student_id uuid not null references users on delete cascade,
  text text not null,
  primary key (summary_id, student_id)
);
create index student_comments_by_student on student_comments (student_id);

-- Here and in hand_in_files, a file has no position until it is attached.
create table worksheets (
  id uuid primary key default gen_random_uuid(),
  summary_id uuid not null references summaries on delete cascade,
  uploader_id uuid references users on delete set null,
  position integer,
  name text not null,
  content_type text not null,
  size integer not null,
  bytes bytea not null,
  created_at timestamptz not null
);
alter table worksheets alter column bytes set storage external;
create index worksheets_by_summary on worksheets (summary_id, position);
create index worksheets_by_uploader on worksheets (uploader_id);

create table hand_ins (
  id uuid primary key default gen_random_uuid(),
  summary_id uuid not null references summaries,
  student_id uuid not null references users,
  version integer not null default 1,
  text text,
  handed_in_at timestamptz not null,
  handed_in_by uuid references users on delete set null,
  feedback text,
  mark text,
  returned_at timestamptz,
  returned_by uuid references users on delete set null,
  unique (summary_id, student_id)
);
create index hand_ins_by_student on hand_ins (student_id);
create index hand_ins_waiting on hand_ins (summary_id) where returned_at is null;

create table hand_in_files (
  id uuid primary key default gen_random_uuid(),
  summary_id uuid not null references summaries on delete cascade,
  student_id uuid not null references users on delete cascade,
  uploader_id uuid references users on delete set null,
  position integer,
  name text not null,
  content_type text not null,
  size integer not null,
  bytes bytea not null,
  created_at timestamptz not null
);
alter table hand_in_files alter column bytes set storage external;
create index hand_in_files_by_hand_in on hand_in_files (summary_id, student_id, position);
create index hand_in_files_by_student on hand_in_files (student_id);
create index hand_in_files_by_uploader on hand_in_files (uploader_id);
`;
