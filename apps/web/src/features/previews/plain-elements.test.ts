import { createElement, Fragment } from 'react';
import { drawable, plainElements } from './plain-elements.js';

test.each([
  ['ÇĞİÖŞÜ çğıöşü âîû · 3–1 −12', 'ÇĞİÖŞÜ çğıöşü âîû · 3–1 −12'],
  ['Gu\u0308l', 'Gül'],
  ['Dvořák', 'Dvorák'],
  ['Ali 🎉', 'Ali '],
  ['李明', '?'],
])('%s is drawn as %s', (text, drawn) => {
  expect(drawable(text)).toBe(drawn);
});

test('a drawing becomes plain data, with no text that its fonts lack', () => {
  const Name = ({ name }: { name: string }) => createElement('b', null, name);
  const names = createElement(Fragment, null, createElement(Name, { name: 'Ay🌙' }), false, 7);
  expect(structuredClone(plainElements(createElement('div', null, names)))).toEqual({
    type: 'div',
    props: { children: [{ type: 'b', props: { children: 'Ay' } }, '7'] },
  });
});
