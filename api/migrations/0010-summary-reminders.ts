export const summaryReminders = /* sql */ `
-- The old rows only held back a second reminder for an hour, and do not say which summaries were asked for.
drop table summary_reminders;

create table summary_reminders (
  summary_id uuid primary key references summaries on delete cascade,
  teacher_id uuid not null references users on delete cascade,
  sent_at timestamptz not null
);
create index summary_reminders_by_teacher on summary_reminders (teacher_id);
`;
