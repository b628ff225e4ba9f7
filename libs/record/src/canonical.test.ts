import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { canonicalJson } from './canonical.js';

test("any JSON is spelled as the implementation by RFC 8785's authors spells it", () => {
  const keys = fc.oneof(fc.string({ unit: 'binary' }), fc.nat(200).map(String));
  const values = fc.jsonValue({ stringUnit: 'binary' });
  fc.assert(
    fc.property(fc.dictionary(keys, values, { maxKeys: 250, size: 'medium' }), (value) => {
      expect(canonicalJson(value)).toBe(canonicalize(value));
    }),
    { seed: 8785, numRuns: 100 },
  );
  const awkward = {
    10: -0,
    9: 1e21,
    '\u20ac': [undefined, 1e-7],
    a: undefined,
    '😀': '\u001f',
    דּ: '/',
  };
  expect(canonicalJson(awkward)).toBe(canonicalize(awkward));
});

test.each([NaN, Infinity])('%d has no spelling', (number) => {
  expect(() => canonicalJson({ number })).toThrow();
});
