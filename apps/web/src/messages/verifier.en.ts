import type { Translation } from '../i18n/locales.js';
import type tr from './verifier.tr.js';

export default {
  verify: 'Verify the record',
  title: 'Verifying the record',
  working: 'Replaying the game in your browser…',
  valid: 'The record is verified as of version {version, number}.',
  refused: 'The record is refused.',
  otherGame: 'The record that came is another game’s.',
  event: 'Event {version, number}:',
  wrongLexicon: 'The word list that came is not this game’s lexicon, and was not used.',
  yes: 'Yes',
  no: 'No',
  unchecked: 'Not checked',
  questions: {
    consistent: 'Is it consistent?',
    signer: 'Did this server sign it?',
    keyHolder: 'Is it signed with the key that you gave?',
    receipt: 'Does your receipt match?',
    deal: 'Were the tiles shuffled with your share?',
  },
  replayed: 'The chain of events, moves, scores, result and rulings agree with the rules.',
  inconsistent: 'The record contradicts itself or the rules.',
  draws: {
    checked: 'Every tile came, in its turn, from the bag as it was shuffled at the start.',
    'not-dealt': 'The tiles were drawn at a table, so draws cannot be checked.',
  },
  words: {
    checked: 'The words were checked against the game’s lexicon.',
    'lexicon-missing': 'The words were not checked, for lack of the lexicon.',
    'not-judged': 'The table judged its own words and scores; the audit shows its mistakes.',
  },
  keys: {
    server: {
      trusted: 'It is signed with the key {key}, which this server publishes.',
      untrusted: 'It is signed with the key {key}, which this server does not publish.',
    },
    given: {
      trusted: 'It is signed with the key {key}, which you gave.',
      untrusted: 'It is signed with the key {key}, which is not the one that you gave.',
    },
  },
  signatureAlone: 'Since the record is inconsistent, that does not vouch for the events shown.',
  unsigned: 'The record has no good signature.',
  noReceipt: 'There is no receipt for this game at hand. The players’ browsers keep them.',
  matches: 'The first {version, number} events have not changed since the receipt was given.',
  saveReceipt: 'Download the receipt',
  deal: {
    matches:
      'The share that your browser sent as you joined was used, and nothing that it saw then has changed since.',
    'commitment-not-checked':
      'Your share was used. But this receipt does not show that the server had fixed its own before yours.',
    'not-dealt': 'The game was called off before the tiles were dealt.',
    'not-checked':
      'That takes a consistent record, and the receipt of the browser that you joined from. Old receipts do not say.',
  },
  alarm: {
    deal: 'Do not trust this game’s tiles.',
    advice: 'Download the receipt and tell a referee.',
    twoDevices:
      'If you also tried to join on another device, that may be why: open the game there. If it shows no warning and says that you joined from there, all is well.',
    unchecked:
      'The draws have not been checked yet, because the game’s record could not be fetched or read.',
  },
  result: {
    title: 'The result, by the record',
    place: 'Place',
    player: 'Player',
    score: 'Score',
    seat: 'Player {number, number}',
    left: '{name} (left)',
    awarded: 'A ruling awarded the game to {name}.',
    voided: 'A ruling voided the game, so its scores do not count.',
    calledOff: 'The game was called off or withdrawn, so its scores do not count.',
    unsettled: 'In this record the result is not worked out yet.',
    copy: 'There is another record of the same game, and only that one counts.',
    rated: 'The game is rated.',
    unrated: 'The game is not rated.',
  },
  files: {
    title: 'Verify a saved record',
    lead: 'Open a game’s record that you downloaded. The files are checked in your browser, and are not sent to the server.',
    record: 'The game’s record',
    recordHint: 'The file from “Signed record”, on the page of an ended game.',
    receipt: 'Receipt (if you have one)',
    receiptHint: 'Players can download it from the game’s “About” tab.',
    elsewhere: 'Is the record from another server?',
    key: 'That server’s public key',
    keyHint: 'Take the key from a source that you trust, not from the record.',
    badKey: 'A key has 64 characters: digits, and the letters a to f.',
    faults: {
      'too-large': '{file}: Files over {detail} MB are not opened here.',
      unreadable: '{file}: The file could not be read. Choose it again.',
      'not-json': '{file}: This is not a JSON file, or it is cut short. Download it again.',
      'not-a-record':
        '{file}: This is not a game’s record in a known format. The record and the receipt may be swapped.',
      'not-a-receipt':
        '{file}: This is not a receipt, or it is damaged. Missing or malformed fields: {detail}',
    },
  },
  how: {
    title: 'How does it work?',
    text: 'As the game is created, the server picks a secret number, the seed, and publishes its hash. Each player’s browser keeps that hash, and then sends a random number of its own. The order of the tiles follows from all these numbers. When the game is over the seed is revealed, and your browser checks that its number was used, and every draw.',
    limits:
      'If you joined last and the check holds, nobody could choose the tiles. If somebody joined after you, their check must hold too, and they must not be in league with the operator.',
  },
  limits: {
    title: 'What it does not prove',
    text: 'That nobody had help, that the operator did not look at the tiles, that times and names are true, that rulings were wise, or that no later ruling exists. Without a receipt, the key’s owner could have rewritten the whole record.',
    offline:
      'This page and the keys come from the same server. For an independent check, download the record and run <c>istaka verify</c>.',
  },
  problems: {
    'not-a-record': 'This is not an Istaka record in a known format.',
    'malformed-event': 'The event is malformed.',
    'out-of-order': 'Another event stands here: one was dropped, added or moved.',
    'wrong-hash': 'The event does not match its hash: it was changed.',
    'broken-link': 'The event does not follow from the one before.',
    'too-long': 'The record has over 200,000 events, which is more than is checked.',
    'missing-event': 'The signature covers this event, but it is missing.',
    'unsigned-event': 'The signature does not cover this event.',
    'bad-signature': 'The signature does not match the record and its key.',
    'unknown-rules': 'Checking this game takes a newer Istaka.',
    'unknown-schema': 'The event is from a newer version of Istaka.',
    'false-bot': 'The players who are listed as bots are not those in the bot’s seats.',
    'rated-bot': 'The game is rated, though the bot plays in it.',
    'seated-twice': 'One player has two seats.',
    'no-commitment': 'The server did not fix its share of the shuffle before the game.',
    'wrong-seed': 'The tiles were not shuffled as was promised at the start.',
    'not-over': 'The game has not ended, so its draws cannot be checked.',
    'wrong-commitment': 'The sealed part does not match its commitment: it was changed.',
    'time-reversed': 'The event is dated before the one that it follows.',
    'wrong-actor': 'The event was made by somebody who may not make it.',
    'illegal-action': 'The rules refuse this action.',
    'false-draw': 'The bag should have given other tiles.',
    'false-score': 'The play does not have this score, these words or this time.',
    'false-verdict': 'The challenge does not have this outcome.',
    'false-settlement': 'The result does not follow from the game and its rulings.',
    'unexpected-event': 'The rules lead to another event here.',
    'wrong-text': 'A dispute’s text has been changed.',
    'untrusted-key': 'The record was not signed with a trusted key.',
    'receipt-differs': 'The history differs from the one that the receipt was given for.',
    'record-older': 'The record is older than the receipt: later events are left out.',
    'receipt-other-game': 'The receipt is for another game.',
    'receipt-forged': 'The receipt does not carry a good signature.',
    'receipt-unknown-key': 'The receipt is signed with a key that the record does not know.',
    'entropy-replaced':
      'The tiles were shuffled with another share than your browser sent, so the server may have chosen them.',
    'seed-replaced':
      'The server changed its own share of the shuffle after you joined, so it may have chosen the tiles.',
    'opening-rewritten':
      'The game as it stood before you joined was changed afterwards, so the server may have chosen the tiles.',
  },
} satisfies Translation<typeof tr>;
