import type { ReactNode } from 'react';
import { CheckpointCode } from '../public-log/index.js';
import { useHallAddress } from './use-hall-address.js';

/** The public log's checkpoint on paper, at an address that the hall's phones can reach. */
export function HallCheckpoint({ origin }: { origin: string }): ReactNode {
  return <CheckpointCode origin={useHallAddress(origin).address ?? origin} />;
}
