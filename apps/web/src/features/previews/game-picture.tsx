import {
  columnOf,
  premiumAt,
  rowOf,
  squareAt,
  tileAt,
  type Board,
  type Square,
  type TileSet,
} from '@istaka/rules';
import type { ReactNode } from 'react';
import { Box, drawCard, Line, Signature } from './card.js';
import { loadIdentity } from './identity.js';

const PITCH = 38;
const SIDE = 36;
/** By the letter's and the word's premium. */
const SQUARE_COLOURS: Record<string, string> = {
  11: '#e3e8e1',
  21: '#b2dfdf',
  31: '#3f6bb3',
  12: '#f5c4b8',
  13: '#bf4630',
};

interface Scene {
  readonly board: Board;
  readonly tileSet: TileSet;
  readonly last: readonly Square[];
  readonly seats: readonly { name: string; score: number }[];
}

function squareOf({ board, tileSet, last }: Scene, index: number): ReactNode {
  const tile = tileAt(board, index, tileSet);
  const { letter, word } = premiumAt(index);
  const box = {
    position: 'absolute',
    display: 'flex',
    left: 3 + columnOf(index) * PITCH,
    top: 3 + rowOf(index) * PITCH,
    width: SIDE,
    height: SIDE,
    borderRadius: 5,
  } as const;
  if (!tile)
    return <div key={index} style={{ ...box, background: SQUARE_COLOURS[`${letter}${word}`] }} />;
  return (
    <div
      key={index}
      style={{
        ...box,
        alignItems: 'center',
        justifyContent: 'center',
        paddingRight: 4,
        fontSize: 23,
        border: '1px solid #c9a35c',
        background: last.includes(squareAt(index)) ? '#fcc64f' : '#f9e3ae',
        color: tile.blank ? '#96230f' : '#2b2113',
      }}
    >
      {tile.letter}
      {!tile.blank && (
        <div style={{ position: 'absolute', right: 2, bottom: 1, fontSize: 10 }}>
          {String(tileSet.values[tile.letter])}
        </div>
      )}
    </div>
  );
}

/** The board and the score. */
export async function gamePicture(scene: Scene): Promise<Response> {
  return drawCard(
    <>
      <Box width={574} height={574} borderRadius={8} background="#fbfaf5">
        {[...scene.board].map((_, index) => squareOf(scene, index))}
      </Box>
      <Box
        flexDirection="column"
        justifyContent="center"
        width={570}
        padding="0 28px 0 56px"
        gap={28}
      >
        <Signature identity={await loadIdentity()} />
        {scene.seats.map(({ name, score }, seat) => (
          <Box key={seat} justifyContent="space-between" fontSize={42}>
            <Line maxWidth={390}>{name}</Line>
            <div>{score}</div>
          </Box>
        ))}
      </Box>
    </>,
    { flexDirection: 'row', padding: 28 },
  );
}
