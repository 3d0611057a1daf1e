import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planSeriesEdit } from '../../../api/features/classes/schedule/edit';
import { occurrencesOf, spanOf } from '../../../api/features/classes/schedule/occurrences';
import { periodOn, teacherOn } from '../../../api/features/classes/schedule/periods';
import { reinstated } from '../../../api/features/classes/schedule/reinstate';
import { classDayOf, planNewSeries } from '../../../api/features/classes/schedule/series';
import { editedPeriods } from '../../../api/features/classes/series/edited-periods';
import type { ClassEdit, Slot } from '../../../api/features/classes/shapes/class';
import type { ClassRow, MeetingRow } from '../../../api/features/classes/tables';
import { addDays, DAY, HOUR, shift } from '../../../api/platform/time';
import { WEEKDAYS } from '../../../api/platform/wall-clock';
import { applied, spans, weekOf } from './planned-meetings';

/** A Monday, four weeks before Europe's clocks change. */
const FIRST_DAY = '2027-03-01';
const SEEDED = { seed: 2027, numRuns: 100 };

const day = fc.nat(48).map((days) => addDays(FIRST_DAY, days));
const slots = fc.uniqueArray(
  fc.record({
    weekday: fc.constantFrom(...WEEKDAYS),
    time: fc.constantFrom('09:00', '18:00'),
    minutes: fc.constantFrom(45, 60),
  }),
  { minLength: 1, maxLength: 3, selector: ({ weekday, time }) => weekday + time },
);

const edit = fc.record(
  {
    effectiveFrom: day,
    keepLaterChanges: fc.boolean(),
    teacherId: fc.constantFrom('Ada', 'Ben', 'Cleo'),
    slots,
    timeZone: fc.constantFrom('UTC', 'Europe/Berlin'),
    until: fc.nat(34).map((days) => addDays(FIRST_DAY, 14 + days)),
    corrects: fc.nat(),
  },
  { requiredKeys: ['effectiveFrom'] },
);

const editStep = fc.record({ action: fc.constant('edit' as const), edit });
const meetingStep = fc.record({
  action: fc.constantFrom('cancel' as const, 'restore' as const, 'move' as const, 'cover' as const),
  which: fc.nat(),
  hours: fc.integer({ min: 1, max: 200 }),
});
const waitStep = fc.record({ action: fc.constant('wait' as const), days: fc.nat(6) });
const steps = fc.array(fc.oneof(editStep, meetingStep, meetingStep, waitStep), {
  maxLength: 14,
  size: 'max',
});

type Step = typeof steps extends fc.Arbitrary<(infer One)[]> ? One : never;

interface State {
  series: ClassRow;
  meetings: MeetingRow[];
  now: string;
}

function begin(firstSlots: Slot[]): State {
  const series: ClassRow = {
    ...{ id: 'class', batchId: 'batch', name: 'Sample class', platform: 'OTHER' },
    ...{ joinLink: null, details: null, archived: false },
    fromDate: FIRST_DAY,
    untilDate: addDays(FIRST_DAY, 41),
    periods: [{ from: FIRST_DAY, teacherId: 'Ada', slots: firstSlots, timeZone: 'UTC' }],
  };
  return { series, meetings: applied([], planNewSeries(series)), now: '2027-02-26T12:00:00.000Z' };
}

function take(state: State, step: Step): State {
  const { series, meetings, now } = state;
  if (step.action === 'wait') return { ...state, now: shift(now, step.days * DAY) };
  if (step.action === 'edit') {
    const { corrects, ...change } = step.edit;
    const planned = series.periods.slice(1).filter(({ from }) => from >= classDayOf(series, now));
    const correctsPeriod = corrects === undefined ? undefined : planned[corrects % planned.length]?.from;
    const periods = editedPeriods(series, { ...change, correctsPeriod } as ClassEdit, now);
    const next = { ...series, periods, untilDate: change.until ?? series.untilDate };
    const changes = planSeriesEdit({ current: series, next, meetings, now, reassignMoved: true });
    return { series: next, meetings: applied(meetings, changes), now };
  }

  const candidates = meetings.filter(
    ({ status, startsAt }) => startsAt > now && (status === 'CANCELLED') === (step.action === 'restore'),
  );
  const before = candidates[step.which % candidates.length];
  const after = before && changed(state, before, step.action, step.hours);
  return after ? { ...state, meetings: applied(meetings, [{ before, after }]) } : state;
}

function changed({ series, meetings, now }: State, meeting: MeetingRow, action: string, hours: number) {
  if (action === 'cancel') return { ...meeting, status: 'CANCELLED' as const };
  if (action === 'cover') {
    return { ...meeting, teacherId: 'Substitute', substitute: true, changedAlone: true };
  }
  if (action === 'move') {
    const span = spanOf(shift(meeting.startsAt, hours * HOUR), 60);
    return { ...meeting, ...span, day: classDayOf(series, span.startsAt), changedAlone: true };
  }
  const restored = reinstated(series, meeting, meetings, now);
  return restored && { ...restored, status: 'SCHEDULED' as const };
}

const only = (weekday: Slot['weekday']) => [{ weekday, time: '09:00' as const, minutes: 45 as const }];
const retime = (weekday: Slot['weekday'], effectiveFrom: string, until?: string): Step => ({
  action: 'edit',
  edit: { slots: only(weekday), effectiveFrom, until },
});

/** Histories that a hundred random ones are unlikely to hold. */
const RARE_HISTORIES: [Slot[], Step[]][] = [
  // The last day cuts off a moved Friday, which stood for the class's new Monday.
  [only('FRIDAY'), [{ action: 'move', which: 3, hours: 1 }, retime('MONDAY', FIRST_DAY, '2027-03-22')]],
  // A cancelled Tuesday stands for a Monday, just before new times begin.
  [
    only('TUESDAY'),
    [{ action: 'cancel', which: 1, hours: 1 }, retime('MONDAY', FIRST_DAY), retime('SUNDAY', '2027-03-09')],
  ],
];

/** Runs a history, and shows each step with the states on either side of it. */
function forEveryStep(check: (before: State, after: State, step: Step) => void) {
  fc.assert(
    fc.property(slots, steps, (firstSlots, history) => {
      let state = begin(firstSlots);
      for (const step of history) {
        const next = take(state, step);
        check(state, next, step);
        state = next;
      }
    }),
    { ...SEEDED, examples: RARE_HISTORIES },
  );
}

const timetableOf = ({ periods, fromDate, untilDate }: ClassRow) =>
  occurrencesOf(periods, fromDate, untilDate);
const isRegular = ({ status, changedAlone }: MeetingRow) => status !== 'CANCELLED' && !changedAlone;

test('no edit changes the past, a cancelled meeting, a substitute or a time that was chosen by hand', () => {
  forEveryStep((before, after, step) => {
    if (step.action !== 'edit') return;
    const fixed = ({ meetings, now }: State) =>
      meetings.filter(({ startsAt, status }) => startsAt <= now || status === 'CANCELLED');
    expect(new Set(fixed(after))).toEqual(new Set(fixed(before)));

    for (const meeting of after.meetings.filter(({ changedAlone }) => changedAlone)) {
      const was = before.meetings.find(({ id }) => id === meeting.id)!;
      expect(meeting).toEqual(was.substitute ? was : { ...was, teacherId: meeting.teacherId });
    }
    const yesterday = addDays(classDayOf(before.series, before.now), -1);
    if (yesterday >= FIRST_DAY && yesterday <= after.series.untilDate) {
      expect(periodOn(after.series.periods, yesterday)).toEqual(periodOn(before.series.periods, yesterday));
    }
  });
});

test('each regular meeting of a coming week, restored or not, is at a time of its period and with its teacher', () => {
  forEveryStep((_before, { series, meetings, now }) => {
    const thisWeek = weekOf(classDayOf(series, now));
    const regular = meetings.filter((meeting) => isRegular(meeting) && weekOf(meeting.slotDay!) > thisWeek);
    const times = spans(regular).map(String);
    expect(spans(timetableOf(series)).map(String)).toEqual(expect.arrayContaining(times));
    expect(new Set(times).size).toBe(times.length);
    for (const meeting of regular) expect(meeting.teacherId).toBe(teacherOn(series, meeting.slotDay!));
  });
});

test('a coming week lacks a lesson only for each of its own that was cancelled or changed by hand', () => {
  forEveryStep((_before, { series, meetings, now }) => {
    const timetable = timetableOf(series);
    for (
      let week = addDays(weekOf(classDayOf(series, now)), 7);
      week <= series.untilDate;
      week = addDays(week, 7)
    ) {
      const inWeek = ({ slotDay }: { slotDay: string | null }) =>
        slotDay! >= week && slotDay! < addDays(week, 7);
      expect(meetings.filter(inWeek).length).toBeGreaterThanOrEqual(timetable.filter(inWeek).length);
    }
  });
});

test('a new last day leaves nothing going ahead after it, but for a lesson that was moved from before it', () => {
  forEveryStep((before, { series, meetings, now }) => {
    if (series.untilDate >= before.series.untilDate) return;
    const beyond = meetings.filter(
      ({ status, startsAt, day }) => status !== 'CANCELLED' && startsAt > now && day > series.untilDate,
    );
    expect(beyond.filter(({ slotDay }) => slotDay! > series.untilDate)).toEqual([]);
  });
});

test('after any edits alone, the meetings are those of a new class with the same periods', () => {
  fc.assert(
    fc.property(slots, fc.array(editStep, { maxLength: 8 }), (firstSlots, edits) => {
      const { series, meetings } = edits.reduce(take, begin(firstSlots));
      const shown = (rows: MeetingRow[]) => rows.map((row) => [row.startsAt, row.endsAt, row.teacherId]);
      expect(shown(meetings)).toEqual(shown(applied([], planNewSeries(series))));
    }),
    SEEDED,
  );
});
