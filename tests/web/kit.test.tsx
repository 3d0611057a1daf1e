import { gql, type TypedDocumentNode } from '@apollo/client';
import { useMutation, useQuery } from '@apollo/client/react';
import { act, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { describe, expect, test, vi } from 'vitest';
import { useConfirm } from '../../web/ui/dialogs/confirm';
import { Empty, Loaded } from '../../web/ui/feedback/loaded';
import { DateField } from '../../web/ui/form/date-fields';
import { TextField } from '../../web/ui/form/fields';
import { FormDialog } from '../../web/ui/form/form';
import { SearchSelectField } from '../../web/ui/form/search-fields';
import { FilterBar, SearchFilter, useUrlFilters } from '../../web/ui/lists/filters';
import { Pager, usePaging } from '../../web/ui/lists/paging';
import { Table } from '../../web/ui/lists/table';
import { renderScreen } from './render';

const button = (name: string) => screen.getByRole('button', { name });

describe('a form in a dialog', () => {
  const SAVE = gql('mutation Save($input: Input) { save(input: $input) }');
  const TEACHERS = [
    { value: '1', label: 'Sample Ana' },
    { value: '2', label: 'Sample Zoé' },
  ];

  function Editor() {
    const [open, setOpen] = useState(true);
    const [save] = useMutation(SAVE);
    const form = useForm({ defaultValues: { name: '', teacherId: '', from: '2027-01-04' } });
    const { control } = form;
    if (!open) return null;
    return (
      <FormDialog
        title="Class"
        submitLabel="Save"
        form={form}
        onClose={() => setOpen(false)}
        onSubmit={(input) => save({ variables: { input } })}
      >
        <TextField control={control} name="name" label="Name" required />
        <SearchSelectField control={control} name="teacherId" label="Teacher" options={TEACHERS} />
        <DateField control={control} name="from" label="From" />
      </FormDialog>
    );
  }

  async function edit(answer: object) {
    const sent = vi.fn(() => true);
    const mock = { request: { query: SAVE, variables: sent }, result: answer, maxUsageCount: 9, delay: 20 };
    renderScreen(<Editor />, { mocks: [mock] });
    await userEvent.type(await screen.findByLabelText('Name'), 'Algebra');
    return sent;
  }

  const refusal = (extensions: object) => ({ errors: [{ message: 'It cannot be saved.', extensions }] });
  const noteOf = (label: string) =>
    document.getElementById(screen.getByLabelText(label).getAttribute('aria-describedby')!)?.textContent;

  test('sends once for a double click, and closes', async () => {
    const sent = await edit({ data: { save: true } });
    await userEvent.dblClick(button('Save'));
    await expect.poll(() => screen.queryByRole('dialog')).toBeNull();
    expect(sent).toHaveBeenCalledOnce();
  });

  test('sends nothing while a required field is blank', async () => {
    const sent = await edit({});
    await userEvent.clear(screen.getByLabelText('Name'));
    await userEvent.keyboard('  {Enter}');
    await userEvent.click(button('Save'));
    expect(noteOf('Name')).toBe('This is required.');
    expect(sent).not.toHaveBeenCalled();
  });

  test("shows the server's field errors on their fields, and those without a field beneath", async () => {
    const fields = { 'input.name': 'Taken.', 'teacherId.0': 'Busy.', batchId: 'The batch is archived.' };
    await edit(refusal({ code: 'BAD_USER_INPUT', fields }));
    await userEvent.click(button('Save'));
    await screen.findByText('The batch is archived.');
    expect([noteOf('Name'), noteOf('Teacher')]).toEqual(['Taken.', 'Busy.']);
    await expect.poll(() => document.activeElement).toBe(screen.getByDisplayValue('Algebra'));
    expect(screen.queryByRole('alertdialog')).toBeNull();
  });

  test('keeps what was typed behind the error dialog for any other failure', async () => {
    await edit(refusal({ code: 'CONFLICT' }));
    await userEvent.click(button('Save'));
    within(await screen.findByRole('alertdialog')).getByText('It cannot be saved.');
    screen.getByDisplayValue('Algebra');
  });

  test('leaves Enter and Escape to a picker', async () => {
    const sent = await edit({ data: { save: true } });
    await userEvent.type(screen.getByLabelText('Teacher'), 'zoe{Enter}');
    await userEvent.type(screen.getByLabelText('Teacher'), 'an{Escape}');
    await userEvent.type(screen.getByLabelText('From'), '{Enter}');
    expect(sent).not.toHaveBeenCalled();
    await userEvent.click(button('Save'));
    expect(sent).toHaveBeenCalledWith({ input: expect.objectContaining({ teacherId: '2' }) });
  });

  test.each([
    ['15-02-2027', '2027-02-15'],
    ['5/2/2027', '2027-02-05'],
    ['2027-02-15', '2027-02-15'],
    ['', ''],
  ])('reads the date %s as "%s"', async (typed, from) => {
    const sent = await edit({ data: { save: true } });
    await userEvent.clear(screen.getByLabelText('From'));
    await userEvent.paste(typed);
    await userEvent.click(button('Save'));
    expect(sent).toHaveBeenCalledWith({ input: expect.objectContaining({ from }) });
  });

  test.each(['31-02-2027', '04-01-27'])(
    'refuses the date %s, and does not fall back on the old one',
    async (typed) => {
      const sent = await edit({ data: { save: true } });
      await userEvent.tripleClick(screen.getByLabelText('From'));
      await userEvent.paste(typed);
      await userEvent.click(button('Save'));
      await screen.findByText('Enter a date as dd-mm-yyyy.');
      expect(sent).not.toHaveBeenCalled();
    },
  );
});

describe('a list', () => {
  type Page = { nodes: string[]; totalCount: number; pageInfo: { hasNextPage: boolean; endCursor: string } };
  const NAMES: TypedDocumentNode<{ names: Page }> = gql(`
    query Names($search: String, $first: Int, $after: String) {
      names(search: $search, first: $first, after: $after) { nodes totalCount pageInfo { hasNextPage endCursor } }
    }`);

  function answer({ search, first, after = '0' }: { search: string; first: number; after?: string }) {
    const found = ['ant', 'bee', 'cat', 'dog', 'eel'].filter((name) => name.includes(search));
    const end = Number(after) + first;
    const pageInfo = { __typename: 'PageInfo', hasNextPage: end < found.length, endCursor: String(end) };
    const nodes = found.slice(Number(after), end);
    return { data: { names: { __typename: 'Names', nodes, totalCount: found.length, pageInfo } } };
  }

  function List() {
    const filters = useUrlFilters({ search: '' });
    const paging = usePaging(2);
    const query = useQuery(NAMES, { variables: { ...filters.values, ...paging.variables } });
    return (
      <>
        <FilterBar filters={filters}>
          <SearchFilter label="Search" {...filters.bind('search')} />
        </FilterBar>
        <Loaded query={query} keepPrevious>
          {({ names }) => (
            <>
              <Table
                label="Names"
                rows={names.nodes}
                rowKey={String}
                columns={[{ header: 'Name', cell: String }]}
                empty={<Empty title="None" />}
              />
              <Pager paging={paging} of={names} />
            </>
          )}
        </Loaded>
      </>
    );
  }

  const request = { query: NAMES, variables: () => true };
  const served = { request, result: answer as never, maxUsageCount: 99 };
  const rows = () => screen.queryAllByRole('cell').map((cell) => cell.textContent);

  test('keeps its page and filters in the URL, and a new filter starts from the first page', async () => {
    const { router } = renderScreen(<List />, { mocks: [served], path: '/?after=2' });
    screen.getByRole('status', { name: 'Loading' });
    await screen.findByText('3–4 of 5');
    await userEvent.click(button('Next'));
    await screen.findByText('eel');
    await userEvent.click(button('Previous'));
    await screen.findByText('cat');

    await userEvent.type(screen.getByRole('searchbox'), 'e ');
    await screen.findByText('bee');
    expect([rows(), router.state.location.search]).toEqual([['bee', 'eel'], '?search=e']);
    await userEvent.click(button('Clear filters'));
    await screen.findByText('ant');
    expect(screen.getByRole<HTMLInputElement>('searchbox').value).toBe('');
  });

  test('that failed to load can be tried again', async () => {
    renderScreen(<List />, { mocks: [{ request, error: new Error('offline') }, served] });
    await userEvent.click(await screen.findByRole('button', { name: 'OK' }));
    await userEvent.click(button('Try again'));
    await screen.findByText('ant');
    expect(rows()).toEqual(['ant', 'bee']);
  });
});

test('a confirmation is yes only by its own button', async () => {
  let confirm!: ReturnType<typeof useConfirm>;
  function Asker() {
    confirm = useConfirm();
    return null;
  }
  renderScreen(<Asker />);

  const answers: Promise<boolean>[] = [];
  for (const choice of ['Delete', 'Cancel', 'Close']) {
    act(
      () => void answers.push(confirm({ title: 'Delete it?', message: 'For good.', confirmLabel: 'Delete' })),
    );
    await userEvent.click(await screen.findByRole('button', { name: choice }));
  }
  expect(await Promise.all(answers)).toEqual([true, false, false]);
});
