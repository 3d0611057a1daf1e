const TABLES_OF_FILES = ['avatars', 'attachments', 'worksheets', 'hand_in_files'];

// Dropping a column frees nothing, so the table is then written afresh.
const moveContents = (table: string): string => /* sql */ `
insert into file_slices (file_id, position, bytes)
select id, position_in_file, substring(bytes from position_in_file * 262144 + 1 for 262144)
from ${table}, generate_series(0, (length(bytes) - 1) / 262144) as position_in_file;
alter table ${table} drop column bytes, alter column id drop default;
cluster ${table} using ${table}_pkey;
alter table ${table} set without cluster;
create trigger track_file after insert or delete on ${table} for each row execute function track_file();
`;

export const fileSlices = /* sql */ `
create table file_slices (
  file_id uuid not null,
  position integer not null,
  bytes bytea not null,
  primary key (file_id, position)
);
-- Pictures and documents are compressed already.
alter table file_slices alter column bytes set storage external;

create table loose_files (
  id uuid primary key,
  kept_until timestamptz not null default '-infinity'
);

-- A trigger, so that a file's contents follow its row through every cascade.
create function track_file() returns trigger language plpgsql as $$
begin
  if tg_op = 'INSERT' then
    delete from loose_files where id = new.id;
  else
    insert into loose_files (id) values (old.id);
  end if;
  return null;
end $$;

alter table avatars add column size integer;
update avatars set size = length(bytes);
alter table avatars alter column size set not null;
${TABLES_OF_FILES.map(moveContents).join('')}`;
