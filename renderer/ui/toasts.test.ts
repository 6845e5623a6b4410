import { beforeEach, expect, test } from 'vitest';
import { closeDialogs, showDialog } from './dialogs';
import { notify, toastsInSight, useToasts } from './toasts';

const inSight = () => toastsInSight(useToasts.getState().toasts).map(({ message }) => message);

beforeEach(() => useToasts.setState({ toasts: [] }));

test('a dialog shows its own toasts alone, and warnings and errors wait for it to close', () => {
  notify('done', 'success');
  notify('careful', 'warning');
  notify('failed', 'error');
  void showDialog(null);
  expect(inSight()).toEqual([]);
  notify('copied');
  expect(inSight()).toEqual(['copied']);
  closeDialogs();
  expect(inSight()).toEqual(['careful', 'failed', 'copied']);
});

test('later toasts do not push an error out', () => {
  notify('failed', 'error');
  for (const message of 'abcd') notify(message);
  expect(inSight()).toEqual(['failed', 'b', 'c', 'd']);
});
