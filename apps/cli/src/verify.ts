import { loadDefaultLexicon } from '@istaka/default-lexicon';
import { createLexicon, type Lexicon } from '@istaka/lexicon';
import { portableCryptography, verifyRecord } from '@istaka/record';
import type { Command } from 'commander';
import { reportNegativeFinding, UnreadableInput } from './input.js';
import { readJson, readReceiptFile } from './json-files.js';
import { addKey } from './trusted-keys.js';
import { describeVerdict } from './verify-report.js';
import { readWordListFile } from './word-list-file.js';

interface VerifyOptions {
  readonly key?: string[];
  readonly receipt?: string;
  readonly lexicon?: string;
  readonly json?: boolean;
}

export function registerVerify(program: Command): void {
  program
    .command('verify')
    .description('check an exported record offline: signature, chain, draws, moves and scores')
    .argument('<file>', 'the answer of GET /api/v1/games/:id/record')
    .option('--key <hex>', 'a public key that you trust; may be repeated', addKey)
    .option('--receipt <file>', "a saved receipt, or a move's whole answer")
    .option('--lexicon <file>', "the game's word list, if it is not the default one")
    .option('--json', 'print JSON')
    .action(verify);
}

async function verify(file: string, options: VerifyOptions): Promise<void> {
  const record = await readJson(file);
  const given = options.lexicon ? createLexicon(await readWordListFile(options.lexicon)) : null;
  const findLexicon = (hash: string): Lexicon | null => {
    const lexicon = given?.hash === hash ? given : loadDefaultLexicon();
    return lexicon.hash === hash ? lexicon : null;
  };
  const verdict = verifyRecord(record, {
    cryptography: portableCryptography,
    findLexicon,
    trustedKeys: options.key,
    receipt: options.receipt === undefined ? undefined : await readReceiptFile(options.receipt),
  });

  if (options.json) console.log(JSON.stringify(verdict));
  const [first] = verdict.problems;
  if (first?.code === 'not-a-record') throw new UnreadableInput(file, first.message, 1);
  if (first?.code === 'too-long') throw new UnreadableInput(file, first.message);
  // With nothing else against it, the record is not at fault: this program is too old for it.
  if (first?.code === 'unknown-rules' && verdict.problems.length === 1) {
    throw new UnreadableInput(file, first.message);
  }
  if (!options.json) console.log(describeVerdict(verdict));
  if (!verdict.valid) reportNegativeFinding();
}
