import ICAL from 'ical.js';
import { msg } from '../../../../languages/server';
import { mapYielding } from '../../../platform/map-yielding';
import { quote } from '../../../platform/sheets/report';
import { DAY, HOUR, SECOND } from '../../../platform/time';
import { WallClock, wallClocks } from '../../../platform/wall-clock';
import { LineFault } from '../entry';
import { zoneNamed } from '../zones';
import { byLibrary, parseBlock, textOf, type Block } from './blocks';
import { floatingTimeOf, type Stamp } from './stamps';
import { withinTimeLimit } from './time-limit';

interface Zone {
  /** In the time zone database. A class can keep no other kind of zone. */
  name?: string;
  instantOf(wallTime: number): number;
}

const MAX_DEFINED_ZONES = 20;
const COMPARED_DAYS = 2 * 366;
const YEARS_AHEAD = 20;

/** The zones of a calendar's times: known by name, or else defined in the file. */
export class CalendarZones {
  private readonly clockIn = wallClocks();
  private readonly defined = new Map<string, Zone>();

  /** `likely` is tried first for a zone that only the file defines. */
  static async read(blocks: readonly Block[], now: string, likely: string): Promise<CalendarZones> {
    const zones = new CalendarZones();
    for (const block of blocks) {
      if (zones.defined.size === MAX_DEFINED_ZONES) break;
      await zones.define(block, now, likely).catch((error: unknown) => {
        // The events that use a damaged zone are refused, for want of it.
        if (!(error instanceof LineFault)) throw error;
      });
    }
    return zones;
  }

  zoneOf(id: string): Zone {
    const name = zoneNamed(id);
    const zone = name ? this.named(name) : this.defined.get(id);
    if (!zone) {
      throw new LineFault(
        msg('The time zone {text} is not known, and the file does not define it.', { text: quote(id) }),
      );
    }
    return zone;
  }

  /** `fallback` is for a time that has no zone. */
  instantOf({ wallTime, zoneId }: Omit<Stamp, 'isDate'>, fallback: Zone): number {
    return (zoneId ? this.zoneOf(zoneId) : fallback).instantOf(wallTime);
  }

  private named(name: string): Zone {
    return { name, instantOf: (wallTime) => this.clockIn(name).instantOf(wallTime) };
  }

  private async define(block: Block, now: string, likely: string): Promise<void> {
    // Outlook starts its rules in 1601, and the library would go through every year since.
    const component = parseBlock({ ...block, text: block.text.replaceAll('DTSTART:1601', 'DTSTART:1970') });
    const id = textOf(component, 'tzid');
    if (zoneNamed(id)) return;

    const today = Date.parse(now.slice(0, 10));
    const horizon = today + YEARS_AHEAD * 365 * DAY;
    const rules = byLibrary(() => new ICAL.Timezone(component));
    const instantOf = (wallTime: number): number =>
      wallTime - rules.utcOffset(floatingTimeOf(Math.min(wallTime, horizon))) * SECOND;
    // Works out every clock change at once, so that later questions need no time limit.
    withinTimeLimit(block.line, () => byLibrary(() => instantOf(horizon)));

    const noons = Array.from({ length: COMPARED_DAYS }, (_, day) => today + day * DAY + 12 * HOUR);
    const instants = await mapYielding(noons, instantOf);
    const hinted = zoneNamed(textOf(component, 'x-lic-location')) ?? likely;
    let twin: string | undefined;
    await mapYielding([hinted, ...Intl.supportedValuesOf('timeZone')], (name) => {
      const clock = new WallClock(name);
      if (!twin && noons.every((noon, day) => clock.instantOf(noon) === instants[day])) twin = name;
    });
    this.defined.set(id, twin ? this.named(twin) : { instantOf });
  }
}
