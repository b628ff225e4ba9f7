import type { EntropyVerdict, ProvedGame, ReceiptVerdict, Verdict } from '@istaka/record';

const RECEIPTS: Readonly<Record<ReceiptVerdict, string>> = {
  matches: 'matches: the history up to it is unchanged',
  'receipt-differs': 'does NOT match this history',
  'record-older': 'is newer than this record',
  'receipt-other-game': 'is for another game',
  'receipt-forged': 'has a bad signature',
  'receipt-unknown-key': 'is signed with a key that this record does NOT know',
};

const ENTROPY: Readonly<Record<EntropyVerdict, string>> = {
  matches: "the deal used the player's, with the seed that was committed to before it",
  'commitment-not-checked':
    "the deal used the player's; NOT checked that the seed was committed to before it",
  'not-dealt': 'not used: the game was called off before the deal',
  'not-checked': "NOT checked: that takes a player's receipt that carries it",
  'entropy-replaced': 'is NOT what the player sent',
  'seed-replaced': 'was used with ANOTHER seed than the player saw committed to',
  'opening-rewritten': "is the player's, but what came before it was CHANGED",
};

const VOIDINGS: Readonly<Record<NonNullable<ProvedGame['voided']>, string>> = {
  ruling: 'void by a ruling',
  declined: 'void: a player declined it',
  cancelled: 'void: it was cancelled',
  lapsed: 'void: not everybody joined or opened it in time',
  withdrawn: 'void: it was withdrawn',
};

function resultLine({ voided, places, awarded, copyOf, rated }: ProvedGame): string {
  if (voided) return `${VOIDINGS[voided]}, so it counts for nothing`;
  return [
    places ? 'settled' : 'not settled yet',
    ...(awarded === null ? [] : [`awarded to seat ${String(awarded)} by a ruling`]),
    ...(copyOf ? [`a copy of ${copyOf}`] : []),
    ...(places ? [rated ? 'rated' : 'unrated'] : []),
  ].join(', ');
}

function seatLines({ players, scores, places, leavers }: ProvedGame): string[] {
  return players.map((player, seat) =>
    [
      `Seat ${String(seat)}:     ${player}`,
      `score ${String(scores[seat])}`,
      ...(places ? [`place ${String(places[seat])}`] : []),
      ...(leavers.includes(seat) ? ['left the game'] : []),
    ].join(', '),
  );
}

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
  const { game, problems, receipt, entropy } = verdict;
  const hasNoEntropy = game?.draws !== 'checked' && entropy === 'not-checked';
  const proved = game && [
    `Game:       ${game.id}, ${game.status}, ${game.scores.join(' : ')}`,
    `Result:     ${resultLine(game)}`,
    ...seatLines(game),
    `Draws:      ${game.draws === 'checked' ? 'all follow from the seed' : 'made at a real board'}`,
    `Words:      ${wordsLine(game)}`,
  ];
  return (
    [
      verdict.valid ? `Valid as of version ${String(game?.asOfVersion)}` : 'Refused',
      ...problems.map(
        ({ version, message }) => `  ${version ? `Event ${String(version)}: ` : ''}${message}`,
      ),
      `Consistent: ${consistencyLine(verdict)}`,
      `Signed by:  ${signerLine(verdict)}`,
      `Receipt:    ${receipt ? RECEIPTS[receipt] : 'none given'}`,
      ...(hasNoEntropy ? [] : [`Entropy:    ${ENTROPY[entropy]}`]),
      ...(proved ?? []),
    ]
      // A forger chooses the ids, and must not write lines of the verdict with them.
      .map((line) => line.replace(/\p{C}/gu, '\ufffd'))
      .join('\n')
  );
}
