import type { OpenDispute, RulingRequest } from '@istaka/contracts';

/** Made-up disputes, in the site's default language. The last is left in the referee's queue. */
export const DEMO_DISPUTES: readonly { filing: OpenDispute; ruling?: RulingRequest }[] = [
  {
    filing: {
      kind: 'word',
      word: 'KİTAPLAR',
      reason: 'Örnek başvuru: bu kelime neden kabul edilmiyor?',
    },
    ruling: {
      decision: 'rejected',
      reason: 'Örnek karar: yalnızca madde başları oynanır, çekimli biçimler oynanmaz.',
      remedies: [],
    },
  },
  {
    filing: { kind: 'word', word: 'ANKARA', reason: 'Örnek başvuru: kelime sözlükte geçiyor.' },
    ruling: { decision: 'rejected', reason: 'Örnek karar: özel adlar oynanmaz.', remedies: [] },
  },
  { filing: { kind: 'score', turn: 3, reason: 'Örnek başvuru: üçüncü hamle yeniden sayılsın.' } },
];
