import type { Translation } from '../i18n/locales.js';
import type tr from './system.tr.js';

export default {
  faults: {
    'database-away':
      'The database cannot be reached. Nothing can be read or stored until it is back.',
    'database-hangs': 'The database does not answer. If that lasts, restart Istaka.',
    'disk-stalls': 'Writes to the database do not finish. Its disk may have stalled.',
    'disk-full': 'The database’s disk is full, so nothing can be stored. Free some space.',
    'disk-nearly-full': 'The database’s disk is nearly full. Free some space.',
    'queues-away':
      'The queues do not answer. Play goes on; settlements, ratings and timeouts follow when they are back.',
    'jobs-late':
      'A job has waited too long, so games may be unsettled or unrated. See that the worker is running.',
    'log-late': 'New entries are not reaching the public log. See that the worker is running.',
    'jobs-failed':
      'A job has failed and is not being tried again. Its reason is listed under the queues.',
  },
  proof: {
    title: 'Proven backup',
    about:
      'On the server, <code>istaka prove-backup</code> restores a backup into a scratch database and compares it with this one.',
    provenAt: 'Last proven',
    writtenAt: 'That backup was written',
    never: 'No backup has been proven yet.',
  },
  queues: {
    title: 'Queues',
    oldest: 'Oldest waiting',
    name: 'Queue',
    waiting: 'Waiting',
    active: 'Running',
    delayed: 'Scheduled',
    failed: 'Failed',
  },
  failures: {
    title: 'Failed jobs',
    none: 'No job has failed.',
    about: 'Remove the cause, then try them again.',
    retry: 'Retry them all',
  },
  outbox: {
    title: 'Outbox',
    about:
      'Jobs that are stored but not yet in a queue. If they pile up, the worker is down or cannot reach the queues.',
    waiting: 'Waiting',
    oldest: 'Oldest',
  },
  projections: {
    title: 'Projections',
    about: 'Game lists, standings and ratings are derived from the event log.',
    games: 'Games in the log',
    outOfStep: 'Out of step with the log',
    unsettled: 'Awaiting settlement',
    ratings: 'Ratings',
    ratingsPending: 'Being worked out',
    ratingsCurrent: 'Up to date',
    needsRebuild: 'Some games are out of step with the log. Rebuild the projections.',
    rebuild: 'Rebuild',
    start: 'Start',
    rebuilding:
      'The projections are made again from the log, which does not change. Moves and results may have to wait meanwhile, so choose a quiet time.',
    counted: 'There are many games, so they are counted in the background. The last count:',
    progress: 'The rebuild has done {percent, number}% of the log.',
    lastStep: 'The whole log has been read. Ratings are being worked out again.',
    running: 'Rebuilding since',
    finished: 'The rebuild finished:',
  },
  storage: {
    title: 'Storage',
    database: 'Database',
    postgres: 'PostgreSQL',
    pglite: 'PGlite',
    backends: {
      redis: 'Redis',
      database: 'In the database',
    },
  },
} satisfies Translation<typeof tr>;
