import type { Claim } from '@istaka/contracts';
import { labelOf } from '../players/index.js';

/** The two sides of a claim, which mostly have one name. */
export function claimNames(claim: Claim): { account: string; record: string } {
  const { accountName, accountNumber, accountClub, playerName, playerNumber, playerClub } = claim;
  return {
    account: labelOf({ displayName: accountName, number: accountNumber, club: accountClub }),
    record: labelOf({ displayName: playerName, number: playerNumber, club: playerClub }),
  };
}
