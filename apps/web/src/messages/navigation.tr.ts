export default {
  play: 'Oyna',
  games: 'Oyunlar',
  leaderboard: 'Sıralama',
  disputes: 'Başvurular',
  judge: 'Kelime hakemi',
  sheets: 'Çizelgeler',
  lexicons: 'Sözlükler',
} as const;
