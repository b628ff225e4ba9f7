import { nameFault } from './names.js';

test.each(['Işık Çağlar', 'O', 'علی\u200cرضا', '李', 'Ali 2', 'Ayşe ❤️'])(
  '%s is a name',
  (name) => {
    expect([nameFault(name, 'person'), nameFault(name, 'label')]).toEqual([null, null]);
  },
);

test.each(['\u3164', '\u115f\u1160', '\uffa0', '\u2800', '\u200b', '\u0301', '$', '🙂'])(
  'a name of only %j has nothing to read',
  (name) => {
    expect(nameFault(name, 'person')).toBe('Holds no visible letter');
    expect(nameFault(name, 'label')).toBe('Holds no visible letter or digit');
  },
);

test('a number may name a division, but not a person', () => {
  expect([nameFault('1', 'label'), nameFault('1', 'person')]).toEqual([
    null,
    'Holds no visible letter',
  ]);
});

test('no name may change the direction of text', () => {
  for (const control of '\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069') {
    expect(nameFault(`Ali${control}`, 'label')).toBe('Holds a direction override');
  }
});
