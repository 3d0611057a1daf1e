import type { Message } from './shapes';

declare module '../../platform/events/live-events' {
  interface LiveEvents {
    MessagePosted: { stream: 'chat'; payload: { message: Message } };
    MessageChanged: { stream: 'chat'; payload: { message: Message } };
    ThreadChanged: { stream: 'chat'; payload: { threadId: string } };
    ThreadSeen: { stream: 'chat'; payload: { threadId: string; seq: number } };
    ReviewChanged: { stream: 'chat'; payload: Record<string, never> };
  }
}
