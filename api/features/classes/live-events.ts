declare module '../../platform/events/live-events' {
  interface LiveEvents {
    MeetingsChanged: {
      stream: 'calendar';
      payload: { from?: string; to?: string; addedIds: string[]; changedIds: string[]; removedIds: string[] };
    };
  }
}

export {};
