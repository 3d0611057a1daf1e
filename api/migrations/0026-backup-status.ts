export const backupStatus = /* sql */ `
create table backup_status (
  id uuid primary key,
  made_at timestamptz,
  file_name text,
  file_bytes bigint,
  failed_at timestamptz,
  failure text,
  low_folder text,
  low_free_bytes bigint
);
-- The only row. It has an id so that a notification can be about it.
insert into backup_status (id) values ('00000000-0000-4000-8000-000000000000');
`;
