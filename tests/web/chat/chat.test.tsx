import { act, fireEvent, render, screen } from '@testing-library/react';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { RequestError } from '../../../web/apollo/request-error';
import { UnreadThreadsDocument } from '../../../web/features/chat/chat.generated';
import { chat } from '../../../web/features/chat/feature';
import { LinkedText } from '../../../web/features/chat/linked-text';
import { ChatAlertSettingsDocument } from '../../../web/features/chat/live/live.generated';
import { useArrivalAlerts } from '../../../web/features/chat/live/notifications';
import { chatStream } from '../../../web/features/chat/live/stream';
import { Composer } from '../../../web/features/chat/sending/composer';
import { startCourier } from '../../../web/features/chat/sending/courier';
import { enqueue, inOrder, useUnsent, type Unsent } from '../../../web/features/chat/sending/unsent';
import { TypingSignalDocument } from '../../../web/features/chat/sending/sending.generated';
import { StoredMap } from '../../../web/features/chat/stored-map';
import { useUnreadThreads, useUnreadTotal } from '../../../web/features/chat/unread';
import { useNotificationChoice } from '../../../web/ui/device-notifications';
import { VIEWER_ID, media, renderScreen } from '../render';

describe('the composer', () => {
  function compose(threadId: string, text: string) {
    const Queued = () => <output>{useUnsent(threadId).map((unsent) => unsent.text)}</output>;
    renderScreen(
      <>
        <Composer threadId={threadId} onSent={() => {}} />
        <Queued />
      </>,
      {
        mocks: [
          {
            request: { query: TypingSignalDocument, variables: { threadId } },
            result: { data: { typingSignal: threadId } },
          },
        ],
      },
    );
    const box = screen.getByRole<HTMLTextAreaElement>('textbox');
    fireEvent.change(box, { target: { value: text } });
    return { box, queued: () => document.querySelector('output')!.textContent };
  }

  test('Enter queues the message and clears the box', () => {
    const { box, queued } = compose('enter', ' hello ');
    fireEvent.keyDown(box, { key: 'Enter' });
    expect([queued(), box.value]).toEqual(['hello', '']);
  });

  test.each([
    ['Shift+Enter', { shiftKey: true }],
    ["an input method's Enter", { isComposing: true }],
    ["an input method's Enter in Safari", { keyCode: 229 }],
  ])('%s sends nothing, and is left to the browser', (name, key) => {
    const { box, queued } = compose(name, 'にほん');
    expect(fireEvent.keyDown(box, { key: 'Enter', ...key })).toBe(true);
    expect([queued(), box.value]).toEqual(['', 'にほん']);
  });

  test('on a touch screen Enter breaks the line, and the button sends', () => {
    media.add('(pointer: coarse)');
    const { box, queued } = compose('touch', 'two\nlines');
    expect([fireEvent.keyDown(box, { key: 'Enter' }), queued()]).toEqual([true, '']);
    fireEvent.click(screen.getByRole('button', { name: 'Send' }));
    expect(queued()).toBe('two\nlines');
  });

  test('an over-long message stays in the box, with the limit named', () => {
    const { box, queued } = compose('long', 'x'.repeat(4001));
    fireEvent.keyDown(box, { key: 'Enter' });
    expect([queued(), box.value.length]).toEqual(['', 4001]);
    expect(screen.getByRole('alert').textContent).toBe('4,001 of at most 4,000 characters');
  });
});

describe('unsent messages', () => {
  /** `failures` gives the code with which a text fails, until it is deleted from there. */
  function postOffice(failures: Record<string, string>, ...queued: [threadId: string, text: string][]) {
    vi.useFakeTimers();
    const unsentMessages = new StoredMap<Unsent>('unsent:');
    for (const [threadId, text] of queued) enqueue(unsentMessages, threadId, { text });
    const delivered: string[] = [];
    const courier = startCourier(unsentMessages, async ({ text }) => {
      if (failures[text]) throw new RequestError("The server's words", failures[text]);
      delivered.push(text);
    });
    onTestFinished(courier.stop);
    return { delivered, waiting: () => inOrder(unsentMessages.read()) };
  }

  test('an unexpected failure says "Internal server error", and holds back its own thread until it passes', async () => {
    const failures: Record<string, string> = { first: 'UNKNOWN' };
    const { delivered, waiting } = postOffice(failures, ['a', 'first'], ['a', 'second'], ['b', 'elsewhere']);

    await vi.advanceTimersByTimeAsync(5_000);
    expect(delivered).toEqual(['elsewhere']);
    expect(waiting()[0]).toMatchObject({ text: 'first', problem: 'Internal server error' });

    delete failures.first;
    await vi.advanceTimersByTimeAsync(20_000);
    expect([delivered, waiting()]).toEqual([['elsewhere', 'first', 'second'], []]);
  });

  test('a refused message is kept with its reason, and holds nothing back', async () => {
    const { delivered, waiting } = postOffice({ first: 'BAD_USER_INPUT' }, ['a', 'first'], ['a', 'second']);
    await vi.runAllTimersAsync();
    expect(delivered).toEqual(['second']);
    expect(waiting()).toMatchObject([{ text: 'first', refused: true, problem: "The server's words" }]);
  });

  test('messages are still sent where storage is full', async () => {
    const full = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    onTestFinished(() => full.mockRestore());
    const { delivered } = postOffice({}, ['a', 'first'], ['a', 'second']);
    await vi.runAllTimersAsync();
    expect(delivered).toEqual(['first', 'second']);
  });
});

test('only web addresses become links, and all else stays text', () => {
  const text =
    '<img src=x> (https://example.com/a?b=1), javascript:alert(1) ftp://example.com //example.com notes.md';
  const { container } = render(<LinkedText text={text} />);
  expect(container.textContent).toBe(text);
  expect([...container.querySelectorAll('.prose *')].map((element) => element.getAttribute('href'))).toEqual([
    'https://example.com/a?b=1',
  ]);
});

describe('live messages', () => {
  const person = (id: string) => ({ __typename: 'Person', id, name: `Sample ${id}`, avatar: null });
  const message = (threadId: string, seq: number, more = {}) => ({
    __typename: 'Message',
    id: `${threadId}${seq}`,
    threadId,
    seq,
    version: 1,
    removal: null,
    text: `text ${seq}`,
    sentAt: '2027-01-01T09:00:00.000Z',
    editedAt: null,
    sender: person('teacher'),
    replyTo: null,
    attachments: [],
    ...more,
  });
  const thread = (id: string, more = {}) => ({
    __typename: 'Thread',
    id,
    name: `Group ${id}`,
    counterpart: null,
    activeAt: '2027-01-01T09:00:00.000Z',
    lastSeq: 1,
    seenSeq: 0,
    unreadCount: 1,
    lastMessage: message(id, 1),
    muted: false,
    followsBatch: false,
    participantCount: 3,
    reviewable: false,
    closedReason: null,
    canManage: false,
    canLeave: true,
    ...more,
  });

  function Unread() {
    useArrivalAlerts();
    const { on, choose } = useNotificationChoice();
    return (
      <>
        <p>
          {useUnreadTotal()} unread: {useUnreadThreads()?.[0]?.lastMessage?.text}
        </p>
        <button onClick={() => choose(!on)}>{on ? 'On' : 'Off'}</button>
      </>
    );
  }

  async function watchUnread() {
    const data = {
      threads: { __typename: 'ThreadConnection', nodes: [thread('a'), thread('muted', { muted: true })] },
    };
    const quietHours = { __typename: 'QuietHours', from: '21:00', until: '07:00' };
    const notificationSettings = { __typename: 'NotificationSettings', quietHours, choices: [] };
    const mocks = [
      { request: { query: UnreadThreadsDocument }, result: { data } },
      { request: { query: ChatAlertSettingsDocument }, result: { data: { notificationSettings } } },
    ].map((mock) => ({ ...mock, maxUsageCount: Infinity }));
    const { live } = renderScreen(<Unread />, { features: [chat], mocks });
    await screen.findByText('1 unread: text 1');
    return (__typename: string, fields: object) =>
      act(async () => live.receive(chatStream, { __typename, ...fields }, VIEWER_ID));
  }

  test("an event counts once however often it is applied, and one's own message not at all", async () => {
    const receive = await watchUnread();
    await receive('MessagePosted', { message: message('a', 2) });
    await receive('MessagePosted', { message: message('a', 2) });
    await receive('MessagePosted', { message: message('a', 3, { sender: person(VIEWER_ID) }) });
    await screen.findByText('2 unread: text 3');

    await receive('ThreadSeen', { threadId: 'a', seq: 3 });
    await receive('MessagePosted', { message: message('a', 4) });
    await receive('ThreadSeen', { threadId: 'a', seq: 3 });
    await screen.findByText('1 unread: text 4');
  });

  test('an older copy of a message never undoes its edit', async () => {
    const receive = await watchUnread();
    await receive('MessageChanged', { message: message('a', 2, { version: 2, text: 'edited' }) });
    await receive('MessagePosted', { message: message('a', 2) });
    await screen.findByText('2 unread: edited');
  });

  test("a notification is shown only after opting in, and never in quiet hours, for a muted thread or for one's own message", async () => {
    const shown: unknown[] = [];
    const showNotification = async (title: string, options: object) => shown.push({ title, ...options });
    vi.stubGlobal('navigator', { serviceWorker: { ready: Promise.resolve({ showNotification }) } });
    vi.stubGlobal('Notification', { permission: 'granted' });
    const away = vi.spyOn(document, 'hasFocus').mockReturnValue(false);
    onTestFinished(() => away.mockRestore());
    const receive = await watchUnread();

    await receive('MessagePosted', { message: message('a', 2) });
    fireEvent.click(screen.getByText('Off'));
    await screen.findByText('On');
    await receive('MessagePosted', { message: message('muted', 2) });
    await receive('MessagePosted', { message: message('a', 3, { sender: person(VIEWER_ID) }) });
    await receive('MessagePosted', { message: message('a', 4, { sentAt: '2027-01-01T06:59:00.000Z' }) });
    await receive('MessagePosted', { message: message('a', 5) });

    await expect
      .poll(() => shown)
      .toEqual([
        { title: 'Group a', body: 'Sample teacher: text 5', tag: '/chat/a', data: { path: '/chat/a' } },
      ]);
  });
});
