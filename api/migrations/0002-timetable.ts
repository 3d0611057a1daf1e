export const timetable = /* sql */ `
create table subjects (
  id uuid primary key default gen_random_uuid(),
  name text collate "und-x-icu" not null,
  level text,
  archived boolean not null default false
);

create table chapters (
  id uuid primary key default gen_random_uuid(),
  subject_id uuid not null references subjects on delete cascade,
  title text not null,
  position integer not null,
  planned_minutes integer,
  archived boolean not null default false
);
create index chapters_by_subject on chapters (subject_id, position);

create table batches (
  id uuid primary key default gen_random_uuid(),
  name text collate "und-x-icu" not null,
  category text not null default 'GROUP' check (category in ('ONE_TO_ONE', 'GROUP', 'TRIAL')),
  time_zone text not null,
  start_date date not null,
  end_date date check (end_date >= start_date),
  archived boolean not null default false
);
create index batches_by_name on batches (name, id);

create table batch_coordinators (
  batch_id uuid not null references batches on delete cascade,
  user_id uuid not null references users,
  primary key (batch_id, user_id)
);
create index batch_coordinators_by_user on batch_coordinators (user_id);

create table enrolments (
  id uuid primary key default gen_random_uuid(),
  batch_id uuid not null references batches on delete cascade,
  student_id uuid not null references users,
  from_date date not null,
  until_date date check (until_date >= from_date),
  constraint enrolments_do_not_overlap exclude using gist (
    batch_id with =, student_id with =, daterange(from_date, until_date, '[]') with &&
  )
);
create index enrolments_by_student on enrolments (student_id, batch_id);
create index enrolments_by_batch on enrolments (batch_id);

create table classes (
  id uuid primary key default gen_random_uuid(),
  batch_id uuid not null references batches,
  name text collate "und-x-icu" not null,
  teacher_id uuid not null references users,
  -- Who teaches before which day, earliest first. From the last of those days on, teacher_id does.
  earlier_teachers jsonb not null default '[]',
  slots jsonb not null,
  time_zone text not null,
  from_date date not null,
  until_date date not null,
  platform text not null default 'OTHER' check (platform in ('ZOOM', 'GOOGLE_MEET', 'MICROSOFT_TEAMS', 'OTHER')),
  join_link text,
  details text,
  archived boolean not null default false
);
create index classes_by_batch on classes (batch_id);
create index classes_by_teacher on classes (teacher_id);

create table class_subjects (
  class_id uuid not null references classes on delete cascade,
  subject_id uuid not null references subjects,
  primary key (class_id, subject_id)
);
create index class_subjects_by_subject on class_subjects (subject_id);

create table meetings (
  id uuid primary key default gen_random_uuid(),
  class_id uuid not null references classes,
  batch_id uuid not null references batches,
  teacher_id uuid not null references users,
  starts_at timestamptz not null,
  ends_at timestamptz not null check (ends_at > starts_at),
  original_start timestamptz not null,
  -- The day of starts_at in the class's zone, which decides who is enrolled.
  day date not null,
  -- The day for which the series made it, wherever it has moved since. Null for a make-up.
  slot_day date,
  status text not null default 'SCHEDULED' check (
    status in ('SCHEDULED', 'RESCHEDULED', 'COMPLETED', 'CANCELLED', 'STUDENT_NO_SHOW', 'TEACHER_NO_SHOW')
  ),
  reason_id text,
  note text,
  -- Why it was last moved: the reason to show again if a cancellation is undone.
  move_reason_id text,
  move_note text,
  cancelled_at timestamptz,
  makes_up_for_id uuid references meetings on delete set null,
  changed_alone boolean not null default false,
  substitute boolean not null default false,
  version integer not null default 1,
  -- Deferrable, so that it is checked once a statement has moved a whole series, and not row by row.
  constraint meetings_teacher_is_free exclude using gist (
    teacher_id with =, tstzrange(starts_at, ends_at) with &&
  ) where (status <> 'CANCELLED') deferrable
);
create index meetings_by_start on meetings (starts_at);
create index meetings_by_class on meetings (class_id, starts_at);
create index meetings_by_batch on meetings (batch_id, starts_at);
create index meetings_by_teacher on meetings (teacher_id, starts_at);
create index meetings_missed on meetings (starts_at, id) where status in ('CANCELLED', 'TEACHER_NO_SHOW');
create index meetings_by_made_up on meetings (makes_up_for_id) where makes_up_for_id is not null;
`;
