import { marker, type LiveEvent, type LogPoint, type Stream } from './events';
import { Groups } from './groups';
import type { Subscriber } from './subscriber';

/** Hands each event to the subscribers in its audience. The api chose the audience; nothing is decided here. */
export class FanOut {
  private readonly audiences = new Map<string, Set<string>>();
  private readonly subscribers: Record<Stream, Groups<Subscriber>> = {
    chat: new Groups(),
    summary: new Groups(),
    calendar: new Groups(),
    record: new Groups(),
    notification: new Groups(),
    signals: new Groups(),
  };

  join(stream: Stream, userId: string, subscriber: Subscriber): void {
    this.subscribers[stream].add(userId, subscriber);
  }

  leave(stream: Stream, userId: string, subscriber: Subscriber): void {
    this.subscribers[stream].remove(userId, subscriber);
  }

  defineAudience(id: string, userIds: string[]): void {
    this.audiences.set(id, new Set(userIds));
  }

  forgetAudiences(): void {
    this.audiences.clear();
  }

  publish(stream: Stream, audience: string | string[], event: LiveEvent): void {
    // A newer api may know streams that this gateway does not.
    if (!Object.hasOwn(this.subscribers, stream)) return;
    const subscribers = this.subscribers[stream];
    const userIds = typeof audience === 'string' ? this.audiences.get(audience) : new Set(audience);
    for (const userId of userIds ?? []) {
      for (const subscriber of subscribers.get(userId)) subscriber.deliver(event);
    }
  }

  resync(point: LogPoint): void {
    const synced = marker('Synced', point);
    for (const [stream, subscribers] of Object.entries(this.subscribers)) {
      if (stream === 'signals') continue;
      for (const subscriber of subscribers.all()) subscriber.resync(synced);
    }
  }
}
