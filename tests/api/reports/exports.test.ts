import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { readSheet } from 'read-excel-file/node';
import { beforeAll, describe, expect, test } from 'vitest';
import { useSchool } from '../../support/school';
import { FORMULA, SMALL_SCHOOL_START, buildSmallSchool, type SmallSchool } from '../../support/small-school';
import { JANUARY } from './reading';

// Every expected figure is worked out from the table above `buildSmallSchool`, never from an answer.
const school = useSchool({ now: SMALL_SCHOOL_START });
let small: SmallSchool;
beforeAll(async () => void (small = await buildSmallSchool(school)));

describe('exports', () => {
  const exported = (table: string, format: string, period = JANUARY) =>
    school.root.get(`/api/services/report/export?${period}&table=${table}&format=${format}`);

  test('a CSV file is named for the day, opens in Excel as UTF-8, and holds no formula', async () => {
    const { headers, body } = await exported('class-log', 'csv');
    expect(headers.get('content-disposition')).toBe(
      'attachment; filename=class-log-2027-01-exported-03-02-2027.csv',
    );
    expect(headers.get('transfer-encoding')).toBe('chunked');
    expect(body.toString()).toMatch(/^\uFEFFStart \(Asia\/Dubai\),.*\r\n2027-01-01 01:00,Maths,Alpha/);
    expect(parse(body, { bom: true, columns: true })[2]).toMatchObject({
      Covered: `'${FORMULA}`,
      Homework: 'Übung 3',
    });
  });

  test('a workbook holds numbers as numbers, times as times and a formula as its text', async () => {
    const { headers, body } = await exported('class-log', 'xlsx');
    expect(headers.get('content-disposition')).toBe(
      'attachment; filename=class-log-2027-01-exported-03-02-2027.xlsx',
    );
    const [, , , english] = await readSheet(body);
    expect(english).toEqual(expect.arrayContaining([60, FORMULA, 'Übung 3']));
    expect(Math.abs(Number(english![0]) - Date.parse('2027-01-06T14:00Z'))).toBeLessThan(1000);
    expect(strFromU8(unzipSync(body)['xl/worksheets/sheet1.xml']!)).not.toContain('<f>');
  });

  test.each([
    ['class-log', 11, { Status: 'Completed', 'Approved minutes': '60', Attended: '1' }],
    ['teacher-hours', 2, { Teacher: 'Tara Sample', 'Approved minutes': '205', 'Approved hours': '3.42' }],
    ['teacher-meetings', 11, { 'Start (Asia/Dubai)': '2027-01-31 23:59' }],
    ['attendance', 4, { Student: 'Cai Sample', Present: '3', 'Attendance (%)': '100' }],
    ['batch-attendance', 2, { Batch: 'Beta', Total: '1' }],
    ['attendance-marks', 14, { Student: 'Ben Sample', Attendance: 'Absent' }],
    ['coverage', 4, { Chapter: 'Verbs', Started: 'No' }],
    ['cancellations', 2, { Party: 'School', Reason: 'Holiday', Meetings: '1' }],
  ])('%s has its %i rows in both formats', async (table, count, lastRow) => {
    const rows = parse((await exported(table, 'csv')).body, { bom: true, columns: true });
    expect(rows).toHaveLength(count);
    expect(rows.at(-1)).toMatchObject(lastRow);
    expect(await readSheet((await exported(table, 'xlsx')).body)).toHaveLength(count + 1);
  });

  test.each([
    ['year=2026&month=12', '2026-12', '2026-12-01', '2026-12-31'],
    ['year=2027&week=1', '2027-W01', '2027-01-04', '2027-01-10'],
    ['from=2027-01-05&until=2027-01-06', '2027-01-05-to-2027-01-06', '2027-01-05', '2027-01-06'],
  ])('the period %s is in the name and in the rows', async (period, name, from, until) => {
    const { headers, body } = await exported('teacher-hours', 'csv', period);
    expect(headers.get('content-disposition')).toContain(`=teacher-hours-${name}-exported-03-02-2027.csv`);
    expect(parse(body, { bom: true, columns: true })[0]).toMatchObject({
      'Period from': from,
      'Period until': until,
    });
  });

  test('each table ends with the ids of what it names', async () => {
    const { alpha, beta, tara, ben, cai, english, meetings } = small;
    const lastMeeting = [meetings.lastMinute.id, alpha.id, tara.id];
    const idsOfLastRow = {
      'class-log': lastMeeting,
      'teacher-hours': [tara.id],
      'teacher-meetings': lastMeeting,
      attendance: [alpha.id, cai.id],
      'batch-attendance': [beta.id],
      'attendance-marks': [...lastMeeting, ben.id],
      coverage: [beta.id, english.id, english.chapters[0].id],
    };
    for (const [table, ids] of Object.entries(idsOfLastRow)) {
      const rows = parse((await exported(table, 'csv')).body, { bom: true });
      expect(rows.at(-1)?.slice(-ids.length), table).toEqual(ids);
    }
  });

  test('a bad period is refused before the file begins', async () => {
    expect(
      (await school.root.get('/api/services/report/export?table=class-log&year=2027&week=53')).status,
    ).toBe(400);
  });
});
