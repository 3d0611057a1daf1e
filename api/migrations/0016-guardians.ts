export const guardians = /* sql */ `
alter table users add column former_guardian boolean not null default false;

alter table audit_entries add column guardian_id uuid;
create index audit_entries_by_guardian on audit_entries (guardian_id, id) where guardian_id is not null;

-- A parent who had left the staff was a Guest, still in their groups but without chat. As a guardian they have chat again.
with removed as (
  delete from thread_members using users, threads
  where users.id = user_id and users.roles = '{GUARDIAN}' and threads.id = thread_id and threads.pair is null
  returning thread_id, user_id
), groups as (
  update threads set member_count = member_count - cardinality(gone.user_ids)
  from (select thread_id, array_agg(user_id) as user_ids from removed group by thread_id) as gone
  where threads.id = gone.thread_id
  returning audience_id, gone.user_ids
)
update audiences set user_ids = array(select unnest(audiences.user_ids) except select unnest(groups.user_ids))
from groups where audiences.id = groups.audience_id;
`;
