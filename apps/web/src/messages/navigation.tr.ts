export default {
  play: 'Oyna',
  games: 'Oyunlar',
  leaderboard: 'Sıralama',
} as const;
