export default {
  players: 'Oyuncular',
  review: 'Oyun incelemesi',
  record: 'İmzalı kayıt',
  noMovesYet: 'Bu oyun masada sürüyor; henüz hamle girilmedi.',
  scoreOnly: 'Bu oyunun yalnızca sonucu kaydedilmiş; hamleleri bilinmiyor.',
  disconnected: 'Bağlantı koptu. Yeniden bağlanılıyor…',
  lastRound: 'Son tur: torba boşaldı, herkesin bir hamlesi kaldı.',
  won: '{names} kazandı.',
  tied: '{names} berabere kaldı.',
  settling: 'Oyun bitti, sonuç hesaplanıyor…',
  stopped: {
    referee: 'Hakem saati durdurdu.',
    restore: 'Oyun yedekten geri yüklendi; bir hakem saati başlatana kadar bekliyor.',
  },
  ending: {
    'last-round': 'Son tur oynandı.',
    'went-out': 'Bir oyuncu taşlarını bitirdi.',
    stalemate: 'Oyun tıkandı.',
    'one-left': 'Oyunda tek oyuncu kaldı.',
    awarded: 'Hakem kararıyla.',
    declared: 'Sonuç masadan bildirildi.',
  },
  changedBy: {
    ruling: 'Sonuç hakem kararıyla değişti.',
    amendment: 'Sonucu bir görevli düzeltti.',
  },
  copy: {
    about:
      'Bu oyunun aynı oyuncular ve aynı günle başka bir kaydı daha var. Yalnızca o kayıt sayılıyor.',
    original: 'Sayılan kaydı aç',
    separate: 'Bu ayrı bir oyun; sayılsın',
  },
  void: {
    declined: 'Davet reddedildi.',
    cancelled: 'Oyun başlamadan iptal edildi.',
    lapsed: 'Davetin süresi doldu.',
    ruling: 'Oyun hakem kararıyla iptal edildi.',
    withdrawn: 'Bu sonuç geri çekildi.',
  },
  seat: {
    ready: 'Hazır',
    awaited: 'Bekleniyor',
    left: 'Ayrıldı',
    place: '{place, number}. sıra',
    tiles: '{count, number} taş',
  },
  tabs: {
    label: 'Oyunun ayrıntıları',
    moves: 'Hamleler',
    unseen: 'Taşlar',
    best: 'En iyiler',
    about: 'Bilgi',
  },
  facts: {
    date: 'Tarih',
    lexicon: 'Sözlük sürümü',
  },
  deal: {
    kept: 'Taşların karıştırılmasına tarayıcınız da katıldı. Oyun bitince taş çekimini kendiliğinden doğrular.',
    unknown:
      'Oyuna bu tarayıcıdan katılmadınız. Başka bir yerden de katılmadıysanız hakeme başvurun.',
  },
  invitation: {
    invited: 'Bu oyuna davet edildiniz',
    waiting: 'Oyuncular bekleniyor',
    lapses: 'Son katılım: <time></time>',
    link: 'Oyunun bağlantısı',
    join: 'Katıl',
    decline: 'Reddet',
    cancel: 'Oyunu iptal et',
    logIn: 'Davetliyseniz giriş yapın',
  },
} as const;
