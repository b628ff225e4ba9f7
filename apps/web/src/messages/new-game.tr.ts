export default {
  title: 'Yeni oyun',
  lead: 'En çok üç rakip seçin. Herkes katılınca oyun başlar.',
  opponents: 'Rakipler',
  addPlayer: 'Oyuncu ekle',
  addBot: 'Botu ekle',
  remove: '{name}: oyundan çıkar',
  rated: 'Reytingli oyun',
  botIsUnrated: 'Botla oynanan oyunlar reytingi etkilemez.',
  rules: 'Kurallar',
  start: 'Oyunu başlat',
  invite: 'Davet gönder',
  chooseFirst: 'Önce bir rakip seçin.',
} as const;
