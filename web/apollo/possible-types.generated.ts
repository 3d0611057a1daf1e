// Written by `npm run generate`. Do not edit.
export const possibleTypes: Record<string, string[]> = {
  "CalendarEvent": [
    "Reset",
    "Synced"
  ],
  "ChatEvent": [
    "Reset",
    "Synced"
  ],
  "LiveEvent": [
    "Reset",
    "Synced"
  ],
  "SummaryEvent": [
    "Reset",
    "Synced"
  ]
};
