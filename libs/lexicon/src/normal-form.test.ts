import { normalForm } from './normal-form.js';

test('long text is normalised as ever', () => {
  const text = 'I\u0307g\u0306ne kâğıt '.repeat(100);
  expect([normalForm(text), normalForm(text, 'NFD')]).toEqual([
    text.normalize(),
    text.normalize('NFD'),
  ]);
});

test('an endless run of marks is sorted in pieces, and only once', () => {
  const once = normalForm(`x${'\u0301\u0316'.repeat(500)}`);
  expect(once.split('\u034f').map(({ length }) => length)).toEqual([201, 200, 200, 200, 200]);
  expect(normalForm(once)).toBe(once);
});
