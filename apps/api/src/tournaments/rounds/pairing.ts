// A thread loads this file.
import { pairRound, type PairingOutcome, type PairingTask } from '@istaka/tournament';

export function pair({ division, request }: PairingTask): PairingOutcome {
  return pairRound(division, request);
}
