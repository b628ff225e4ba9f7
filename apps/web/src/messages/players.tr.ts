export default {
  leaderboard: 'Sıralama',
  nobodyRated: 'Henüz reytingli oyun oynanmadı.',
  rank: 'Sıra',
  player: 'Oyuncu',
  rating: 'Reyting',
  games: 'Oyun',
  ratedGames: 'Reytingli oyun',
  invite: 'Oyuna davet et',
  theirGames: 'Oyunları',
  noGames: 'Bu oyuncunun henüz oyunu yok.',
} as const;
