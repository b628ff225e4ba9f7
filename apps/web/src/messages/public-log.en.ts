import type { Translation } from '../i18n/locales.js';
import type tr from './public-log.tr.js';

export default {
  title: 'Public log',
  lead: 'All that results, standings and ratings rest on. Anyone can audit it.',
  firstVisit:
    'The log’s checkpoint is good. Your browser has kept it, and will warn you on a later visit if history has changed.',
  extended:
    'The log’s checkpoint is good. None of the {size, number} entries that your browser last saw has changed.',
  unsound: 'The log does not match its own checkpoint. The ratings here cannot be checked now.',
  save: 'Save the checkpoint',
  savePrinted: 'Save the printed checkpoint',
  saveEarlier: 'Save the old checkpoint',
  saveLater: 'Save the new checkpoint',
  dismiss: 'Forget the old checkpoint',
  faults: {
    fork: {
      title: 'This site has shown you two different histories.',
      text: 'The entries that your browser saw before are no longer the same. Save both checkpoints, and pass them to your federation or club.',
    },
    rolledBack: {
      title: 'Entries have been removed from the log.',
      text: 'The log is shorter than your browser saw it before. Save both checkpoints, and pass them to your federation or club.',
    },
    lostInRestore: {
      title: 'The site was restored from a backup, and some entries were lost.',
      text: 'The backup lacked the last entries that your browser saw. See whether your latest games are still there.',
    },
    otherLog: {
      title: 'This address now has another log.',
      text: 'The new log does not follow from the one that your browser saw before. Ask the site’s admin why.',
    },
    restored: {
      title: 'The site was restored from a backup.',
      text: 'A new log has begun. All the entries that your browser saw before were carried over unchanged.',
    },
    restoredUnchecked: {
      title: 'The site was restored from a backup.',
      text: 'A new log has begun. There are too many old entries for a browser to check that they were carried over unchanged. You can save the old checkpoint, and give it to istaka audit.',
    },
  },
  rating: {
    covered:
      'The games behind this rating are in the public log. Your browser has checked the last game and the log’s signature.',
    waiting: 'Not all the games behind this rating are in the public log yet.',
    checking: 'Looking for this rating’s last game in the public log…',
    failed: 'The public log cannot be reached now.',
    how: 'How it works',
  },
  code: {
    title: 'The public log’s checkpoint',
    text: 'The log had {size, number} entries when this was printed. Scan the code to see that none has changed since.',
  },
  printed: {
    extended:
      'The printed checkpoint is this log’s. None of its {size, number} entries has changed. Later corrections are added as new entries.',
    fork: 'The printed checkpoint is this site’s, but its entries have been changed. Keep the paper: it is proof.',
    rolledBack:
      'The log had {size, number} entries when this was printed, and now has fewer. Keep the paper: it is proof.',
    lostInRestore:
      'The site was restored from a backup, which lacked the last entries that the printed checkpoint covers.',
    restored:
      'The site was restored from a backup after this was printed. All its {size, number} entries were carried over unchanged.',
    restoredUnchecked:
      'The site was restored from a backup after this was printed. To check that day’s entries, save the printed checkpoint and give it to the command below.',
    otherLog: 'The printed checkpoint is another log’s.',
    notSigned: 'This link holds no checkpoint that this site has signed.',
  },
  about: {
    title: 'How it works',
    holds:
      'Every game, result, correction, pairing, merge of players, rating rule and official list is entered in this log. It holds no names: people appear only by their ids.',
    seal: 'The log is only ever added to. With each addition the site signs the whole of it, and that is a checkpoint. Whoever keeps an old checkpoint can tell whether history was changed.',
    limits:
      'The log does not prove that a result from a real board was written down correctly. It proves that what was written has not been changed in secret, and that the ratings follow from it.',
  },
  facts: {
    title: 'The log now',
    size: 'Entries',
    startedAt: 'Begun',
    origin: 'The log’s name',
    previous: 'The log before',
    key: 'Signing key',
    restored:
      'The site was restored from a backup, and this log began ({time}). It carries the {size, number} entries that the backup had of the log before. Any that came after the backup are lost.',
    backFilling: 'Games and tournaments from before the log are being entered now.',
  },
  audit: {
    title: 'Audit it yourself',
    text: 'Run in a folder where Istaka is installed, this command works every standing and rating out again from the log, and compares them with what the site shows. It needs no account.',
    since:
      'Give it a checkpoint that you kept as --since, and it also checks that history is unchanged.',
  },
} satisfies Translation<typeof tr>;
