import canonicalize from 'canonicalize';

/** RFC 8785 JSON: the one spelling of a value that is hashed or signed. */
export function canonicalJson(value: unknown): string {
  return canonicalize(value) ?? 'null';
}
