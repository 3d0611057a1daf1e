import { ApolloLink } from '@apollo/client';
import { Observable } from 'rxjs';

type Change = () => void;

export interface Replay {
  link: ApolloLink;
  /** Makes a change now, and again after each response that is on its way. It must be idempotent. */
  apply: (change: Change) => void;
}

/**
 * A response may have been read on the server before an event that the browser has already applied, and
 * writing it to the cache would undo that event. So each request collects the changes made during its
 * flight, and they are made again once its response is written.
 */
export function createReplay(): Replay {
  const flights = new Set<Change[]>();

  const link = new ApolloLink(
    (operation, forward) =>
      new Observable((observer) => {
        const missed: Change[] = [];
        let landed = false;
        flights.add(missed);

        const subscription = forward(operation).subscribe({
          next: (result) => {
            landed = true;
            observer.next(result);
          },
          error: (error) => observer.error(error),
          complete: () => observer.complete(),
        });

        return () => {
          subscription.unsubscribe();
          flights.delete(missed);
          if (landed) missed.forEach((change) => change());
        };
      }),
  );

  function apply(change: Change): void {
    for (const missed of flights) missed.push(change);
    change();
  }

  return { link, apply };
}
