declare module '../../platform/events/live-events' {
  interface LiveEvents {
    NotificationsChanged: { stream: 'notification'; payload: { unread: number } };
  }
}

export {};
