export default {
  title: 'Oyunlar',
  new: 'Oyun kur',
  none: 'Henüz oyun yok.',
  noneMatch: 'Bu ölçütlere uyan oyun yok.',
  rated: 'Reytingli',
  unrated: 'Reytingsiz',
  copy: 'Kopya',
  status: {
    waiting: 'Oyuncu bekliyor',
    playing: 'Oynanıyor',
    ended: 'Hesaplanıyor',
    settled: 'Bitti',
    void: 'İptal',
  },
  kind: {
    online: 'Çevrim içi',
    recorded: 'Masada oynanan',
    'score-only': 'Yalnızca sonuç',
  },
  filters: {
    any: 'Tümü',
    player: 'Oyuncu',
    status: 'Durum',
    kind: 'Tür',
    rating: 'Reyting',
    clearPlayer: '{name}: filtreyi kaldır',
  },
} as const;
