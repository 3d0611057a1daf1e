import { fireEvent, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { PushSwitch } from '../../web/features/push/push-switch';
import { renderScreen } from './render';

afterEach(() => void vi.unstubAllGlobals());

test('a browser tab on an iPhone is told to install the app', async () => {
  vi.stubGlobal('isSecureContext', true);
  vi.stubGlobal('navigator', { standalone: false, maxTouchPoints: 5 });
  renderScreen(<PushSwitch />);
  await screen.findByText('Add Classwire to your Home Screen');
  expect(screen.queryByRole('checkbox')).toBeNull();
});

test('permission is asked only on a click, and a refusal leaves the switch off', async () => {
  const requestPermission = vi.fn(async () => 'denied');
  vi.stubGlobal('navigator', { serviceWorker: {} });
  vi.stubGlobal('Notification', { permission: 'default', requestPermission });
  renderScreen(<PushSwitch />);
  const toggle = await screen.findByLabelText<HTMLInputElement>('Notify me on this device');
  expect(requestPermission).not.toHaveBeenCalled();

  fireEvent.click(toggle);
  await screen.findByText(/Notifications are blocked/);
  expect(toggle.checked).toBe(false);
});
