import { ApolloLink, ServerError } from '@apollo/client';
import { OperationTypeNode } from 'graphql';
import { Observable } from 'rxjs';
import { errorFromBody, errorFromResponse, showInPlace, unreachable } from './request-error';
import { withRetryKey, type RetryHeaders, type Write } from './retry-keys';
import { send } from './send';

declare module '@apollo/client' {
  interface DefaultContext {
    /** No spinner, no error dialog: the caller shows progress and failure in place. */
    background?: boolean;
    /** Picks out the failures that a query's screen explains itself, so that no error dialog opens. */
    explains?: (error: unknown) => boolean;
    /** Open queries with this share one request when an event makes several stale. They also fail together. */
    together?: boolean;
  }
}

/** Pass as an operation's `context`. */
export const BACKGROUND = { background: true } as const;

/** For the menu's counts and the panels beside a list, which one event often makes stale at once. */
export const TOGETHER = { ...BACKGROUND, together: true } as const;

function firstResult(
  results: Observable<ApolloLink.Result>,
  signal: AbortSignal,
): Promise<ApolloLink.Result> {
  return new Promise((resolve, reject) => {
    const subscription = results.subscribe({
      next: (result) =>
        'errors' in result && result.errors?.length
          ? reject(errorFromBody({ errors: result.errors }))
          : resolve(result),
      error: (error) =>
        reject(ServerError.is(error) ? errorFromResponse(error.statusCode, error.bodyText) : unreachable()),
    });
    signal.addEventListener('abort', () => subscription.unsubscribe());
  });
}

function writeOf({ operationType, operationName = '', variables }: ApolloLink.Operation): Write | undefined {
  if (operationType !== OperationTypeNode.MUTATION) return undefined;
  return { name: operationName, input: JSON.stringify(variables) };
}

/** Puts each operation through `send`. A result with errors rejects as a whole, with a RequestError. */
export const requestLink = new ApolloLink(
  (operation, forward) =>
    new Observable((observer) => {
      const unsubscribed = new AbortController();
      const { background, explains } = operation.getContext();
      let settled = false;

      function request(retryHeaders: RetryHeaders): Promise<ApolloLink.Result> {
        operation.setContext({ headers: { ...(operation.getContext().headers as object), ...retryHeaders } });
        return send((signal) => firstResult(forward(operation), signal), {
          background,
          signal: unsubscribed.signal,
        });
      }

      withRetryKey(background ? undefined : writeOf(operation), request).then(
        (result) => {
          settled = true;
          observer.next(result);
          observer.complete();
        },
        (error: unknown) => {
          settled = true;
          observer.error(explains?.(error) ? showInPlace(error) : error);
        },
      );

      return () => {
        if (!settled) unsubscribed.abort();
      };
    }),
);
