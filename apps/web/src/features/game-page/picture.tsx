import bitterExtended from '@fontsource/bitter/files/bitter-latin-ext-700-normal.woff?bytes';
import bitter from '@fontsource/bitter/files/bitter-latin-700-normal.woff?bytes';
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
import { ImageResponse } from 'next/og';
import type { ReactNode } from 'react';

const PICTURE_SIZE = { width: 1200, height: 630 };
const PITCH = 38;
const SIDE = 36;
// The renderer knows no CSS variables: these are the light theme's tokens.
const SQUARE_COLOURS: Record<string, string> = {
  11: '#e3e8e1',
  21: '#b2dfdf',
  31: '#3f6bb3',
  12: '#f5c4b8',
  13: '#bf4630',
};

const fonts = Object.entries({ bitter, bitterExtended }).map(([name, bytes]) => ({
  name,
  data: Buffer.from(bytes),
}));

/** For a character that its fonts lack, the renderer would ask another host. */
function drawable(name: string): string {
  const plain = (letter: string): string => letter.normalize('NFD').replace(/[^ -~]/g, '');
  return name.replace(/[^ -~À-ÿĞğİıŞş]/gu, plain).trim() || '?';
}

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

/** The picture that a shared link shows. */
export function pictureOf(scene: Scene): ImageResponse {
  const picture = (
    <div
      style={{
        display: 'flex',
        ...PICTURE_SIZE,
        padding: 28,
        background: '#12494d',
        color: '#f6f3ec',
        fontFamily: 'bitter, bitterExtended',
      }}
    >
      <div
        style={{ display: 'flex', width: 574, height: 574, borderRadius: 8, background: '#fbfaf5' }}
      >
        {[...scene.board].map((_, index) => squareOf(scene, index))}
      </div>
      <div
        style={{
          display: 'flex',
          flexDirection: 'column',
          justifyContent: 'center',
          width: 570,
          padding: '0 28px 0 56px',
          gap: 24,
        }}
      >
        <div style={{ fontSize: 36, color: '#fcc64f' }}>Istaka</div>
        {scene.seats.map(({ name, score }, seat) => (
          <div
            key={seat}
            style={{ display: 'flex', justifyContent: 'space-between', fontSize: 44 }}
          >
            <div
              style={{
                maxWidth: 370,
                overflow: 'hidden',
                whiteSpace: 'nowrap',
                textOverflow: 'ellipsis',
              }}
            >
              {drawable(name)}
            </div>
            <div>{String(score)}</div>
          </div>
        ))}
      </div>
    </div>
  );
  return new ImageResponse(picture, {
    ...PICTURE_SIZE,
    fonts,
    headers: { 'cache-control': 'public, max-age=60' },
  });
}
