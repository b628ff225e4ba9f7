import type { Player } from '@istaka/contracts';
import type { ReactNode } from 'react';
import { marksOf } from '../players/index.js';
import { gridOf } from '../profile/index.js';
import { Box, COLOURS, drawCard, Line, Signature, t } from './card.js';
import { loadIdentity } from './identity.js';

const CHART = { width: 660, height: 290 };
const MARGIN = 14;
const MOST_POINTS = 200;

/** Evenly spaced, the oldest first. */
function Curve({ ratings }: { ratings: readonly number[] }): ReactNode {
  const stride = Math.ceil(ratings.length / MOST_POINTS);
  const shown = ratings.filter((_, at) => (ratings.length - 1 - at) % stride === 0);
  const grid = gridOf(shown);
  const [low, high] = [Math.min(...grid), Math.max(...grid)];
  const yOf = (rating: number): number =>
    MARGIN + ((high - rating) / (high - low)) * (CHART.height - 2 * MARGIN);
  const right = CHART.width - MARGIN;
  const step = (right - MARGIN) / Math.max(1, shown.length - 1);
  const points = shown.map((rating, at) => [right - (shown.length - 1 - at) * step, yOf(rating)]);
  return (
    <Box gap={14}>
      <Box
        flexDirection="column"
        justifyContent="space-between"
        color={COLOURS.muted}
        fontSize={22}
      >
        {grid.toReversed().map((rating) => (
          <div key={rating}>{rating}</div>
        ))}
      </Box>
      <svg {...CHART} viewBox={`0 0 ${CHART.width} ${CHART.height}`}>
        <path
          d={grid.map((rating) => `M0 ${yOf(rating)}H${CHART.width}`).join('')}
          stroke={COLOURS.line}
          strokeWidth={2}
        />
        <polyline
          points={points.join(' ')}
          fill="none"
          stroke={COLOURS.bright}
          strokeWidth={6}
          strokeLinejoin="round"
          strokeLinecap="round"
        />
        <circle cx={right} cy={points.at(-1)?.[1]} r={11} fill={COLOURS.bright} />
      </svg>
    </Box>
  );
}

/** The name, the rating and its curve. */
export async function playerPicture(
  player: Player,
  rank: number | null,
  curve: readonly number[],
): Promise<Response> {
  const figures = (
    <Box alignItems="center" justifyContent="space-between">
      <Box flexDirection="column" fontSize={30} color={COLOURS.muted}>
        <div>{t('rating')}</div>
        <div style={{ fontSize: 112, color: COLOURS.text }}>{Math.round(player.rating)}</div>
        {rank !== null && <div>{t('rank', { rank })}</div>}
        <div>{t('games', { count: player.games })}</div>
      </Box>
      {curve.length > 0 && <Curve ratings={curve} />}
    </Box>
  );
  return drawCard(
    <>
      <Box flexDirection="column">
        <Line fontSize={64}>{player.displayName}</Line>
        <Line fontSize={30} color={COLOURS.muted}>
          {marksOf(player)}
        </Line>
      </Box>
      {player.games > 0 ? figures : <Line fontSize={40}>{t('unrated')}</Line>}
      <Signature identity={await loadIdentity()} />
    </>,
    { justifyContent: 'space-between' },
  );
}
