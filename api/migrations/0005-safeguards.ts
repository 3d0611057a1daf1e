export const safeguards = /* sql */ `
-- The role of whoever else may know the password, having chosen it or copied the invitation link.
alter table users add column password_known_to text check (password_known_to in ('COORDINATOR', 'ADMIN'));

-- Who chose an existing password was not recorded. Without a proven address, it came by no mailed link.
update users set password_known_to = case when roles <@ '{STUDENT,GUEST}' then 'COORDINATOR' else 'ADMIN' end
where password_hash is not null and not email_proven and not self_registered and not roles && '{ADMIN,ROOT_ADMIN}';

-- Null for the classes that were there already.
alter table classes add column entered_at timestamptz;
`;
