import type { ReactNode } from 'react';
import { PrizePlanner } from '../prizes/index.js';
import { useEntrantName, useTournament } from './context.js';

export function PrizesTab(): ReactNode {
  return <PrizePlanner tournament={useTournament()} nameOf={useEntrantName()} />;
}
