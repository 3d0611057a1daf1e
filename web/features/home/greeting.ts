/** For a wall-clock time, as 17:30. */
export function greeting(time: string): string {
  if (time < '12:00') return 'Good Morning';
  return time < '18:00' ? 'Good Afternoon' : 'Good Evening';
}
