const PROBLEM_MESSAGES = {
  'not-a-record': 'This is not an Istaka record in a format that this version knows',
  'too-long': 'The record has over 200,000 events, which is more than is checked',
  'malformed-event': 'The event is malformed',
  'out-of-order': 'Another event stands in this place: one was dropped, added or moved',
  'wrong-hash': 'The event does not match its hash: it was changed',
  'broken-link': 'The event does not follow from the one before it',
  'missing-event': 'The signed head covers this event, but it is missing',
  'unsigned-event': 'The signed head does not cover this event',
  'bad-signature': 'The signature does not match the head and its key',
  'unknown-schema': 'The event is from a newer version of Istaka',
  'unknown-rules': 'Checking this game takes a newer Istaka',
  'false-bot': 'The seats that are listed as bots are not those of the bot',
  'rated-bot': 'The game is rated, though the bot plays in it',
  'seated-twice': 'One player has two seats',
  'no-commitment': 'The game was dealt online without a commitment to its seed',
  'wrong-seed': 'The revealed seed is not the one that the game committed to',
  'not-over': 'The game has not ended, so its draws cannot be checked',
  'wrong-commitment': 'The sealed part does not match its commitment: it was changed',
  'time-reversed': 'The event is dated before the one that it follows',
  'wrong-actor': 'The event was made by somebody who may not make it',
  'illegal-action': 'The rules refuse this action',
  'false-draw': 'These tiles do not follow from the seed',
  'false-score': 'The play does not have this score, these words or this time',
  'false-verdict': 'The challenge does not have this outcome',
  'false-settlement': 'The settlement does not follow from the game and its rulings',
  'unexpected-event': 'The rules lead to another event here',
  'wrong-text': 'A dispute text is not the one that its event committed to',
  'untrusted-key': 'The record was not signed with a trusted key',
  'receipt-differs': 'The history differs from the one that the receipt was given for',
  'record-older': 'The record is older than the receipt: later events are left out',
  'receipt-other-game': 'The receipt is for another game',
  'receipt-forged': 'The receipt does not carry a good signature',
  'receipt-unknown-key': 'The receipt is signed with a key that the record does not know',
  'entropy-replaced':
    'The game does not hold the entropy that the player sent: the deal may have been chosen',
  'seed-replaced':
    'The seed is not the one committed to before the player joined: the deal may have been chosen',
  'opening-rewritten':
    'What the player saw before joining was changed afterwards: the deal may have been chosen',
} as const;

export type ProblemCode = keyof typeof PROBLEM_MESSAGES;

export interface Problem {
  readonly code: ProblemCode;
  /** The event at fault, counting from 1, where there is one. */
  readonly version: number | null;
  readonly message: string;
}

export function problem(code: ProblemCode, version: number | null, detail?: string): Problem {
  return { code, version, message: PROBLEM_MESSAGES[code] + (detail ? ` (${detail})` : '') };
}
