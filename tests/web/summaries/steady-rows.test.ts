import fc from 'fast-check';
import { expect, test } from 'vitest';
import { admit, moveTo, sweep, type SteadyRows } from '../../../web/features/summaries/queue/steady-rows';

const NONE: SteadyRows = { ids: [], openId: undefined };

test('the first row opens, and later ones take their place in the order', () => {
  const first = admit(NONE, ['a', 'c']);

  expect(admit(first, ['a', 'b', 'c', 'd'])).toEqual({ ids: ['a', 'b', 'c', 'd'], openId: 'a' });
});

test('rows that belong above the open one join just below it, in order', () => {
  expect(admit({ ids: ['b', 'd', 'e'], openId: 'd' }, ['a', 'b', 'c', 'd', 'e']).ids).toEqual([
    'b',
    'd',
    'a',
    'c',
    'e',
  ]);
});

test('whatever comes and goes, the open row keeps its place and every listed row shows once', () => {
  const list = fc.subarray([...'abcdefghij']);
  const property = fc.property(list, fc.nat(), fc.array(list), (first, choice, later) => {
    fc.pre(first.length > 0);
    const place = choice % first.length;
    let rows = moveTo(admit(NONE, first), first[place], []);

    for (const listed of later) {
      rows = admit(rows, listed);
      rows = sweep(
        rows,
        rows.ids.filter((id) => !listed.includes(id)),
      );
      expect(rows.ids[place]).toBe(first[place]);
      expect(rows.ids.filter((id) => listed.includes(id)).toSorted()).toEqual(listed);
    }
  });
  fc.assert(property, { seed: 5 });
});

test('finished rows do not pile up without end above a reader who works all day', () => {
  const ids = Array.from({ length: 300 }, (_, index) => String(index));

  expect(moveTo({ ids, openId: '298' }, '299', ids.slice(0, -1)).ids).toEqual(ids.slice(-51));
});
