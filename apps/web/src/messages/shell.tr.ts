export default {
  description: 'Türkçe Scrabble oyunları, reytingleri ve turnuvaları; her hamlesi doğrulanabilir.',
  skip: 'İçeriğe geç',
  menu: 'Menü',
  home: 'Ana sayfaya dön',
  logIn: 'Giriş yap',
  logOut: 'Çıkış yap',
  account: 'Hesap: {name}',
  myPage: 'Sayfam',
  myGames: 'Oyunlarım',
  preferences: 'Dil ve görünüm',
  language: 'Dil',
  theme: 'Görünüm',
  themes: { system: 'Otomatik', light: 'Açık', dark: 'Koyu' },
  notFound: {
    title: 'Sayfa bulunamadı',
    text: 'Bu adreste bir şey yok. Bağlantı eksik kopyalanmış olabilir.',
  },
  error: {
    title: 'Sayfa açılamadı',
    text: 'Sunucuda bir sorun çıktı ya da bağlantı koptu. Birazdan yeniden deneyin.',
  },
} as const;
