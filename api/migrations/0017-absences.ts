export const absences = /* sql */ `
create table absence_periods (
  id uuid primary key default gen_random_uuid(),
  student_id uuid not null references users on delete cascade,
  from_date date not null,
  until_date date not null,
  time_zone text not null,
  batch_ids uuid[],
  reason_id text not null,
  note text,
  reported_by uuid references users on delete set null,
  reported_at timestamptz not null,
  check (from_date <= until_date)
);
create index absence_periods_by_student on absence_periods (student_id, until_date);
create index absence_periods_by_reporter on absence_periods (reported_by);

create table absences (
  id uuid primary key default gen_random_uuid(),
  meeting_id uuid not null references meetings on delete cascade,
  student_id uuid not null references users on delete cascade,
  period_id uuid references absence_periods on delete set null,
  reason_id text not null,
  note text,
  late boolean not null,
  cancelled_meeting boolean not null default false,
  reported_by uuid references users on delete set null,
  reported_at timestamptz not null,
  unique (meeting_id, student_id)
);
create index absences_by_student on absences (student_id);
create index absences_by_period on absences (period_id);
create index absences_by_reporter on absences (reported_by);
`;
