import type { ReceiptVerdict, Verdict } from '@istaka/record';

type ProvedGame = NonNullable<Verdict['game']>;

const RECEIPTS: Readonly<Record<ReceiptVerdict, string>> = {
  matches: 'matches: the history up to it is unchanged',
  'receipt-differs': 'does NOT match this history',
  'record-older': 'is newer than this record',
  'receipt-other-game': 'is for another game',
  'receipt-forged': 'has a bad signature',
};

function wordsLine({ words, lexicon }: ProvedGame): string {
  switch (words) {
    case 'checked':
      return `checked against lexicon ${lexicon ?? ''}`;
    case 'lexicon-missing':
      return `NOT checked: pass lexicon ${lexicon ?? ''} with --lexicon`;
    case 'not-judged':
      return 'not judged: the table judged its own';
  }
}

function consistencyLine({ consistent, problems, signer }: Verdict): string {
  if (consistent) return 'yes';
  return signer && problems[0]?.code === 'unknown-rules' ? 'not checked' : 'NO';
}

function signerLine({ signer }: Verdict): string {
  if (!signer) return 'no good signature';
  if (signer.trusted === null) return `${signer.publicKey} (pass --key to say whom you trust)`;
  return `${signer.publicKey} (${signer.trusted ? 'trusted' : 'NOT a trusted key'})`;
}

export function describeVerdict(verdict: Verdict): string {
  const { game, problems, receipt } = verdict;
  const proved = game && [
    `Game:       ${game.id}, ${game.status}, ${game.scores.join(' : ')}`,
    `Draws:      ${game.draws === 'checked' ? 'all follow from the seed' : 'made at a real board'}`,
    `Words:      ${wordsLine(game)}`,
  ];
  return [
    verdict.valid ? `Valid as of version ${String(game?.asOfVersion)}` : 'Refused',
    ...problems.map(
      ({ version, message }) => `  ${version ? `Event ${String(version)}: ` : ''}${message}`,
    ),
    `Consistent: ${consistencyLine(verdict)}`,
    `Signed by:  ${signerLine(verdict)}`,
    `Receipt:    ${receipt ? RECEIPTS[receipt] : 'none given'}`,
    ...(proved ?? []),
  ].join('\n');
}
