export const availability = /* sql */ `
create table weekly_hours (
  teacher_id uuid primary key references users on delete cascade,
  slots jsonb not null
);

create table teacher_subjects (
  teacher_id uuid not null references users on delete cascade,
  subject_id uuid not null references subjects on delete cascade,
  primary key (teacher_id, subject_id)
);
create index teacher_subjects_by_subject on teacher_subjects (subject_id);

create table leaves (
  id uuid primary key default gen_random_uuid(),
  teacher_id uuid not null references users on delete cascade,
  starts_at timestamptz not null,
  ends_at timestamptz not null check (ends_at > starts_at),
  status text not null check (status in ('REQUESTED', 'APPROVED', 'DECLINED', 'WITHDRAWN')),
  reason_id text,
  note text,
  decided_by uuid references users on delete set null,
  decision_note text,
  constraint leaves_do_not_overlap exclude using gist (
    teacher_id with =, tstzrange(starts_at, ends_at) with &&
  ) where (status in ('REQUESTED', 'APPROVED'))
);
create index leaves_by_teacher on leaves (teacher_id, starts_at);
create index leaves_by_end on leaves (ends_at);

create table holidays (
  id uuid primary key default gen_random_uuid(),
  name text collate natural_order not null,
  from_date date not null,
  until_date date not null check (until_date >= from_date),
  all_batches boolean not null
);

create table holiday_batches (
  holiday_id uuid not null references holidays on delete cascade,
  batch_id uuid not null references batches on delete cascade,
  primary key (holiday_id, batch_id)
);
create index holiday_batches_by_batch on holiday_batches (batch_id);

alter table meetings add column holiday_id uuid references holidays on delete set null;
create index meetings_by_holiday on meetings (holiday_id) where holiday_id is not null;
`;
