import ICAL from 'ical.js';
import { msg } from '../../../../languages/server';
import { badInput, tooLarge } from '../../../platform/refusals';
import { decodeText } from '../../../platform/sheets/decode';
import { LineFault } from '../entry';
import { MAX_ROWS } from '../shapes';

/** An event or a zone, as the file has it. */
export interface Block {
  line: number;
  text: string;
}

/** A calendar cut into blocks, so that each has a line to be named by, and a broken one costs only itself. */
export interface CalendarFile {
  events: Block[];
  zones: Block[];
  /** The calendar's own zone, which Google and Apple state. */
  zoneName?: string;
}

export function isCalendar(bytes: Buffer): boolean {
  // Without its zero bytes, UTF-16 reads as ASCII.
  return /^\W*BEGIN:VCALENDAR/i.test(bytes.toString('latin1', 0, 200).replaceAll('\0', ''));
}

export function splitCalendar(bytes: Buffer): CalendarFile {
  const lines = decodeText(bytes).text.split(/\r\n|\n|\r/);
  const file: CalendarFile = { events: [], zones: [] };
  let open: { index: number; blocks: Block[] } | undefined;
  function close(end: number): void {
    open?.blocks.push({
      line: open.index + 1,
      text: lines.slice(open.index, end).filter(Boolean).join('\r\n'),
    });
    open = undefined;
  }

  for (const [index, line] of lines.entries()) {
    const [, edge, kind] = /^(BEGIN|END):(VEVENT|VTIMEZONE)\s*$/i.exec(line) ?? [];
    if (edge?.toUpperCase() === 'BEGIN') {
      close(index);
      open = { index, blocks: kind?.toUpperCase() === 'VEVENT' ? file.events : file.zones };
    } else if (edge) close(index + 1);
    else if (!open) file.zoneName ??= /^X-WR-TIMEZONE[^:]*:(.+)/i.exec(line)?.[1];
  }
  close(lines.length);

  if (file.events.length === 0) throw badInput(msg('This calendar has no events.'));
  if (file.events.length > MAX_ROWS) {
    throw tooLarge(
      msg('A calendar may hold at most {limit, number} events. Export fewer dates.', { limit: MAX_ROWS }),
    );
  }
  return file;
}

export function parseBlock({ text }: Block): ICAL.Component {
  return byLibrary(() => ICAL.Component.fromString(text));
}

/** ical.js throws plain errors for what it cannot read. */
export function byLibrary<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new LineFault(`This event is damaged: ${String(error).slice(0, 120)}`);
  }
}

export function textOf(component: ICAL.Component, name: string): string {
  const value: unknown = component.getFirstProperty(name)?.jCal[3];
  return typeof value === 'string' ? value.trim() : '';
}

export function calendarOf({ zones, zoneName }: CalendarFile, events: readonly Block[]): string {
  const head = ['BEGIN:VCALENDAR', 'VERSION:2.0', 'PRODID:-//Classwire//Refused events//EN'];
  if (zoneName) head.push(`X-WR-TIMEZONE:${zoneName}`);
  return [...head, ...[...zones, ...events].map(({ text }) => text), 'END:VCALENDAR', ''].join('\r\n');
}
