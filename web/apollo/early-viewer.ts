import { language } from '../language/current';
import query from './viewer.graphql?raw';

// eslint-disable-next-line languages/no-bare-text -- the operation's name
const OPERATION = 'Viewer';

let early: Promise<Response> | undefined;

/** Every screen waits for the viewer, so the page asks while Apollo is still on its way. */
export function askForViewerEarly(): void {
  early = fetch('/graphql', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', 'Accept-Language': language },
    body: JSON.stringify({ operationName: OPERATION, query }),
  });
  // Whoever takes the answer hears of its failure.
  early.catch(() => {});
}

/** For when the login may have changed. */
export function forgetEarlyViewer(): void {
  early = undefined;
}

/** `fetch` for Apollo, whose first query for the viewer gets the early answer. */
export const fetchGraphql: typeof fetch = (address, init) => {
  const answer = early;
  if (!answer || typeof init?.body !== 'string') return fetch(address, init);
  const { operationName } = JSON.parse(init.body) as { operationName?: string };
  if (operationName !== OPERATION) return fetch(address, init);
  forgetEarlyViewer();
  return answer;
};
