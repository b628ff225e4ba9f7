import { useRouter } from 'next/navigation';
import type { ActionApi } from '../../api/hooks.js';
import { randomHex } from '../../api/random.js';
import { startOverAt, useSession } from './session.js';

/** The same for every try, so that a retry after a lost answer is the same request. */
let nonce: string | undefined;

interface Entry {
  /** False for a stranger where guests are switched off. */
  readonly mayPlay: boolean;
  /** The visitor's id. A stranger becomes a guest first. */
  readonly playerId: (api: ActionApi) => Promise<string>;
  /** Shows a page as that player. */
  readonly goTo: (path: string) => void;
}

/** For what a stranger may do in one tap, as a guest. */
export function useEntry(): Entry {
  const router = useRouter();
  const session = useSession();
  const known = session?.account;
  return {
    mayPlay: Boolean(known) || session?.guestsAllowed !== false,
    async playerId(api) {
      if (known) return known.playerId;
      // Another tab, or an earlier try, may have logged this browser in.
      const { account } = await api.get('/sessions/current');
      nonce ??= randomHex(16);
      return (account ?? (await api.post('/guests', { body: { nonce } }))).playerId;
    },
    goTo: (path) => (known ? router.push(path) : startOverAt(path)),
  };
}
