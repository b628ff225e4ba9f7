import { useSearchParams } from 'next/navigation';
import { withParams, type Params } from '../api/address.js';

/** State that belongs in the address, such as filters. Setting it asks the server for no page. */
export function useUrlParams(): [
  Readonly<Record<string, string | undefined>>,
  (changes: Params) => void,
] {
  return [Object.fromEntries(useSearchParams()), setUrlParams];
}

export function setUrlParams(changes: Params): void {
  const current = Object.fromEntries(new URLSearchParams(location.search));
  history.replaceState(null, '', withParams(location.pathname, { ...current, ...changes }));
}
