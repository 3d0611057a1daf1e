import { describe, expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { dateReader } from '../../../api/platform/sheets/dates';
import { Questions } from '../../../api/platform/sheets/questions';
import { ok } from '../../support/client';
import { importRoster } from '../../support/rosters';
import { useSchool } from '../../support/school';

const school = useSchool();

const preview = (file: string | Uint8Array, query = '') =>
  ok(importRoster(school.root, file, `dryRun=true&guided=true&${query}`));

test('headings and roles in any language are read once the person says what they mean', async () => {
  const file =
    'Список\nИмя;Почта;Роль\nАнна Пример;anna@example.com;Учитель\nБорис Пример;boris@example.com;Учитель';

  expect(await preview(file)).toMatchObject({
    rows: [],
    obstacle: expect.stringContaining('no email column'),
    reading: {
      headerLine: 2,
      columns: [{ heading: 'Имя', field: null, examples: ['Анна Пример', 'Борис Пример'] }, {}, {}],
    },
  });
  const columns = 'columns=1:name,2:email,3:role';
  const { questions } = await preview(file, columns);
  expect(questions).toMatchObject([{ text: 'Which role is “Учитель”?' }]);

  const { rows } = await ok(importRoster(school.root, file, `${columns}&answers=${questions[0].id}:TEACHER`));
  expect(rows).toMatchObject([{ name: 'Анна Пример', message: 'Added as Teacher.' }, { outcome: 'created' }]);
});

test('a file without headings loses no line', async () => {
  const { rows } = await preview('Ann,ann@example.com\nBo,bo@example.com', 'columns=1:name,2:email');
  expect(rows).toMatchObject([{ line: 1, name: 'Ann' }, { name: 'Bo' }]);
});

test('a column that was guessed wrongly is changed, or not read', async () => {
  const file = 'Name,Email,Status,ID\nAnn,home@example.com,Gold,7';
  const { rows, notes, reading } = await preview(file, 'columns=2:guardianEmail,3:none');

  expect(reading?.columns.map(({ field }) => field)).toEqual(['name', 'guardianEmail', null, 'externalId']);
  expect({ rows, notes }).toMatchObject({ rows: [{ email: null, warning: false }], notes: [] });
});

test('another sheet and another line of headings can be chosen', async () => {
  const file = await writeXlsxFile([
    {
      sheet: 'Staff',
      data: [
        ['Name', 'Email'],
        ['Staff', 'staff@example.com'],
      ],
    },
    {
      sheet: 'Дети',
      data: [
        ['2027', 'Класс'],
        ['Имя', 'Почта'],
        ['Ann', 'ann@example.com'],
      ],
    },
  ]).toBuffer();

  const { rows, reading } = await preview(
    file,
    `sheet=${encodeURIComponent('Дети')}&headerLine=2&columns=1:name,2:email`,
  );
  expect(reading).toMatchObject({ sheets: ['Staff', 'Дети'], sheet: 'Дети' });
  expect(rows).toMatchObject([{ line: 3, name: 'Ann' }]);
});

test.each(['columns=9:name', 'columns=1:constructor', 'columns=name', 'sheet=Other', 'headerLine=7'])(
  '%s is refused',
  async (query) => {
    const answer = await importRoster(school.root, 'Name,Email\nAnn,ann@example.com', query);
    expect(answer.status).toBe(400);
    expect(JSON.stringify(answer.body)).toContain(`"${query.split('=')[0]}`);
  },
);

test('the refused lines come back as a file that holds no formula, and imports once it is corrected', async () => {
  const file = 'Name;Email;Phone\nGood;good@example.com;\n=Bad, One;bad at example.com;+971 5';
  const text = (await preview(file)).refusedFile!.text;
  expect(text).toBe(
    '\uFEFFName,Email,Phone,Problem\r\n"\'=Bad, One",bad at example.com,\'+971 5,“bad at example.com” is not an email address.\r\n',
  );
  expect((await preview(text)).refusedFile?.text).toBe(text);

  const corrected = await ok(importRoster(school.root, text.replace(' at ', '@')));
  expect(corrected).toMatchObject({ rows: [{ outcome: 'created' }], notes: [], refusedFile: null });
  expect((await ok(school.root.get('/api/users?search=bad@'))).nodes).toMatchObject([
    { name: '=Bad, One', phone: '+971 5' },
  ]);
});

describe('dates', () => {
  function read(cells: string[], answers = {}) {
    const questions = new Questions(answers);
    return { dates: cells.map(dateReader(cells, questions)), asked: questions.asked };
  }

  test.each([
    '2027-03-02',
    '2027/3/2 17:30',
    '20270302',
    '2 March 2027',
    'Tue, Mar 2nd, 2027',
    '2-Mar-27',
    '2 de marzo de 2027',
    '٢٠٢٧-٠٣-٠٢',
    '46448',
  ])('%s needs no question', (text) => expect(read([text])).toEqual({ dates: ['2027-03-02'], asked: [] }));

  test('one date that can be read in only one way settles the order', () => {
    expect(read(['02/03/2027', '03/31/2027', '31 February 2027'])).toEqual({
      dates: ['2027-02-03', '2027-03-31', undefined],
      asked: [],
    });
  });

  test('otherwise the order is asked once', () => {
    const cells = ['02/03/2027', '04.05.27'];
    expect(read(cells).asked).toMatchObject([{ id: 'dateOrder', answer: null }]);
    expect(read(cells, { dateOrder: 'mdy' }).dates).toEqual(['2027-02-03', '2027-04-05']);
  });
});
