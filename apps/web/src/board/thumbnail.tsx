import { BOARD_SIZE, columnOf, isOccupied, premiumAt, rowOf, type Board } from '@istaka/rules';
import type { ReactNode } from 'react';

const SQUARES = Array.from({ length: BOARD_SIZE ** 2 }, (_, index) => index);

function pathOf(includes: (index: number) => boolean): string {
  return SQUARES.filter(includes)
    .map((index) => `M${columnOf(index)} ${rowOf(index)}h.9v.9h-.9z`)
    .join('');
}

const PREMIUMS = Object.entries({
  'double-letter': pathOf((index) => premiumAt(index).letter === 2),
  'triple-letter': pathOf((index) => premiumAt(index).letter === 3),
  'double-word': pathOf((index) => premiumAt(index).word === 2),
  'triple-word': pathOf((index) => premiumAt(index).word === 3),
});

/** The shape of a game, too small for letters and light enough for a long list. */
export function Thumbnail({ board }: { board: Board }): ReactNode {
  return (
    <svg viewBox="-.6 -.6 16.1 16.1" aria-hidden>
      <rect x="-.6" y="-.6" width="16.1" height="16.1" rx="1.2" fill="var(--rack)" />
      {PREMIUMS.map(([name, path]) => (
        <path key={name} d={path} fill={`var(--${name})`} opacity=".45" />
      ))}
      <path d={pathOf((index) => isOccupied(board, index))} fill="var(--tile)" />
    </svg>
  );
}
