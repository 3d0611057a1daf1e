export const families = /* sql */ `
alter table school
  add column notice_hours int not null default 24,
  add column homework_before_approval boolean not null default false;

create table guardianships (
  id uuid primary key default gen_random_uuid(),
  student_id uuid not null references users on delete cascade,
  guardian_id uuid not null references users on delete cascade,
  pays boolean not null default false,
  is_first boolean not null default false,
  position bigserial,
  unique (student_id, guardian_id),
  check (student_id <> guardian_id)
);
create index guardianships_by_guardian on guardianships (guardian_id);
create unique index guardianships_one_payer on guardianships (student_id) where pays;
create unique index guardianships_one_first on guardianships (student_id) where is_first;

create table former_guardian_addresses (
  student_id uuid not null references users on delete cascade,
  guardian_id uuid not null references users on delete cascade,
  email text not null,
  primary key (student_id, email)
);
create index former_guardian_addresses_by_email on former_guardian_addresses (email);
create index former_guardian_addresses_by_guardian on former_guardian_addresses (guardian_id);

create index users_by_guardian_email on users (guardian_email) where guardian_email is not null;

update users set guardian_email = lower(trim(guardian_email)) where guardian_email <> lower(trim(guardian_email));

insert into users (name, email, roles, time_zone, created_at)
select distinct on (guardian_email)
  coalesce(guardian_name, guardian_email), guardian_email, '{GUARDIAN}', time_zone, created_at
from users as student
where 'STUDENT' = any(roles) and guardian_email is not null
  and not exists (select from users where email = student.guardian_email)
order by guardian_email, guardian_name is null, created_at, id;

-- A registration whose address is unproven may be a stranger's, so it is left for an admin to link.
insert into guardianships (student_id, guardian_id, is_first)
select student.id, guardian.id, true
from users as student join users as guardian on guardian.email = student.guardian_email
where 'STUDENT' = any(student.roles) and not 'STUDENT' = any(guardian.roles)
  and guardian.active and (guardian.email_proven or not guardian.self_registered);

update users set roles = array_remove(roles, 'GUEST') || '{GUARDIAN}'
where id in (select guardian_id from guardianships) and not 'GUARDIAN' = any(roles);
`;
