'use client';

import type { ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import { RatingCoverage } from '../public-log/index.js';
import { ratingChangesOf } from './queries.js';

export function Coverage({ playerId }: { playerId: string }): ReactNode {
  const [last] = useList(ratingChangesOf(playerId)).data ?? [];
  if (!last) return null;
  const scores = last.seats.map(({ score }) => score);
  return <RatingCoverage lastGame={{ id: last.gameId, scores }} />;
}
