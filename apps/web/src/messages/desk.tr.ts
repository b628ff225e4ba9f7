import entrants from './desk-entrants.tr.js';
import finish from './desk-finish.tr.js';
import pairing from './desk-pairing.tr.js';
import results from './desk-results.tr.js';
import settings from './desk-settings.tr.js';

export default {
  title: 'Turnuva masası',
  status: 'Durum',
  notYours: 'Bu turnuvayı yalnızca direktörü ve yardımcıları yönetebilir.',
  approximateLexicon: {
    text: 'Bu reytingli turnuva varsayılan kelime listesini kullanıyor. O liste TDK’nin maddelerinin yalnızca %77’sini içerir; bazı doğru kelimelere “geçersiz” der.',
    remedy:
      'İlk turu yayımlamadan önce <link>TDK’nin dizinini yükleyin</link> ve Ayarlar sekmesinde seçin.',
  },
  directorsOnly: 'Turnuvayı yalnızca direktörler açabilir.',
  links: {
    standings: 'Puan durumu',
    projector: 'Projeksiyon',
    judge: 'Kelime hakemi',
  },
  tabs: {
    entrants: 'Katılımcılar',
    pairing: 'Eşleştirme',
    results: 'Sonuçlar',
    prizes: 'Ödüller',
    finish: 'Bitiş',
    settings: 'Ayarlar',
  },
  refusal: {
    atTable: 'O masada oturanlar: {names}',
    about: 'İlgili: {names}',
    tables: '{round, number}. tur, masa: {tables}',
  },
  list: {
    title: 'Turnuvalarım',
    none: 'Henüz görevli olduğunuz bir turnuva yok.',
    new: 'Yeni turnuva',
    create: 'Turnuvayı oluştur',
  },
  ...entrants,
  ...pairing,
  ...results,
  ...finish,
  ...settings,
} as const;
