export default {
  play: 'Oyna',
  games: 'Oyunlar',
  leaderboard: 'Sıralama',
  tournaments: 'Turnuvalar',
  account: 'Hesabım',
  admin: 'Yönetim',
  disputes: 'Başvurular',
  judge: 'Kelime hakemi',
  sheets: 'Çizelgeler',
  lexicons: 'Sözlükler',
} as const;
