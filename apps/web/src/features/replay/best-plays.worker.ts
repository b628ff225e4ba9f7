import { bestPlays, buildWordGraph, type GeneratedPlay, type WordGraph } from '@istaka/movegen';
import { TILE_SETS, type Board, type Tile, type TileSetId } from '@istaka/rules';
import { api } from '../../api/client.js';
import { failureOf, type Failure } from '../../api/failure.js';

const SHOWN = 8;

export interface Question {
  readonly lexicon: string;
  readonly tileSet: TileSetId;
  readonly board: Board;
  readonly rack: readonly Tile[];
}

export type Answer = { readonly plays: GeneratedPlay[] } | { readonly failure: Failure };

let loaded: { key: string; graph: Promise<WordGraph> } | undefined;

function graphOf({ lexicon, tileSet }: Question): Promise<WordGraph> {
  const key = lexicon + tileSet;
  if (loaded?.key !== key) {
    const words = api.get('/lexicons/{hash}/words', { path: { hash: lexicon } });
    loaded = {
      key,
      graph: words.then((text) => buildWordGraph(text.split('\n'), TILE_SETS[tileSet])),
    };
  }
  return loaded.graph;
}

async function answer(question: Question): Promise<Answer> {
  try {
    return { plays: bestPlays(await graphOf(question), question.board, question.rack, SHOWN) };
  } catch (error) {
    loaded = undefined;
    return { failure: failureOf(error) };
  }
}

addEventListener('message', async ({ data, ports }: MessageEvent<Question>) =>
  ports[0]?.postMessage(await answer(data)),
);
