export const chatFilesAndClosing = /* sql */ `
-- A message can have several files, in the order of their positions.
alter table attachments
  drop constraint attachments_message_id_key,
  add column position integer not null default 1;
create index attachments_by_message on attachments (message_id, position);
create index attachments_by_name on attachments using gin (fold_text(name) gin_trgm_ops);

-- Not compressed, so that a file is quick to write and a download can read it a slice at a time.
alter table attachments alter column bytes set storage external;
alter table avatars alter column bytes set storage external;

-- A client that reconnects after the upgrade is sent these events, and may ask for the new list.
update events
set payload = jsonb_set(payload, '{message,attachments}', jsonb_path_query_array(payload, '$.message.attachment ? (@ != null)'))
where stream = 'chat' and type in ('MessagePosted', 'MessageChanged');

-- When an admin closed the group.
alter table threads add column closed_at timestamptz;
`;
