import type { OfficialAction } from '@istaka/contracts';
import type { OfficialLeaf } from '@istaka/record';
import { Any } from 'typeorm';
import type { BackFill } from '../../public-log/index.js';
import { OfficialsLogEntity } from './officials-log.entity.js';

/** The public log is for ever. So it says what an official did, but not whose private affair it was. */
const SHOWS_SUBJECT: Readonly<Record<OfficialAction, boolean>> = {
  'saw-live-racks': true,
  'set-roles': true,
  ruled: true,
  'ruled-on-appeal': true,
  'stopped-clock': true,
  'resumed-clock': true,
  'cancelled-game': true,
  'recorded-game': true,
  'amended-result': true,
  'uploaded-game': true,
  'uploaded-lexicon': true,
  'chose-lexicon': true,
  'rotated-key': true,
  'restored-admin': true,
  'added-player': true,
  'kept-players-apart': true,
  'imported-results': true,
  'withdrew-import': true,
  'moved-game': true,
  'moved-imported-games': true,
  'moved-tournament-games': true,
  'set-game-apart': true,
  'disqualified-entrant': true,
  'undid-disqualification': true,
  'merged-players': true,
  'undid-merge': true,
  'set-rating-policy': true,
  'gave-initial-rating': true,
  'took-back-initial-rating': true,
  'gave-entrants-initial-ratings': true,
  'chose-tournament-pool': true,
  'chose-import-pool': true,
  'set-titles': true,
  'changed-site': false,
  'suspended-account': false,
  'restored-account': false,
  'reset-password': false,
  'refused-claim': false,
  'renamed-player': false,
  'changed-player': false,
  'erased-player': false,
  'erased-dispute': false,
  'retried-jobs': false,
  'started-rebuild': false,
  'published-list': true,
  'downloaded-backup': false,
  'chose-backup-folder': false,
  'allowed-guests': false,
  'stopped-guests': false,
};

export function officialLeafOf(
  entry: Pick<OfficialsLogEntity, 'time' | 'officialId' | 'action' | 'subject'>,
): OfficialLeaf {
  const { time, officialId: actor, action, subject } = entry;
  const id = SHOWS_SUBJECT[action] ? subject : null;
  return { kind: 'official', time: time.toISOString(), actor, action, id };
}

export const EARLIER_ACTIONS: BackFill = {
  source: 'official',
  async leavesOf(manager, stored) {
    const entries = await manager.find(OfficialsLogEntity, {
      where: { id: Any(stored.map(({ id }) => id)) },
      order: { id: 'ASC' },
    });
    return entries.map(officialLeafOf);
  },
};
