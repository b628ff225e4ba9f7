// No value is imported here, so a game's page can run this check without loading the verifier.
import type { Receipt } from './chain.js';

/** What a player's client noted as it joined. It is that player's word: nobody signs it. */
export interface Joining {
  /** Without it, the entropy may stand in any seat. */
  readonly seat?: number;
  readonly entropy: string;
  /** The game as the client saw it before its entropy first left it. */
  readonly before?: {
    readonly seedHash: string;
    /** By seat, with null for a bot and for whoever had not joined. */
    readonly entropies?: readonly (string | null)[];
    readonly head?: Receipt;
  };
}

/** All that decides a game's deal, as far as it is known. */
export interface Deal {
  readonly seedHash: string | null;
  readonly seats: readonly { readonly joined: boolean; readonly entropy: string | null }[];
}

export type JoiningFault = 'seed-replaced' | 'entropy-replaced' | 'opening-rewritten';

/** What was changed once the server knew the player's entropy, and so could choose the deal. */
export function joiningFault({ seat, entropy, before }: Joining, deal: Deal): JoiningFault | null {
  if (before && before.seedHash !== deal.seedHash) return 'seed-replaced';
  const own = seat === undefined ? deal.seats : deal.seats.slice(seat, seat + 1);
  if (own.every((each) => each.joined && each.entropy !== entropy)) return 'entropy-replaced';
  const othersChanged = deal.seats.some((each, at) => {
    const seen = before?.entropies?.[at];
    return seen && each.joined && each.entropy !== seen;
  });
  return othersChanged ? 'opening-rewritten' : null;
}
