export default {
  seating: {
    tables: 'Masalar',
    unreadable: 'Her satırda 2, 3 ya da 4 katılımcı numarası olmalı.',
    numbersOnly: 'Yalnızca katılımcı numaralarını yazın.',
    save: 'Kaydet',
  },
  pairing: {
    allPaired: 'Eşleştirilecek tur kalmadı.',
    toFinish: 'Bitişe geç',
    present: '{all, number} katılımcıdan yoklaması alınan {present, number} kişi eşleştirilir.',
    blocked:
      '{round, number}. turda sonucu beklenen masalar: {tables}. Beklemek istemezseniz önceki bir sıralamadan eşleştirin.',
    system: 'Eşleştirme sistemi',
    basis: 'Esas alınacak sıralama',
    seeding: 'Başlangıç reytingleri',
    after: '{round, number}. tur sonu',
    latest: 'Şu ana kadarki bütün sonuçlar',
    pair: 'Eşleştir',
    pairAgain: 'Yeniden eşleştir',
  },
  draft: {
    title: '{round, number}. turun taslağı',
    tables: 'Taslaktaki masalar',
    inOrder: 'Oyuncular (ilk yazılan başlar)',
    discard: 'Taslağı sil',
    edit: 'Elle düzenle',
    editHint:
      'Her satıra bir masanın katılımcı numaraları, başlayan önce. Gelen herkes bir kez yer almalı.',
    publish: 'Yayımla',
    publishStale: 'Yine de yayımla',
    stale:
      'Bu taslak eskidi: dayandığı sonuçlar, katılımcılar, kulüpler ya da ayarlar değişti. Yeniden eşleştirin.',
    gibson: '{name} artık yakalanamıyor (Gibson kuralı); ödül yarışının dışında eşleştirildi.',
    warnings: {
      rematch: 'Yeniden karşılaşıyorlar: {names} (önceki tur: {rounds})',
      'repeated-bye': 'Yeniden bay geçiyor: {names} (önceki tur: {rounds})',
    },
    swapHint: 'İki oyuncunun yerini değiştirmek için sırayla adlarına basın.',
    noTables: 'Henüz masa yok. “Elle düzenle” ile oyuncuları yerleştirin.',
  },
} as const;
