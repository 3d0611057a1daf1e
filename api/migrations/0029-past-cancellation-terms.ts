export const pastCancellationTerms = /* sql */ `
create table past_cancellation_terms (
  ended_at timestamptz primary key,
  notice_hours integer not null,
  charged boolean not null,
  paid boolean not null
);
`;
