export default {
  play: 'Oyna',
  games: 'Oyunlar',
  leaderboard: 'Sıralama',
  tournaments: 'Turnuvalar',
  howToPlay: 'Nasıl oynanır',
  account: 'Hesabım',
  admin: 'Yönetim',
  disputes: 'Hakem kararları',
  judge: 'Kelime hakemi',
  sheets: 'Çizelgeler',
  lexicons: 'Sözlükler',
} as const;
