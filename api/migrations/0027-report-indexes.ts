export const reportIndexes = /* sql */ `
-- Everyone who has ever been marked in a batch. A mark outlives its enrolment, and with this list the attendance
-- report finds its rows without reading every mark.
create table marked_students (
  batch_id uuid not null references batches on delete cascade,
  student_id uuid not null references users,
  primary key (batch_id, student_id)
);
create index marked_students_by_student on marked_students (student_id);

insert into marked_students (batch_id, student_id)
select distinct meetings.batch_id, attendance.student_id
from attendance
join summaries on summaries.id = attendance.summary_id
join meetings on meetings.id = summaries.meeting_id;

-- The queue's counts are ranges of this index.
create index meetings_open_by_status on meetings (open_summary, starts_at) where open_summary is not null;
`;
