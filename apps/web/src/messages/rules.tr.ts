export default {
  more: 'Diğer ayarlar',
  botLevel: {
    label: 'Botun seviyesi',
    names: {
      beginner: 'Acemi',
      greedy: 'Orta',
      strong: 'Usta',
    },
    hints: {
      beginner: 'Yalnızca kısa ve yaygın kelimeleri bilir.',
      greedy: 'Bütün kelimeleri bilir, hep en yüksek puanlı hamleyi oynar.',
      strong: 'Istakasında kalan taşları da tartar, oyun sonunu hesaplar.',
    },
  },
  preset: {
    label: 'Hazır ayarlar',
    names: {
      classic: 'Klasik',
      tournament: 'Turnuva',
    },
    hints: {
      classic: 'Kutudaki kurallar. Saat yok; sözlükte olmayan kelime kabul edilmez.',
      tournament: 'Kişi başı 25 dakika. İtiraz edilmeyen kelime tahtada kalır.',
    },
  },
  ending: {
    label: 'Oyunun bitişi',
    names: {
      'last-round': 'Son tur',
      'first-out': 'İlk bitiren',
    },
    hints: {
      'last-round': 'Torba boşalınca herkes birer hamle daha yapar.',
      'first-out': 'Torba boşaldıktan sonra biri taşlarını bitirene kadar oynanır.',
    },
  },
  challenge: {
    label: 'İtiraz',
    names: {
      void: 'Yok',
      single: 'Cezasız',
      double: 'Sıra kaybı',
      'five-point': '5 puan',
      'ten-point': '10 puan',
    },
    hints: {
      void: 'Sözlükte olmayan kelime cezasız geri çevrilir.',
      single: 'Haksız itirazın cezası yoktur.',
      double: 'Haksız itiraz eden sırasını kaybeder.',
      'five-point': 'Haksız itiraz, kelimeyi yazana 5 puan kazandırır.',
      'ten-point': 'Haksız itiraz, kelimeyi yazana 10 puan kazandırır.',
    },
  },
  clock: {
    label: 'Saat',
    use: 'Saatle oyna',
    none: 'Yok',
    hint: 'Uzatmada başlayan her dakika 10 puan götürür; uzatması biten hükmen kaybeder.',
    noneHint: 'Saat yoksa, yedi gün hamle yapmayan hükmen kaybeder.',
    minutes: 'Kişi başı süre (dakika)',
    overtime: 'Uzatma (dakika)',
    summary: '{minutes, number} dakika + {overtimeMinutes, number} dakika uzatma',
  },
  starter: {
    label: 'Başlayan',
    draw: 'Taş çekerek belirlenir',
  },
  exchangeMinimum: {
    label: 'Değişim için torbada en az',
    short: 'Taş değişimi',
    summary: 'Torbada en az {count, number} taş varken',
  },
  stalemate: {
    label: 'Tıkanan oyun',
    names: {
      'two-passes': 'Herkes üst üste iki kez pas geçince biter',
      'three-scoreless': 'Üç tur puan alınmayınca biter',
    },
  },
  outBonus: {
    label: 'Elde kalan taşlar',
    names: {
      transfer: 'Sahibinden düşülür, bitirene eklenir',
      double: 'İki katı bitirene eklenir',
    },
  },
  joinMinutes: 'Davetin süresi (dakika)',
  disputeHours: {
    label: 'Hakeme başvuru süresi (saat)',
    short: 'Hakeme başvuru',
    summary: 'Bitişten sonra {hours, number} saat içinde',
  },
} as const;
