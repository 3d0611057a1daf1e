// Written by `npm run generate`. Do not edit.
export const possibleTypes: Record<string, string[]> = {
  "CalendarEvent": [
    "Reset",
    "Synced"
  ],
  "ChatEvent": [
    "MessageChanged",
    "MessagePosted",
    "Reset",
    "Synced",
    "ThreadChanged",
    "ThreadSeen"
  ],
  "ChatSignal": [
    "PersonActive",
    "ReadReceipt",
    "Typing"
  ],
  "LiveEvent": [
    "MessageChanged",
    "MessagePosted",
    "Reset",
    "Synced",
    "ThreadChanged",
    "ThreadSeen"
  ],
  "SummaryEvent": [
    "Reset",
    "Synced"
  ]
};
