import { expect, test } from 'vitest';
import { DAY } from '../../../api/platform/time';
import { ok } from '../../support/client';
import { useSchool } from '../../support/school';
import { addBatch } from '../../support/timetable';

const school = useSchool();

const send = (file: string, query = '') =>
  school.root.send('POST', `/api/money/rates/import?${query}`, { body: file });
const run = (file: string, query = '') => ok(send(file, query));
const outcomes = ({ rows }: { rows: { outcome: string }[] }) => rows.map((row) => row.outcome);
const refusal = (message: RegExp) => ({ outcome: 'refused', message: expect.stringMatching(message) });

async function ratesOf(query: string) {
  const { nodes } = await ok(school.root.get(`/api/money/rates?${query}`));
  return nodes.map(
    ({ kind, amount, basis, from }) => `${kind} ${amount.currency} ${amount.amount} ${basis} ${from}`,
  );
}

test('rates are found by address, id or name, previewed, stored once, and corrected for the same day', async () => {
  const student = await school.add('STUDENT', { externalId: 'S-7' });
  const teacher = await school.add('TEACHER', { name: 'Sample Tutor' });
  const batch = await addBatch(school.root, { name: 'Sample group' });
  const file = `Kind;Person;Batch;Rate;Currency;Per;Valid from
    ;s-7;;1.200,50;aed;Monthly;31/01/2027
    ;sample tutor;;€ 20;;per hour;01/02/2027
    Fee;;SAMPLE GROUP;1.500;AED;Lesson;2027-03-01`;

  const preview = await run(file, 'dryRun=true');
  expect(preview.questions).toEqual([]);
  expect(await ratesOf('')).toEqual([]);
  expect(await run(file)).toEqual(preview);

  expect(await ratesOf(`personId=${student.id}`)).toEqual(['FEE AED 1200.50 PER_MONTH 2027-01-31']);
  expect(await ratesOf(`personId=${teacher.id}`)).toEqual(['PAY EUR 20.00 PER_HOUR 2027-02-01']);
  expect(await ratesOf(`batchId=${batch.id}`)).toEqual(['FEE AED 1500.00 PER_MEETING 2027-03-01']);
  expect(outcomes(await run(file))).toEqual(['unchanged', 'unchanged', 'unchanged']);

  expect((await run(file.replace('€ 20', '€ 21'))).rows[1]).toMatchObject({
    outcome: 'updated',
    warning: true,
  });
  expect(await ratesOf(`personId=${teacher.id}`)).toEqual(['PAY EUR 21.00 PER_HOUR 2027-02-01']);
});

test('what a file leaves open is asked once, nothing is stored meanwhile, and a later import adds no rate', async () => {
  const [one, two] = [await school.add('TEACHER'), await school.add('TEACHER')];
  const file = `Teacher,Amount\n${one.email},1.250\n${two.email},2.500`;

  const { questions } = await run(file, 'dryRun=true');
  expect(questions.map(({ id }) => id)).toEqual(['decimalMark', 'basis', 'currency', 'from']);
  expect(await send(file, 'answers=basis:PER_HOUR,currency:KWD')).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining('“1.250”') },
  });

  const answers = 'answers=decimalMark:point,basis:PER_HOUR,currency:KWD';
  await run(file, answers);
  const today = school.now().toISOString().slice(0, 10);
  await school.travelTo(school.now().getTime() + DAY);
  expect(outcomes(await run(file, answers))).toEqual(['unchanged', 'unchanged']);
  expect(await ratesOf(`personId=${one.id}`)).toEqual([`PAY KWD 1.250 PER_HOUR ${today}`]);
});

test('each bad line is refused with its cause', async () => {
  const twin = await school.add('STUDENT', { name: 'Twin' });
  await school.add('STUDENT', { name: 'Twin' });
  const lines: [string, RegExp][] = [
    ['Fee,Twin,,10,AED,hour,2027-01-01', /several people/],
    [`Pay,${twin.email},,10,AED,hour,2027-01-01`, /No teacher/],
    ['Fee,,Nowhere,10,AED,hour,2027-01-01', /No batch/],
    ['Fee,,,ten,AED,hour,2027-01-01', /not an amount/],
    ['Fee,,,-5,AED,hour,2027-01-01', /below zero/],
    ['Fee,,,10.5,JPY,hour,2027-01-01', /no decimals/],
    ['Fee,,,USD 10,AED,hour,2027-01-01', /in USD/],
    ['Fee,,,10,dirham,hour,2027-01-01', /not a currency/],
    ['Pay,,,10,AED,month,2027-01-01', /per hour or per meeting/],
    ['Fee,,,10,AED,term,2027-01-01', /“term”/],
    ['Fee,,,10,AED,hour,2027-02-30', /not a date/],
    ['Total,,,90,AED,hour,2027-01-01', /totals/],
    ['Fee,,,11,AED,hour,2030-01-01', /duplicate: line 2/],
  ];
  const file = [
    'kind,person,batch,amount,currency,per,from',
    'Fee,,,10,AED,hour,2030-01-01',
    ...lines.map(([text]) => text),
  ];

  expect((await run(file.join('\n'))).rows).toMatchObject([
    { outcome: 'created' },
    ...lines.map(([, cause]) => refusal(cause)),
  ]);
});
