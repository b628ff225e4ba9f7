import type { Game } from '@istaka/contracts';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { apiUrl } from '../../api/address.js';

const RETRY_MS = [500, 1_000, 2_000];
const SLOWEST_RETRY_MS = 4_000;
/** The server tells the time more often than this, so a longer silence is a dead connection. */
const SILENCE_MS = 45_000;

function onVisibilityChange(notify: () => void): () => void {
  document.addEventListener('visibilitychange', notify);
  return () => document.removeEventListener('visibilitychange', notify);
}

interface StreamOptions {
  readonly onGame: (game: Game) => void;
  /** A browser allows a host six connections, so a background tab holds one only if it must. */
  readonly whileHidden: boolean;
}

/** Every connection starts with the game as it stands, so a new one leaves no gap. */
export function useGameStream(
  id: string,
  { onGame, whileHidden }: StreamOptions,
): { disconnected: boolean; skewMs: number } {
  const [disconnected, setDisconnected] = useState(false);
  const [skewMs, setSkewMs] = useState(0);
  const hidden = useSyncExternalStore(
    onVisibilityChange,
    () => document.hidden,
    () => false,
  );
  const wanted = whileHidden || !hidden;

  // It runs again when the tab comes back, since a phone that slept may hold a dead connection.
  useEffect(() => {
    if (!wanted) return undefined;
    let source: EventSource | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let failures = 0;
    const schedule = (next: () => void, ms: number): void => {
      clearTimeout(timer);
      timer = setTimeout(next, ms);
    };
    // EventSource gives up for good on a proxy's 502, so the retrying is done here.
    const retry = (): void => {
      source?.close();
      if (failures > 0) setDisconnected(true);
      schedule(connect, RETRY_MS[failures++] ?? SLOWEST_RETRY_MS);
    };
    const heard = (): void => {
      failures = 0;
      setDisconnected(false);
      schedule(retry, SILENCE_MS);
    };
    const connect = (): void => {
      source?.close();
      source = new EventSource(apiUrl('/games/{id}/stream', { path: { id } }));
      source.addEventListener('error', retry);
      source.addEventListener('game', ({ data }) => {
        heard();
        onGame(JSON.parse(data));
      });
      source.addEventListener('time', ({ data }) => {
        heard();
        setSkewMs(Date.parse(JSON.parse(data)) - Date.now());
      });
      schedule(retry, SILENCE_MS);
    };
    connect();
    addEventListener('online', connect);
    return () => {
      removeEventListener('online', connect);
      clearTimeout(timer);
      source?.close();
    };
  }, [id, onGame, wanted, hidden]);

  return { disconnected, skewMs };
}
