import type { Translation } from '../i18n/locales.js';
import type tr from './admin.tr.js';

export default {
  back: 'Back to administration',
  noOffice:
    'This account holds no office. An admin can give you a role, and a director can name you for their tournament.',
  sections: {
    tournaments: {
      title: 'Tournaments',
      about: 'Create or import a tournament, pair it and enter its results.',
    },
    results: {
      title: 'Club result',
      about: 'Enter the result of a game outside any tournament.',
    },
    disputes: {
      title: 'Disputes',
      about: 'The queue of disputes that await a ruling.',
    },
    sheets: {
      title: 'Enter a game',
      about: 'Enter a game from a real board, move by move.',
    },
    upload: {
      title: 'Upload games',
      about: 'Upload game files and have them audited.',
    },
    players: {
      title: 'Merge players',
      about: 'Merge two records of one person, or link a record to its account.',
    },
    lexicons: {
      title: 'Lexicons',
      about: 'Word lists and their versions.',
    },
    accounts: {
      title: 'Accounts',
      about: 'Find accounts, and appoint referees, directors and admins.',
    },
    backups: {
      title: 'Backups',
      about: 'A backup is written after each round, and whenever you ask.',
    },
    log: {
      title: 'Officials’ log',
      about: 'Which official did what, and when.',
    },
    keys: {
      title: 'Signing keys',
      about: 'The signatures of game records are checked with these keys.',
    },
  },
  mine: {
    title: 'My tournaments',
    none: 'You are on no tournament’s staff.',
    manage: 'Manage',
    judge: 'Word judge',
    dispute: 'Open dispute {number, number}',
  },
  accounts: {
    search: 'Search accounts',
    none: 'No account matches this search.',
    edit: 'Roles',
    rolesOf: 'Roles: {name}',
    save: 'Save roles',
    roles: {
      referee: 'Referee',
      director: 'Director',
      admin: 'Admin',
    },
    powers: {
      referee: 'Rules on disputes, and enters and audits games.',
      director: 'Creates tournaments, runs their own, and merges players.',
      admin: 'Can do everything, including roles, appeals, backups and keys.',
    },
  },
  merges: {
    leaving: 'Record to merge (no account)',
    remaining: 'Player who remains',
    effect:
      'The first record’s games pass to the player who remains, and ratings are worked out again. You can undo it later.',
    merge: 'Merge',
    link: 'Link to the account',
    hasAccount: 'Has an account',
    list: 'Merges',
    none: 'No players are merged.',
    undo: 'Undo',
    undoTitle: 'Undo the merge',
    undoing: '{name} and {other} become separate players again, and ratings are worked out again.',
  },
  backups: {
    last: 'Last backup',
    never: 'No backup has been written yet.',
    nowhere: 'No backup was written: no folder is chosen.',
    written: 'Written',
    failed: 'The backup failed',
    lastFailed: 'The last backup failed. See why.',
    check: 'Check that the drive is plugged in and not full. The system said:',
    write: 'Back up now',
    download: 'Download a backup',
    secret:
      'A backup holds the signing key and the hidden tiles of live games, so keep it safe. To restore it:',
    folders: 'Folders',
    own: 'This installation’s own folder:',
    noOwn: 'This installation has no backup folder of its own.',
    second: 'Second folder',
    secondHint:
      'The full path of a folder on the server, such as a USB stick. Leave it empty for none.',
    save: 'Save the folder',
    saved: 'Saved.',
  },
  log: {
    none: 'No official has done anything yet.',
    open: {
      games: 'Open the game',
      players: 'Open the player',
      disputes: 'Open the dispute',
    },
    actions: {
      'saw-live-racks': 'saw the racks of a live game.',
      'set-roles': 'changed an account’s roles.',
      ruled: 'ruled on a dispute.',
      'ruled-on-appeal': 'ruled on an appeal.',
      'stopped-clock': 'stopped a game’s clock.',
      'resumed-clock': 'restarted a game’s clock.',
      'cancelled-game': 'cancelled a game.',
      'recorded-game': 'entered a game.',
      'amended-result': 'amended a result.',
      'uploaded-game': 'uploaded a game file.',
      'uploaded-lexicon': 'uploaded a lexicon.',
      'chose-lexicon': 'changed the current lexicon.',
      'rotated-key': 'rotated the signing key.',
      'suspended-account': 'suspended an account.',
      'restored-account': 'lifted a suspension.',
      'reset-password': 'made a password reset link.',
      'refused-claim': 'refused a claim to a record.',
      'erased-player': 'erased the name and texts of a person.',
      'erased-dispute': 'erased the texts of a dispute.',
      'imported-results': 'imported past results.',
      'withdrew-import': 'withdrew an import.',
      'retried-jobs': 'retried the failed jobs.',
      'started-rebuild': 'started a rebuild of the read models.',
      'merged-players': 'merged two players.',
      'undid-merge': 'undid a merge.',
      'downloaded-backup': 'downloaded a backup.',
      'chose-backup-folder': 'changed the second backup folder.',
    },
  },
  keys: {
    list: 'Public keys',
    none: 'There is no key yet.',
    current: 'In use',
    retired: 'Retired',
    id: 'Id',
    publicKey: 'Public key',
    rotate: 'Rotate the key',
    confirm: 'Rotate',
    rotating:
      'New signatures are made with a new key. The old one stays listed, so what it signed still verifies. This cannot be undone.',
  },
} satisfies Translation<typeof tr>;
