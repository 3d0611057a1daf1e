export const names = /* sql */ String.raw`
-- Digits compare as numbers, so that Form 2 comes before Form 10. Give it to every column that holds a name.
-- The embedded engine silently ignores the newer spelling of this option, und-u-kn.
create collation natural_order (provider = icu, locale = 'und@colNumeric=yes');

alter table users alter column name type text collate natural_order;
alter table subjects
  alter column name type text collate natural_order,
  alter column level type text collate natural_order;
alter table batches alter column name type text collate natural_order;
alter table classes alter column name type text collate natural_order;
alter table threads alter column name type text collate natural_order;

-- Text without the differences that a search ignores. web/ui/search-text.ts is the browser's copy.
create or replace function fold_text(text) returns text language sql immutable parallel safe
  return case
    -- Plain ASCII, which most text is, differs only by case.
    when octet_length($1) = length($1) then lower($1 collate "und-x-icu")
    else translate(
      lower(unaccent('unaccent', normalize(regexp_replace(
        normalize($1, nfkd),
        -- Accents; Hebrew points; Arabic vowel marks, hamza and stretching; characters that only steer layout.
        '[\u0300-\u036f'
          '\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7'
          '\u0610-\u061a\u064b-\u065f\u0670\u0621\u0640'
          '\u00ad\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]',
        '', 'g'
      ), nfc)) collate "und-x-icu"),
      -- Final sigma; the variants of alef, yeh, kaf and heh; Arabic and Persian digits.
      U&'\03c2' || U&'\0671\0649\06cc\06a9\0629\06d5'
        || U&'\0660\0661\0662\0663\0664\0665\0666\0667\0668\0669'
        || U&'\06f0\06f1\06f2\06f3\06f4\06f5\06f6\06f7\06f8\06f9',
      U&'\03c3' || U&'\0627\064a\064a\0643\0647\0647' || '0123456789' || '0123456789'
    )
  end;
reindex index messages_by_text;
`;
