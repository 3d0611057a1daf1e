import { randomBytes } from 'node:crypto';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { readEntries } from '../../../api/features/roster/entries';
import { readRoster } from '../../../api/features/roster/read-roster';
import { translate } from '../../../languages/server';
import { sampleRoster } from '../../support/rosters';

const CLEAN = sampleRoster('clean.csv').toString();
const CELLS = CLEAN.trim()
  .split('\n')
  .map((line) => line.split(','));
const PEOPLE = [
  { name: 'Zoé Šample', email: 'zoe@example.com' },
  { name: 'Liam O’Sample', email: 'liam@example.com' },
  { name: 'Asha Sample', email: 'asha@example.com' },
];

async function entriesOf(file: string | Uint8Array) {
  const entries = await readEntries((await readRoster(Buffer.from(file))).lines);
  return entries.map(({ fault, warnings, ...entry }) => ({
    ...entry,
    fault: fault && translate(fault, 'en'),
    warnings: warnings.map((warning) => translate(warning, 'en')),
  }));
}

async function peopleIn(file: string | Uint8Array) {
  return (await entriesOf(file)).map(({ details: { name, email }, fault }) => ({ name, email, fault }));
}

const workbook = (rows: (string | number | null)[][]) => writeXlsxFile(rows).toBuffer();

async function workbookWithSheet(xml: string) {
  const parts = unzipSync(await workbook(CELLS));
  const sheet = strToU8(`<worksheet><sheetData>${xml}</sheetData></worksheet>`);
  return zipSync({ ...parts, 'xl/worksheets/sheet1.xml': sheet });
}

describe('the same three people come out of', () => {
  test.each([
    'moodle',
    'canvas',
    'canvas-full-name',
    'oneroster',
    'school-data-sync',
    'google-workspace',
    'by-hand',
  ])('the sample %s.csv', async (name) =>
    expect(await peopleIn(sampleRoster(`${name}.csv`))).toEqual(PEOPLE),
  );

  const utf16 = (text: string) => Buffer.from(text.replaceAll(',', '\t'), 'utf16le');
  test.each(
    Object.entries({
      semicolons: CLEAN.replaceAll(',', ';'),
      tabs: CLEAN.replaceAll(',', '\t'),
      "Excel's sep= line": `sep=^\r\n${CLEAN.replaceAll(',', '^')}`,
      'a byte-order mark and CRLF': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
      'line ends of CR alone': CLEAN.replaceAll('\n', '\r'),
      'mixed line ends, and none at the end': CLEAN.trim().replace('\n', '\r\n').replace(/m\n/, 'm\r'),
      'UTF-16': utf16(`\uFEFF${CLEAN}`),
      'big-endian UTF-16': utf16(`\uFEFF${CLEAN}`).swap16(),
      '"First Name(s)" beside "Surname"': CLEAN.replaceAll(' ', ',').replace('name', 'First Name(s),Surname'),
      'Spanish headings': CLEAN.replaceAll(' ', ',').replace(
        'name,email',
        'Nombres,Apellidos,Dirección de correo',
      ),
      'French headings': CLEAN.replaceAll(' ', ',').replace('name,email', 'Prénom(s),Nom,Adresse e-mail'),
      'Arabic headings': CLEAN.replace('name,email', 'الاسم الكامل,البريد الإلكتروني'),
      'Arabic headings without their hamza': CLEAN.replace('name,email', 'الإسم,البريد الالكترونى'),
      'Windows-1252': Buffer.from(CLEAN.replace('Š', '\x8a').replace('’', '\x92'), 'latin1'),
      'decomposed accents': CLEAN.normalize('NFD'),
      'title rows': `Students\nEmail\n"Sample" school; list, of 2027\n\n${CLEAN}`,
      'empty rows': CLEAN.replaceAll('\n', '\n\n,\n \u00A0, \n'),
      'cells padded with spaces of every kind': CLEAN.replaceAll(',', '\u00A0 ,\u200B\u202F '),
      'quoted cells after spaces': CELLS.map((cells) => `"${cells.join('", "')}"`).join('\n'),
      'headings in another case and order': ` E-MAIL Address,Full_Name\n${PEOPLE.map(({ name, email }) => `${email},${name}`).join('\n')}`,
      'a stray NUL': CLEAN.replace('Asha', 'Asha\0'),
      'spaces after closing quotation marks': CLEAN.replace('Asha Sample', '"Asha Sample" '),
      'a code fence around it': `\`\`\`csv\n${CLEAN}\`\`\`\n`,
      'a Markdown table': CELLS.map((cells) => `| ${cells.join(' | ')} |`)
        .toSpliced(1, 0, '|:---|---:|')
        .join('\n'),
      "a terminal's colour codes": CLEAN.replace('Asha Sample', '\x1b[1;32m$&\x1b[0m'),
      'an address in full-width letters': CLEAN.replace('zoe@', 'ｚｏｅ＠'),
      'a repeated header': CLEAN.replace('Asha', 'name,email\nAsha'),
      'a name wrapped within its cell': CLEAN.replace('Asha Sample', '"Asha\nSample"'),
      'addresses copied from a mail program': CLEAN.replace('zoe@', 'mailto:zoe@').replace(
        /liam@.*/,
        'Liam <$&>',
      ),
      '"Name" beside "Surname"': CLEAN.replace('name', 'Name,Surname').replaceAll(' ', ','),
    }),
  )('a file with %s', async (_, file) => expect(await peopleIn(file)).toEqual(PEOPLE));

  test('a workbook whose roster is on its second sheet, under a title', async () => {
    const file = await writeXlsxFile([
      { sheet: 'Read me', data: [['Sample notes']] },
      { sheet: 'Pupils', data: [['Sample school'], [], ...CELLS.map((cells) => [null, ...cells])] },
    ]).toBuffer();

    expect(await peopleIn(file)).toEqual(PEOPLE);
    const { lines, notes } = await readRoster(file);
    expect(lines.map(({ line }) => line)).toEqual([4, 5, 6]);
    expect(notes).toEqual([expect.stringContaining('“Pupils”')]);
  });
});

test('any name survives any delimiter and line end', async () => {
  const letter = fc.constantFrom(...'aZé李ع,;|"\'=\\');
  const name = fc.string({ unit: letter, minLength: 1 }).map((text) => `x${text}`);
  const delimiter = fc.constantFrom(',', ';', '\t');
  const lineEnd = fc.constantFrom('\n', '\r\n', '\r');
  const property = fc.asyncProperty(
    fc.array(name, { minLength: 1 }),
    delimiter,
    lineEnd,
    async (names, delimiter, end) => {
      const rows = [['name', 'email'], ...names.map((name, index) => [name, `p${index}@example.com`])];
      const people = await peopleIn(stringify(rows, { delimiter, record_delimiter: end }));
      expect(people.map((person) => person.name)).toEqual(names);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test.each(['paused', 'Paused.', 'Ｐａｕｓｅｄ'])('the status %s is understood', async (status) => {
  const [entry] = await entriesOf(`name,email,status\nA,a@example.com,${status}`);
  expect(entry).toMatchObject({ details: { studentStatus: 'PAUSED' }, warnings: [] });
});

test('a line of lost letters is reported, and not taken for a ruler', async () => {
  expect(await peopleIn('name,email\n??? ???,')).toMatchObject([
    { fault: expect.stringContaining('damaged') },
  ]);
});

test('a file whose encoding had to be guessed says so', async () => {
  const { notes } = await readRoster(Buffer.from('name,email\nZo\xe9,zoe@example.com', 'latin1'));
  expect(notes).toEqual([expect.stringContaining('Western European')]);
});

test('a short list of Western names keeps its letters in UTF-8 and in Windows-1252', async () => {
  const name = fc.constantFrom(
    'Iñaki Muñoz',
    'Søren Åberg',
    'João Gonçalves',
    'Niccolò',
    'Student Zoé',
    'Student',
  );
  const property = fc.asyncProperty(
    fc.array(name, { minLength: 1, maxLength: 4 }),
    fc.constantFrom('utf-8', 'windows-1252'),
    async (names, encoding) => {
      const text = ['name,email', ...names.map((one) => `${one},student@example.com`)].join('\n');
      expect((await peopleIn(iconv.encode(text, encoding))).map((person) => person.name)).toEqual(names);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each(['utf-8', 'windows-1252'])(
  'the only accent of a long file in %s may be on its last line',
  async (encoding) => {
    const text = `name,email\n${'Sample,sample@example.com\n'.repeat(3000)}Zoé,zoe@example.com`;
    expect((await peopleIn(iconv.encode(text, encoding))).at(-1)).toEqual({
      name: 'Zoé',
      email: 'zoe@example.com',
    });
  },
);

test('a file from Excel in Arabic Windows is read, with its roles', async () => {
  const text = 'الاسم,البريد الإلكتروني,الدور\nفاطمة علي,a@example.com,معلمة';
  expect(await entriesOf(iconv.encode(text, 'windows-1256'))).toMatchObject([
    { details: { name: 'فاطمة علي' }, roles: ['TEACHER'] },
  ]);
});

test.each(['Primer apellido,Segundo apellido', 'Apellido1,Apellido2'])(
  '%s are both kept',
  async (headings) => {
    const file = `Nombre,${headings},Correo\nAna,Ejemplo,Muestra,a@example.com`;
    expect(await peopleIn(file)).toMatchObject([{ name: 'Ana Ejemplo Muestra' }]);
  },
);

test('a column that looks like a name or a role, and is not read, is pointed out on the lines that it changes', async () => {
  const file =
    'Christian name,Surname,Email,Kind,Shoe\nOda,Wren,a@example.com,Pupil,5\n,Wren,b@example.com,Teacher,6\n,Wren,c@example.com,Pupil,7';

  expect((await readRoster(Buffer.from(file))).notes).toEqual([
    expect.stringMatching(/like names.*Christian name/),
    expect.stringMatching(/like roles.*Kind/),
    'These columns are not read: Shoe.',
  ]);
  expect((await entriesOf(file)).map(({ warnings }) => warnings)).toEqual([
    [expect.stringContaining('“Oda” is not read')],
    [expect.stringContaining('“Teacher” is not read')],
    [],
  ]);
});

test('lines are numbered as an editor numbers them', async () => {
  const file = 'sep=,\r\nTitle\r\n\r\nname,email\r\n"Two\r\nLines",a@example.com\r\n\r\nB,b@example.com';
  expect((await entriesOf(file)).map(({ line }) => line)).toEqual([5, 8]);
});

test('ids and phone numbers stay text, and one that a spreadsheet has shortened is reported', async () => {
  const [typed, number, shortened] = await entriesOf(
    await workbook([
      ['Name', 'Email', 'Student ID', 'Mobile'],
      ['A', 'a@example.com', '01103', '+971500000001'],
      ['B', 'b@example.com', 1104, 971500000002],
      ['C', 'c@example.com', '="007"', '9.71501E+11'],
    ]),
  );
  expect(typed!.details).toMatchObject({ externalId: '01103', phone: '+971500000001' });
  expect(number!.details).toMatchObject({ externalId: '1104', phone: '971500000002' });
  expect(shortened).toMatchObject({
    details: { externalId: '007', phone: undefined },
    warnings: [expect.stringContaining('9.71501E+11')],
  });
});

test.each([
  ['a comma that is not quoted', 'email,name\na@example.com,Sample, Asha', /more cells/],
  ['a stray quotation mark', 'email,name\na@example.com,"A\nb@example.com,B"', /quotation mark/],
  [
    'a damaged letter',
    Buffer.from(`name,email\nZo\xe9,z@example.com\n${'\xc3\xa9'.repeat(11)},e@example.com`, 'latin1'),
    /damaged/,
  ],
  ['letters that were read in the wrong encoding', 'name,email\nZoÃ©,z@example.com', /damaged/],
  ['a name that Excel saved as question marks', 'name,email\n???? ???,a@example.com', /damaged/],
  ['a deleted status', 'name,email,status\nA,a@example.com,tobedeleted', /never removes/],
])('a line with %s is not guessed at', async (_, file, fault) => {
  expect((await entriesOf(file))[0]!.fault).toMatch(fault);
});

test('half a surrogate pair in a workbook is a damaged letter', async () => {
  const cell = (at: string, text: string) => `<c r="${at}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const file = await workbookWithSheet(
    `<row r="1">${cell('A1', 'name')}${cell('B1', 'email')}</row>` +
      `<row r="2">${cell('A2', 'A_xD800_B')}${cell('B2', 'a@example.com')}</row>`,
  );
  expect((await entriesOf(file))[0]!.fault).toMatch(/damaged/);
});

test.each([
  ['nothing', ' \n\n', /empty/],
  ['no addresses', 'name,phone\nA,1', /no email column/],
  ['usernames that are no addresses', 'name,username\nA,a', /no email column/],
  ['UTF-16 without a mark', Buffer.from(CLEAN, 'utf16le'), /UTF-16 without a byte-order mark/],
  ['big-endian UTF-16 without a mark', Buffer.from(CLEAN, 'utf16le').swap16(), /without a byte-order mark/],
  ['a header alone', 'name,email\n', /nothing below/],
  ['an open quotation mark', 'name,email\nA,a@example.com\n"B,b@example.com\n', /line 3/],
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), /neither CSV nor/],
  ['the old Excel format', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /\.xls/],
  ['an archive of something else', zipSync({ 'notes.csv': strToU8(CLEAN) }), /not an Excel workbook/],
  ['half an archive', zipSync({ 'a.xml': strToU8(CLEAN) }).slice(0, 40), /damaged/],
])('a file that holds %s is refused, with the cause', async (_, file, message) => {
  await expect(entriesOf(file)).rejects.toMatchObject({
    status: 400,
    message: expect.stringMatching(message),
  });
});

describe('limits', () => {
  const rows = (count: number) => `name,email\n${'A,a@example.com\n'.repeat(count)}`;
  const tooLarge = (message: RegExp) => ({ status: 413, message: expect.stringMatching(message) });

  test('20,000 rows are read, while other work goes on', async () => {
    // The reader pauses by the clock, so a faster machine would pause less. Here each row takes 0.1 ms.
    let now = performance.now();
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 0.1));
    onTestFinished(() => clock.mockRestore());
    let turns = 0;
    let next = setImmediate(function count() {
      turns++;
      next = setImmediate(count);
    });
    expect(await entriesOf(rows(20_000))).toHaveLength(20_000);
    clearImmediate(next);
    expect(turns).toBeGreaterThan(500);
  });

  test.each([20_001, 500_000])('%i rows are refused', async (count) => {
    await expect(entriesOf(rows(count))).rejects.toMatchObject(tooLarge(/20,000 rows/));
  });

  test('a workbook that declares over 100 MB is refused before it is unpacked', async () => {
    const parts = { ...unzipSync(await workbook(CELLS)), 'xl/padding.xml': randomBytes(200_000) };
    const file = Buffer.from(zipSync(parts));
    const unpackedSizeOfLastPart = file.lastIndexOf('PK\x01\x02') + 24;
    file.writeUInt32LE(101 * 2 ** 20, unpackedSizeOfLastPart);

    await expect(entriesOf(file)).rejects.toMatchObject(tooLarge(/100 MB/));
  });

  test('a small workbook that describes billions of cells is refused', async () => {
    const file = await workbookWithSheet('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>');
    await expect(entriesOf(file)).rejects.toMatchObject(tooLarge(/100 MB/));
  });
});
