// Written by `npm run generate`. Do not edit.
export const possibleTypes: Record<string, string[]> = {
  "CalendarEvent": [
    "MeetingsChanged",
    "Reset",
    "Synced"
  ],
  "ChatEvent": [
    "MessageChanged",
    "MessagePosted",
    "Reset",
    "ReviewChanged",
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
    "MeetingsChanged",
    "MessageChanged",
    "MessagePosted",
    "Reset",
    "ReviewChanged",
    "SummariesRequested",
    "SummaryStatusChanged",
    "SummaryWithdrawn",
    "Synced",
    "ThreadChanged",
    "ThreadSeen"
  ],
  "SummaryEvent": [
    "Reset",
    "SummariesRequested",
    "SummaryStatusChanged",
    "SummaryWithdrawn",
    "Synced"
  ]
};
