/** 17:00 as 5 pm, and 17:30 as 5:30 pm. */
export function spokenEnglishClock(isoTime: string): string {
  const hour = Number(isoTime.slice(0, 2));
  const minutes = isoTime.endsWith(':00') ? '' : isoTime.slice(2);
  return `${hour % 12 || 12}${minutes}\u00A0${hour < 12 ? 'am' : 'pm'}`;
}
