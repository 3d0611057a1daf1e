import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { discardUnsentWork } from '../../../web/apollo/unsent-work';
import type { ChatMessageFragment } from '../../../web/features/chat/chat.generated';
import { Composer } from '../../../web/features/chat/sending/composer';
import { useUnsent } from '../../../web/features/chat/sending/unsent';
import { Excerpt } from '../../../web/features/chat/threads/excerpt';
import { VIEWER_ID, renderScreen } from '../render';

describe('attaching files', () => {
  /** The uploads that have begun, oldest first. Each waits for the test to answer it. */
  let requests: FakeRequest[];

  class FakeRequest {
    upload = {};
    name = '';
    status = 0;
    responseText = '';
    onload = () => {};
    open(_method: string, path: string) {
      this.name = new URL(path, 'http://localhost').searchParams.get('name')!;
    }
    setRequestHeader() {}
    abort() {}
    send() {
      requests.push(this);
    }
  }

  beforeEach(() => {
    requests = [];
    vi.stubGlobal('XMLHttpRequest', FakeRequest);
  });

  async function answer(status = 200, body?: object) {
    await expect.poll(() => requests).toHaveLength(1);
    const request = requests.shift()!;
    const responseText = JSON.stringify(body ?? { id: request.name, name: request.name });
    await act(async () => Object.assign(request, { status, responseText }).onload());
  }

  function open(threadId: string) {
    function Queued() {
      const files = useUnsent(threadId).flatMap(({ attachments = [] }) => attachments);
      return <output>{files.map(({ name }) => name).join()}</output>;
    }
    renderScreen(
      <>
        <Composer threadId={threadId} onSent={() => {}} />
        <Queued />
      </>,
    );
  }

  function choose(...names: string[]) {
    const files = names.map((name) => new File(['sample'], name));
    fireEvent.change(document.querySelector('input[type=file]')!, { target: { files } });
  }

  const sendButton = () => screen.getByRole<HTMLButtonElement>('button', { name: 'Send' });

  function send() {
    fireEvent.click(sendButton());
    return document.querySelector('output')!.textContent;
  }

  test('later files join the first, in order, and an eleventh is left out with a message', async () => {
    const names = Array.from({ length: 11 }, (_, index) => `${index + 1}.jpg`);
    open('many');
    choose(names[0]!);
    await answer();
    choose(...names.slice(1));
    await screen.findByText('You can attach up to 10 files at a time, so 1 file was left out.');
    for (let answered = 1; answered < 10; answered++) await answer();

    expect(send()).toBe(names.slice(0, 10).join());
  });

  test('an upload outlives its screen, and holds the message back until it is done', async () => {
    open('away');
    choose('first.jpg', 'second.jpg');
    cleanup();
    await answer();
    open('away');
    expect(screen.getByRole('list', { name: 'Attached files' }).textContent).toContain('second.jpgUploading');
    expect(sendButton().disabled).toBe(true);

    await answer();
    expect(send()).toBe('first.jpg,second.jpg');
  });

  test('a failed upload says why, and holds the message back until it is tried again', async () => {
    open('failing');
    choose('first.jpg', 'second.jpg');
    await answer();
    await answer(429, { message: 'Try again in a minute.', code: 'RATE_LIMITED' });
    expect(screen.getByRole('alert').textContent).toBe('Try again in a minute.');
    expect(sendButton().disabled).toBe(true);

    fireEvent.click(screen.getByRole('button', { name: 'Try again' }));
    await answer();
    expect(send()).toBe('first.jpg,second.jpg');
  });

  test('after signing out, nothing more is uploaded or stored', async () => {
    open('shared');
    choose('first.jpg', 'second.jpg');
    act(() => discardUnsentWork(VIEWER_ID));
    await answer();

    expect([requests, JSON.stringify(localStorage)]).toEqual([[], '{}']);
    expect(screen.queryByRole('list', { name: 'Attached files' })).toBeNull();
  });

  test('a draft stored by 0.2.0 keeps its file', () => {
    const key = `chat-draft:${VIEWER_ID}:older`;
    open('older');
    localStorage.setItem(key, JSON.stringify({ text: '', attachment: { id: 'old', name: 'old.pdf' } }));
    fireEvent(window, new StorageEvent('storage', { key }));

    expect(send()).toBe('old.pdf');
  });
});

test.each([
  ['accents', 'cafe', `${'and then '.repeat(30)}to the Café at noon`, ['Café']],
  ['a letter that folds to two', 'strasse', 'Große Straße 5', ['Straße']],
  ['Arabic vowel marks', 'محمد', 'شكراً يا مُحَمَّد', ['مُحَمَّد']],
  ['half-width kana', 'ガイド', `${'あ'.repeat(200)}ｶﾞｲﾄﾞです`, ['ｶﾞｲﾄﾞ']],
  ['the order of words', 'friday quiz', 'The quiz is on Friday', ['quiz', 'Friday']],
  ["a file's name", 'resume', 'Here it is', ['Résumé']],
])('an excerpt marks a match, whatever %s', (_difference, search, text, marks) => {
  const message = { text, attachments: [{ name: 'Résumé.pdf' }] } as ChatMessageFragment;
  const { container } = render(<Excerpt message={message} search={search} />);

  expect([...container.querySelectorAll('mark')].map((mark) => mark.textContent)).toEqual(marks);
  expect(container.textContent.indexOf(marks[0]!)).toBeLessThan(20);
});
