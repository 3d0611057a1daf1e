export const openSummaries = /* sql */ `
-- The status of a meeting's summary until it is approved. The queue filters and sorts by columns of meetings,
-- and with this copy it reads only the open ones, however many years of approved ones there are.
alter table meetings add column open_summary text;

update meetings set open_summary = summaries.status
from summaries where summaries.meeting_id = meetings.id and summaries.status <> 'APPROVED';

create index meetings_open_by_start on meetings (starts_at, id) include (open_summary)
  where open_summary is not null;
create index meetings_open_by_batch on meetings (batch_id) where open_summary is not null;

-- Whoever changes a summary holds its meeting's row lock already.
create function copy_open_summary() returns trigger language plpgsql as $$
begin
  update meetings set open_summary = nullif(new.status, 'APPROVED')
  where id = coalesce(new.meeting_id, old.meeting_id)
    and open_summary is distinct from nullif(new.status, 'APPROVED');
  return null;
end
$$;
create trigger copy_open_summary after insert or update of status or delete on summaries
  for each row execute function copy_open_summary();
`;
