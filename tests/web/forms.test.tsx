import { act, fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { describe, expect, test, vi } from 'vitest';
import { showInPlace } from '../../web/apollo/request-error';
import { rest } from '../../web/apollo/rest';
import { UserAnonymiseDocument, type AccountFragment } from '../../web/features/users/account.generated';
import { AnonymiseDialog } from '../../web/features/users/anonymise-dialog';
import { DateField, TimeField } from '../../web/ui/form/date-fields';
import { NumberField, TextField } from '../../web/ui/form/fields';
import { Form } from '../../web/ui/form/form';
import { DateInput } from '../../web/ui/inputs/date-time-inputs';
import { renderScreen } from './render';

const box = (label: string) => screen.getByLabelText<HTMLInputElement>(label);
const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));

async function retype(label: string, text: string) {
  await userEvent.clear(box(label));
  if (text) await userEvent.keyboard(text);
}

const SAVED = { name: 'Algebra', room: 'A', day: '2027-01-04', time: '16:00', minutes: 60 };
type Values = typeof SAVED;

/** Returns a function that delivers a change made by someone else. */
function openForm(onSubmit: (values: Values) => Promise<unknown> | void) {
  let deliver: (change: Partial<Values>) => void;
  function Editor() {
    const [saved, setSaved] = useState(SAVED);
    deliver = (change) => setSaved({ ...saved, ...change });
    const form = useForm({ values: saved });
    const { control } = form;
    return (
      <Form form={form} onSubmit={onSubmit} submitLabel="Save">
        <TextField control={control} name="name" label="Name" />
        <TextField control={control} name="room" label="Room" />
        <DateField control={control} name="day" label="Day" />
        <TimeField control={control} name="time" label="Time" />
        <NumberField control={control} name="minutes" label="Length" unit="min" required />
        <button type="button" onClick={() => form.setValue('room', 'Hall')}>
          Use the hall
        </button>
      </Form>
    );
  }
  renderScreen(<Editor />);
  return (change: Partial<Values>) => act(() => deliver(change));
}

describe('dates, times and numbers', () => {
  test('are saved as typed, key by key, and then show how they were read', async () => {
    const save = vi.fn();
    openForm(save);
    await retype('Day', '5 feb 2027');
    await retype('Length', '1:30');
    await retype('Time', '5:30 pm{Enter}');
    expect(save).toHaveBeenCalledWith({ ...SAVED, day: '2027-02-05', time: '17:30', minutes: 90 });

    await userEvent.tab();
    expect(['Day', 'Time', 'Length'].map((label) => box(label).value)).toEqual(['05-02-2027', '17:30', '90']);
  });

  test.each([
    ['Time', '25', 'Enter a time, such as 17:30.', '9'],
    ['Time', '', 'Enter a time, such as 17:30.', '9'],
    ['Length', '1.5', 'Enter whole minutes, such as 90.', '90'],
    ['Day', '5-2-202', 'Enter a date as dd-mm-yyyy.', '5-2-2027'],
  ])(
    '%s "%s" stays in its box with a message, and nothing is saved until it is mended',
    async (label, wrong, message, right) => {
      const save = vi.fn();
      openForm(save);
      await retype(label, wrong);
      await press('Save');
      expect(screen.getByRole('alert').textContent).toBe(message);
      expect(box(label).value).toBe(wrong);
      expect(save).not.toHaveBeenCalled();

      await retype(label, right);
      await expect.poll(() => screen.queryByRole('alert')).toBeNull();
      await press('Save');
      expect(save).toHaveBeenCalledOnce();
    },
  );

  test('a day picked from the calendar replaces a mistyped one', async () => {
    const save = vi.fn();
    openForm(save);
    fireEvent.change(box('Day'), { target: { value: 'soon' } });
    await press('Pick a date');
    await userEvent.click(await screen.findByText('15'));
    await press('Save');
    expect(save).toHaveBeenCalledWith({ ...SAVED, day: '2027-01-15' });
  });

  test('a filter says that it could not read a date, and shows the one in force', async () => {
    const onChange = vi.fn();
    renderScreen(<DateInput label="From" value="2027-01-04" onChange={onChange} />);
    await userEvent.type(box('From'), '9{Enter}');
    await screen.findByText('From: Enter a date as dd-mm-yyyy.');
    expect(box('From').value).toBe('04-01-2027');
    expect(onChange).not.toHaveBeenCalled();
  });
});

describe('when someone else saves the record', () => {
  test('edited fields keep what they hold, and the others follow', async () => {
    const save = vi.fn();
    const deliver = openForm(save);
    await retype('Name', 'Geometry');
    await press('Use the hall');
    await retype('Time', '17:');
    deliver({ name: 'Theirs', room: 'B', minutes: 45 });
    await userEvent.keyboard('30{Enter}');
    expect(save).toHaveBeenCalledWith({
      ...SAVED,
      name: 'Geometry',
      room: 'Hall',
      time: '17:30',
      minutes: 45,
    });
  });

  test('a field that was edited and saved follows again', async () => {
    const deliver = openForm(() => deliver({ name: 'Geometry' }));
    await retype('Name', 'Geometry ');
    await press('Save');
    deliver({ name: 'Theirs' });
    expect(box('Name').value).toBe('Theirs');
  });
});

describe('a write whose reply is lost', () => {
  /** Answers with each status in turn, where 0 loses the reply. Gives each request's key, numbered from 0. */
  function serve(...statuses: number[]) {
    const keys: (string | null)[] = [];
    vi.stubGlobal('fetch', async (_path: string, init: RequestInit) => {
      const status = statuses[keys.push(new Headers(init.headers).get('Idempotency-Key')) - 1];
      if (!status) throw new TypeError('Failed to fetch');
      return Response.json(status === 409 ? { code: 'CONFLICT' } : {}, { status });
    });
    return () => keys.map((key) => [...new Set(keys)].indexOf(key));
  }
  const add = (body: object) =>
    rest('POST', '/add', { body }).catch((error) => Promise.reject(showInPlace(error)));

  test('keeps its key in a form, through corrections, until it is saved or found to have been', async () => {
    const keys = serve(0, 200, 0, 409, 200);
    openForm(add);
    for (const name of ['a', 'b', 'b', 'c', 'c']) {
      await retype('Name', name);
      await press('Save');
      await expect
        .poll(() => screen.getByText('Save').closest('button')?.getAttribute('aria-busy'))
        .toBe('false');
    }
    expect(keys()).toEqual([0, 0, 1, 1, 2]);
  });

  test('keeps its key elsewhere only for the same write, straight after', async () => {
    const keys = serve(0, 200, 0, 200, 200);
    for (const name of ['a', 'a', 'a', 'b', 'a']) await add({ name }).catch(() => {});
    expect(keys()).toEqual([0, 0, 1, 2, 3]);
  });
});

test('a name that is stored with two spaces is confirmed as it is shown', async () => {
  const sent = vi.fn(() => true);
  const user = { id: 'u', name: 'Sample  Student\u200f' } as AccountFragment;
  const mocks = [{ request: { query: UserAnonymiseDocument, variables: sent }, delay: Infinity }];
  renderScreen(<AnonymiseDialog user={user} onClose={() => {}} />, { mocks });
  await userEvent.type(await screen.findByLabelText('Type their name to confirm'), 'Sample{Enter}');
  await press('Anonymise');
  expect(sent).not.toHaveBeenCalled();

  await retype('Type their name to confirm', 'Sample Student');
  await press('Anonymise');
  expect(sent).toHaveBeenCalledOnce();
});
