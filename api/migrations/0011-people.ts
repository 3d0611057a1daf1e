const HIDDEN = String.raw`[\u00AD\u061C\u200B\u200E\u200F\u202A-\u202E\u2060-\u206F\uFEFF]`;
const LOOKS_EMPTY = String.raw`^[\s\u00A0\u034F\u115F\u1160\u17B4\u17B5\u180B-\u180F\u2000-\u200D\u202F\u2800\u3000\u3164\uFE00-\uFE0F\uFFA0]*$`;

/** Drops hidden characters from a column, as input now does. What is then empty becomes `whenEmpty`. */
function cleanNames(table: string, column: string, whenEmpty = `'Unnamed'`): string {
  const cleaned = `trim(regexp_replace(${column}, '${HIDDEN}', '', 'g'))`;
  return /* sql */ `
    update ${table} set ${column} = case when ${cleaned} ~ '${LOOKS_EMPTY}' then ${whenEmpty} else ${cleaned} end
    where ${column} ~ '${HIDDEN}' or ${column} ~ '${LOOKS_EMPTY}';`;
}

export const people = /* sql */ `
create table roster_imports (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users on delete cascade,
  options text not null,
  started boolean not null default false,
  created_at timestamptz not null
);

create table roster_import_parts (
  import_id uuid not null references roster_imports on delete cascade,
  position integer not null,
  content text not null,
  primary key (import_id, position)
);

create index users_by_guardian on users (guardian_email) where guardian_email is not null;

-- For the audit log, whose entries outlive the people whom they are about.
create table deleted_people (
  id uuid primary key,
  name text not null,
  deleted_at timestamptz not null
);

update users set student_status = 'LEFT' where anonymised_at is not null and 'STUDENT' = any(roles);

-- Students who had already left stayed enrolled. When they left was not recorded, so their last day is the day of
-- the upgrade, and never before a meeting that has a summary: no figure changes.
create temporary table leavers_enrolments as
select enrolments.id, greatest(
  (now() at time zone batches.time_zone)::date,
  (select max(day) from meetings join summaries on meeting_id = meetings.id where meetings.batch_id = batches.id)
) as last_day
from enrolments join batches on batches.id = batch_id join users on users.id = student_id
where not users.active or users.student_status = 'LEFT';

delete from enrolments using leavers_enrolments as leaver where enrolments.id = leaver.id and from_date > last_day;
update enrolments set until_date = last_day from leavers_enrolments as leaver
where enrolments.id = leaver.id and coalesce(until_date, 'infinity') > last_day;
drop table leavers_enrolments;

${cleanNames('school', 'name')}
${cleanNames('users', 'name')}
${cleanNames('users', 'guardian_name', 'null')}
${cleanNames('users', 'phone', 'null')}
${cleanNames('api_tokens', 'name')}
${cleanNames('subjects', 'name')}
${cleanNames('subjects', 'level', 'null')}
${cleanNames('chapters', 'title')}
${cleanNames('batches', 'name')}
${cleanNames('classes', 'name')}
${cleanNames('threads', 'name')}
${cleanNames('attachments', 'name')}
${cleanNames('mails', 'subject')}
`;
