export const money = /* sql */ `
alter table school add column tax_percent text not null default '0';

alter table mails add column attachment jsonb;

create table invoice_logos (id uuid primary key default gen_random_uuid(), bytes bytea not null);

create table money_settings (
  id boolean primary key default true check (id),
  bill_from date,
  charge_late_cancellations boolean not null default true,
  pay_late_cancellations boolean not null default true,
  payment_days int not null default 14,
  address text,
  tax_number text,
  how_to_pay text,
  logo_id uuid references invoice_logos,
  last_invoice_number int not null default 0,
  last_credit_note_number int not null default 0
);
insert into money_settings default values;

create table money_rates (
  id uuid primary key default gen_random_uuid(),
  kind text not null,
  person_id uuid references users on delete cascade,
  batch_id uuid references batches on delete cascade,
  basis text not null,
  amount bigint not null check (amount >= 0),
  currency text not null,
  from_date date not null,
  constraint money_rates_one_a_day unique nulls not distinct (kind, person_id, batch_id, from_date)
);

create table manual_lines (
  id uuid primary key default gen_random_uuid(),
  kind text not null,
  person_id uuid not null references users,
  amount bigint not null,
  currency text not null,
  reason text not null,
  day date not null
);
create index manual_lines_by_person on manual_lines (person_id);

create table invoices (
  id uuid primary key default gen_random_uuid(),
  payer_id uuid not null references users,
  currency text not null,
  status text not null default 'DRAFT',
  through date not null,
  number int unique,
  issue_date date,
  due_date date,
  parties jsonb,
  tax_percent text,
  tax bigint,
  total bigint,
  paid bigint not null default 0,
  reminders_sent int not null default 0,
  reminded_on date,
  credit_note_number int unique,
  voided_on date,
  void_reason text,
  check ((status = 'DRAFT') = (number is null))
);
create index invoices_by_payer on invoices (payer_id, currency);
create unique index invoices_one_draft on invoices (payer_id, currency) where status = 'DRAFT';

create table pay_statements (
  id uuid primary key default gen_random_uuid(),
  teacher_id uuid not null references users,
  teacher_name text not null,
  currency text not null,
  through date not null,
  total bigint not null,
  closed_at timestamptz not null,
  paid_on date
);
create index pay_statements_by_teacher on pay_statements (teacher_id);

create table money_lines (
  id bigserial primary key,
  kind text not null,
  invoice_id uuid references invoices on delete cascade,
  statement_id uuid references pay_statements,
  source text not null,
  revision int not null,
  stands boolean not null,
  person_id uuid not null references users,
  meeting_id uuid references meetings on delete set null,
  batch_id uuid references batches on delete set null,
  teacher_id uuid references users,
  day date not null,
  minutes int,
  description text not null,
  currency text not null,
  amount bigint not null,
  check ((kind = 'FEE') = (invoice_id is not null) and (kind = 'PAY') = (statement_id is not null))
);
create unique index money_lines_once on money_lines (kind, source, currency, revision) where stands;
create index money_lines_by_person on money_lines (person_id);
create index money_lines_by_meeting on money_lines (meeting_id);
create index money_lines_by_invoice on money_lines (invoice_id) where invoice_id is not null;
create index money_lines_by_statement on money_lines (statement_id) where statement_id is not null;

create table payments (
  id uuid primary key,
  payer_id uuid not null references users,
  amount bigint not null check (amount <> 0),
  currency text not null,
  paid_on date not null,
  invoice_id uuid references invoices,
  note text,
  recorded_at timestamptz not null,
  reversed_on date,
  reversal_reason text
);
create index payments_by_payer on payments (payer_id, currency);
`;
