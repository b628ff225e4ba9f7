export default {
  rating: 'Reyting',
  rank: 'Sıralamada {rank, number}.',
  games: '{count, number} oyun',
  unrated: 'Henüz reytingli oyunu yok',
  finished: 'Sonuçlar',
  cancelled: 'İptal edildi',
  round: 'Puan durumu · {round, number}. tur',
  record: '{wins, number, ::.##}–{losses, number, ::.##}',
  entrants: '{count, number} katılımcı',
} as const;
