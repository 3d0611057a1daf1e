export const languages = `
-- Null until the person has chosen one, or their browser has suggested one.
alter table users add column language text;
`;
