import { useSyncExternalStore } from 'react';
import { readLocalJson, writeLocalJson } from './local-store.js';

function subscribe(onChange: () => void): () => void {
  addEventListener('storage', onChange);
  return () => removeEventListener('storage', onChange);
}

/** A switch that starts on, and that this browser remembers for all its tabs. */
export function useLocalSwitch(key: string): [boolean, (on: boolean) => void] {
  const read = (): boolean => readLocalJson<{ on: boolean }>(key)?.on ?? true;
  const set = (on: boolean): void => {
    writeLocalJson(key, { on });
    // The browser tells only the other tabs.
    dispatchEvent(new Event('storage'));
  };
  return [useSyncExternalStore(subscribe, read, () => true), set];
}
