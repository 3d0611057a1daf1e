export const delivery = /* sql */ `
-- Unlogged, and so not backed up: after a crash or a restore, the next attempt finds out whether to pause.
create unlogged table delivery_queues (
  name text primary key,
  leased_until timestamptz,
  paused_at timestamptz,
  pause_reason text,
  probe_at timestamptz
);

alter table mails
  add column expires_at timestamptz,
  add column link_purpose text,
  add column link_hash text references secret_links on delete set null;
create index mails_by_link on mails (link_hash) where link_hash is not null;

-- A failed mail's link was erased, so only its subject still tells that it had one.
update mails set link_purpose = case
    when subject like 'You are invited to %' then 'invitation'
    when subject like 'Reset your password for %' then 'reset'
    when subject like 'Confirm your email address for %' then 'confirmation'
  end
where status = 'FAILED' or secret_link is not null;

update mails set link_hash = links.hash, link_purpose = links.purpose, expires_at = links.expires_at
from secret_links as links
where mails.secret_link is not null and links.hash = translate(
  encode(sha256(convert_to(split_part(mails.secret_link, 'token=', 2), 'UTF8')), 'base64'), '+/=', '-_'
);
`;
