import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { TimeInput } from '../../../web/ui/inputs/date-time-inputs';

test('an hour that is being typed survives a preview arriving in its form', () => {
  const onChange = vi.fn();
  const input = () => <TimeInput label="Time" value="16:00" onChange={onChange} />;
  const { rerender } = render(input());
  const hour = screen.getByRole('group', { name: 'Time' }).querySelector('input')!;

  fireEvent.change(hour, { target: { value: '17' } });
  rerender(input());
  fireEvent.blur(hour);

  expect(onChange).toHaveBeenCalledWith('17:00');
});
