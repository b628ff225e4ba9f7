import { decodeText } from '@istaka/lexicon';
import { parseCheckpoint, type Checkpoint } from '@istaka/record';
import { UnreadableInput, readInput } from '../input.js';

/** Editors and shells change line ends and blanks. What was signed has neither CR nor a blank at an end. */
export async function readCheckpointFile(file: string): Promise<Checkpoint> {
  const text = decodeText(await readInput(file)).trim();
  // A printout's QR code holds it in a link.
  const linked =
    /^https?:/.test(text) && URL.canParse(text) && new URL(text).searchParams.get('checkpoint');
  const lines = (linked || text).trim().split(/\r\n|\r|\n/);
  const checkpoint = parseCheckpoint(`${lines.map((line) => line.trim()).join('\n')}\n`);
  if (checkpoint) return checkpoint;
  const shape =
    "the log's name, its size, its root, an empty line, and a signature after a dash (—)";
  throw new UnreadableInput(file, `not a checkpoint, whose lines are ${shape}`, 1);
}
