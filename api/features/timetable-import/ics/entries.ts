import type ICAL from 'ical.js';
import { msg } from '../../../../languages/server';
import { LineFault, type Entry, type Mention, type Timetable } from '../entry';
import { findJoinLink } from '../join-links';
import type { Outcomes } from '../outcomes';
import { zoneNamed } from '../zones';
import { parseBlock, textOf, type Block, type CalendarFile } from './blocks';
import { CalendarZones } from './calendar-zones';
import { daysOf, isAllDay, isCancelled, timesOf, type CalendarEvent } from './event-times';
import { ruleOf } from './rules';
import { stampsOf } from './stamps';

const PLACES = ['x-google-conference', 'x-microsoft-skypeteamsmeetingurl', 'conference', 'location'];
const DESCRIPTIONS = ['url', 'description', 'x-alt-desc'];

export interface Calendar extends Timetable {
  /** By the line of each edited instance, that of its series. */
  seriesLines: Map<number, number>;
}

export async function readCalendarEntries(
  file: CalendarFile,
  { now, timeZone }: { now: string; timeZone: string },
  outcomes: Outcomes,
): Promise<Calendar> {
  const ownZone = file.zoneName && zoneNamed(file.zoneName);
  const zones = await CalendarZones.read(file.zones, now, ownZone ?? timeZone);
  const blocks = file.events.map((block) => ({
    ...block,
    name: /^SUMMARY[^:]*:(.*)/im.exec(block.text)?.[1] ?? '',
  }));
  const events = withEditsAttached(await outcomes.each(blocks, readEvent));

  const allDayEvents = await outcomes.each(events.filter(isAllDay), (event) => {
    const isOffered = !isCancelled(event.component) && (!event.rule || event.rule.isYearly);
    if (isOffered) return { line: event.line, name: event.name, days: daysOf(event, now) };
    outcomes.tell(event, msg('An all-day event that is cancelled, or repeats within a year, is left out.'));
    return undefined;
  });
  const timed = events.filter((event) => !isAllDay(event));
  const entries = await outcomes.each(timed, (event) => entryOf(event, zones, ownZone));
  const seriesLines = new Map(
    events.flatMap(({ line, edits }) => edits.map((edit) => [edit.line, line] as const)),
  );
  return { entries, allDayEvents, seriesLines };
}

function readEvent(block: Block): CalendarEvent {
  const component = parseBlock(block);
  const [start] = stampsOf(component, 'dtstart');
  if (!start) throw new LineFault(msg('The event has no start.'));
  const name = textOf(component, 'summary').replace(/\s+/g, ' ');
  return { line: block.line, name, component, start, rule: ruleOf(component, block.line), edits: [] };
}

/** An edited instance whose series is not in the file is a lesson of its own. */
function withEditsAttached(events: readonly CalendarEvent[]): CalendarEvent[] {
  const isEdit = ({ component }: CalendarEvent): boolean => component.hasProperty('recurrence-id');
  const uidOf = ({ component, line }: CalendarEvent): string => textOf(component, 'uid') || String(line);
  const series = new Map(events.filter((event) => !isEdit(event)).map((event) => [uidOf(event), event]));
  for (const edit of events.filter(isEdit)) series.get(uidOf(edit))?.edits.push(edit);
  return events.filter((event) => !isEdit(event) || !series.has(uidOf(event)));
}

function entryOf(event: CalendarEvent, zones: CalendarZones, ownZone: string | undefined): Entry {
  const { line, name, component, start, rule } = event;
  // Google writes every single event in UTC, which says nothing of where it is held.
  const statesZone = start.zoneId && (start.zoneId !== 'UTC' || rule?.isWeekly);
  const texts = (names: readonly string[]): string[] => names.map((property) => textOf(component, property));
  return {
    line,
    name,
    students: [],
    guests: [...component.getAllProperties('organizer'), ...component.getAllProperties('attendee')].flatMap(
      guestOf,
    ),
    subjects: [],
    joinLink: findJoinLink(texts(PLACES), texts(DESCRIPTIONS)),
    timeZone: statesZone && start.zoneId ? zones.zoneOf(start.zoneId).name : ownZone,
    needsLastDay: rule?.isEndless,
    times: (setting) => timesOf(event, zones, setting),
  };
}

function guestOf(property: ICAL.Property): Mention[] {
  const parameter = (name: string): string | undefined => property.getFirstParameter(name);
  // Apple gives an id of its own as the value, and the address beside it.
  const address = parameter('email') ?? String(property.jCal[3]);
  const email = address.replace(/^mailto:/i, '').toLowerCase();
  const isPerson =
    !/^(ROOM|RESOURCE)$/i.test(parameter('cutype') ?? '') && !email.endsWith('.calendar.google.com');
  return isPerson
    ? [
        {
          name: parameter('cn'),
          email: email.includes('@') ? email : undefined,
          organises: property.name === 'organizer',
        },
      ]
    : [];
}
