import { readFileSync } from 'node:fs';
import { act, screen, waitFor } from '@testing-library/react';
import { useState } from 'react';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { requestEvents } from '../../../web/apollo/request-events';
import { colourOf } from '../../../web/features/classes/calendar/calendar-event';
import { CalendarMeetingsDocument } from '../../../web/features/classes/calendar/calendar.generated';
import { daysShown, rangeToFetch, stepped, type View } from '../../../web/features/classes/calendar/ranges';
import { useCalendarMeetings } from '../../../web/features/classes/calendar/use-calendar-meetings';
import { calendarStream } from '../../../web/features/classes/stream';
import { renderScreen, VIEWER_ID } from '../render';

describe('the range that is fetched', () => {
  const range = (view: View, day: string, zone: string, padding?: number) =>
    Object.values(rangeToFetch(daysShown(view, day), zone, padding));

  test('in UTC is the day, or the month with a week either side', () => {
    expect(range('day', '2027-01-12', 'UTC')).toEqual([
      '2027-01-12T00:00:00.000Z',
      '2027-01-12T23:59:59.000Z',
    ]);
    expect(range('month', '2027-02-14', 'UTC', 7)).toEqual([
      '2027-01-25T00:00:00.000Z',
      '2027-03-07T23:59:59.000Z',
    ]);
  });

  test('elsewhere is the whole UTC days that cover the local ones', () => {
    expect(range('day', '2027-01-11', 'America/New_York')).toEqual([
      '2027-01-11T00:00:00.000Z',
      '2027-01-12T23:59:59.000Z',
    ]);
    expect(range('day', '2027-01-12', 'Asia/Kolkata')).toEqual([
      '2027-01-11T00:00:00.000Z',
      '2027-01-12T23:59:59.000Z',
    ]);
  });

  test('follows ISO weeks, and a step from the 31st skips no month', () => {
    expect(daysShown('week', '2027-01-03')).toEqual({ first: '2026-12-28', last: '2027-01-03' });
    expect(stepped('month', '2027-01-31', 1)).toBe('2027-02-28');
  });
});

describe('the calendar cache', () => {
  /** Two calendars that show the same day, and the first day of each range that reached the server. */
  function openCalendars(firstDay: string, view: View = 'day', isTooMuch?: (from: string) => boolean) {
    const asked: string[] = [];
    let setDay!: (day: string) => void;

    function Calendar({ day }: { day: string }) {
      const { query } = useCalendarMeetings(view, day, {});
      return <p>{query.data && !query.loading ? `Showing ${day}` : 'Waiting'}</p>;
    }
    function Calendars() {
      const [day, set] = useState(firstDay);
      setDay = set;
      return [1, 2].map((key) => <Calendar key={key} day={day} />);
    }

    const mock = {
      request: { query: CalendarMeetingsDocument, variables: () => true },
      maxUsageCount: Infinity,
      result: ({ from }: { from: string }) => {
        asked.push(from.slice(0, 10));
        const tooMany = { message: 'That is over 5,000 meetings.', extensions: { code: 'BAD_USER_INPUT' } };
        return isTooMuch?.(from) ? { errors: [tooMany] } : { data: { meetings: [] } };
      },
    };
    const { live } = renderScreen(<Calendars />, { mocks: [mock] });

    async function show(day: string) {
      act(() => setDay(day));
      await waitFor(() => expect(screen.getAllByText(`Showing ${day}`)).toHaveLength(2));
    }
    function changeOn(day: string) {
      const span = { from: `${day}T10:00:00.000Z`, to: `${day}T11:00:00.000Z` };
      const event = { __typename: 'MeetingsChanged', cursor: day, ...span, changedIds: [], removedIds: [] };
      act(() => live.receive(calendarStream, event, VIEWER_ID));
    }
    return { asked, show, changeOn };
  }

  test('shares identical requests, and keeps a day for 30 seconds', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const { asked, show } = openCalendars('2027-01-04');
    for (const day of ['2027-01-04', '2027-01-05']) await show(day);

    vi.setSystemTime(Date.now() + 29_000);
    await show('2027-01-04');
    expect(asked).toEqual(['2027-01-04', '2027-01-05']);

    vi.setSystemTime(Date.now() + 1_000);
    await show('2027-01-05');
    expect(asked).toEqual(['2027-01-04', '2027-01-05', '2027-01-05']);
  });

  test('drops a day at once when it changes, and fetches the open one only if it is touched', async () => {
    const { asked, show, changeOn } = openCalendars('2027-02-01');
    for (const day of ['2027-02-01', '2027-02-02']) await show(day);

    changeOn('2027-02-01');
    await show('2027-02-01');
    expect(asked).toEqual(['2027-02-01', '2027-02-02', '2027-02-01']);

    changeOn('2027-02-01');
    await waitFor(() => expect(asked.length).toBeGreaterThan(3));
    expect(new Set(asked.slice(3))).toEqual(new Set(['2027-02-01']));
  });

  test('shows a month without its neighbours where they would be too many', async () => {
    const told: string[] = [];
    const subscription = requestEvents.subscribe(({ type }) => told.push(type));
    onTestFinished(() => subscription.unsubscribe());

    const { asked, show } = openCalendars('2027-03-10', 'month', (from) => from < '2027-03-01');
    await show('2027-03-10');
    expect([...new Set(asked)]).toEqual(['2027-02-22', '2027-03-01']);
    // The spinner, and no error dialog.
    expect(new Set(told)).toEqual(new Set(['started', 'ended']));
  });
});

describe("an event's colour", () => {
  function luminance(channels: number[]) {
    const [red, green, blue] = channels.map((value) =>
      value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
  }

  function fromHsl(hue: number, saturation: number, lightness: number) {
    const spread = saturation * Math.min(lightness, 1 - lightness);
    return [0, 8, 4]
      .map((turn) => (turn + hue / 30) % 12)
      .map((k) => lightness - spread * Math.max(-1, Math.min(k - 3, 9 - k, 1)));
  }

  test('depends on its name alone', () => {
    const names = ['Algebra', 'Algebra 2', 'Physics', 'الرياضيات', '🎨'];
    expect(names.toReversed().map(colourOf).reverse()).toEqual(names.map(colourOf));
  });

  test('differs in hue between the commonest subjects', () => {
    const names = [
      'Mathematics',
      'English',
      'Physics',
      'Biology',
      'Arabic',
      'Chemistry',
      'History',
      'Science',
    ];
    expect(new Set(names.map((name) => colourOf(name).hue)).size).toBe(names.length);
  });

  test('is one of twenty, whose hues are far apart', () => {
    const colours = Array.from({ length: 300 }, (_, number) => colourOf(`Grade ${number}`));
    expect(new Set(colours.map(({ fill }) => fill)).size).toBe(20);
    const hues = [...new Set(colours.map(({ hue }) => hue))].sort((one, other) => one - other);
    expect(Math.min(...hues.map((hue, index) => (hues[index + 1] ?? 360) - hue))).toBeGreaterThan(20);
  });

  test('carries the text of both themes at every hue, with a contrast of 4.5 or more', () => {
    const tints = [
      ...readFileSync('web/features/classes/calendar/event-card.css', 'utf8').matchAll(
        /--event-(?:deep-)?tint: (\d+)% (\d+)%/g,
      ),
    ];
    const texts = [...readFileSync('web/ui/styles/tokens.css', 'utf8').matchAll(/--text: #(..)(..)(..)/g)];
    expect([tints.length, texts.length]).toEqual([4, 2]);

    for (const [index, [, saturation, lightness]] of tints.entries()) {
      const text = luminance(texts[Math.floor(index / 2)]!.slice(1).map((hex) => parseInt(hex, 16) / 255));
      for (let hue = 0; hue < 360; hue++) {
        const tint = luminance(fromHsl(hue, Number(saturation) / 100, Number(lightness) / 100));
        expect((Math.max(text, tint) + 0.05) / (Math.min(text, tint) + 0.05)).toBeGreaterThanOrEqual(4.5);
      }
    }
  });
});
