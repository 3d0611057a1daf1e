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
    "NotificationsChanged",
    "RecordsChanged",
    "Reset",
    "ReviewChanged",
    "SummariesRequested",
    "SummaryStatusChanged",
    "SummaryWithdrawn",
    "Synced",
    "ThreadChanged",
    "ThreadSeen"
  ],
  "NotificationEvent": [
    "NotificationsChanged",
    "Reset",
    "Synced"
  ],
  "RecordEvent": [
    "RecordsChanged",
    "Reset",
    "Synced"
  ],
  "SummaryEvent": [
    "Reset",
    "SummariesRequested",
    "SummaryStatusChanged",
    "SummaryWithdrawn",
    "Synced"
  ]
};
