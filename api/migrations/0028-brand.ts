export const brand = /* sql */ `
create table brand (
  id boolean primary key default true check (id),
  accent text,
  logo_id uuid,
  logo_ratio real
);
insert into brand default values;

create table brand_pictures (name text primary key, bytes bytea not null);
`;
