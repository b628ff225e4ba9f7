export default {
  race: {
    hint: 'Ödül yarışı son turlar içindir: ödül şansı süren oyuncular, kendilerini yakalayabilecek olanlarla eşleşir. Gibson kuralı bu turlarda hep geçerlidir.',
  },
  clubmates: {
    avoid: 'Aynı kulüpten ya da okuldan olanları ayrı masalara oturt',
    avoidHint:
      'Bunun için kimse eski bir rakibiyle eşleştirilmez. Lig usulünde herkes yine birbiriyle oynar.',
    until: 'Ayrı oturacakları son tur',
    together: 'Masa {table, number}, aynı kulüpten ya da okuldan: {names}',
  },
  reasons: {
    'can-catch': '{one} {place, number}. sırada; {other} bu sırayı hâlâ alabilir.',
    'both-chasing': 'İkisi de ödüllerin dışında ve {place, number}. sıraya çıkabilir.',
    'last-round': 'Son tur: ödül için yarışanlar sıralamadaki komşularıyla oynar.',
    'nearest-contender':
      '{one} {place, number}. sırada. Onu yakalayabilecek rakip kalmadığı için ödül için yarışan başka biriyle oynuyor.',
    'odd-contender': '{one} ödül için yarışıyor, ama yarışanlar arasında ona uygun rakip kalmadı.',
    gibson: '{one} {place, number}. sırayı garantiledi; bu oyun hiçbir ödülü etkilemez.',
    'gibson-in-race':
      '{one} {place, number}. sırayı garantiledi. Yarışın dışında rakip kalmadığı için rakibi {other}.',
  },
  chances: {
    title: 'Oyuncuların şansları',
    method:
      'Kalan {roundsLeft, number} tur, her oyunda şanslar eşit sayılarak {runs, number} kez oynatıldı. İlk {prizes, number} sıra ödül alır.',
    player: 'Oyuncu',
    first: 'Birincilik',
    prize: 'Ödül',
    prospect: 'Durum',
    status: {
      gibsonized: '{place, number}. sırası kesin',
      contender: 'Yarışta; en iyi olasılıkla {place, number}. sıra',
      'long-shot': 'Şansı çok az',
      out: 'Ödül şansı kalmadı',
    },
  },
} as const;
