/** Such as `Today, 14:05` or `3 Mar 2026, 09:12`, in the user's locale. */
export function describeTime(time: number, timeStyle: 'short' | 'medium' = 'short'): string {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  const day = isToday ? 'Today' : date.toLocaleDateString(undefined, { dateStyle: 'medium' });
  return `${day}, ${date.toLocaleTimeString(undefined, { timeStyle })}`;
}
