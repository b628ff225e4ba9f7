export default {
  title: 'Adil oyun verileri',
  refereesOnly:
    'Bu sayfa yalnızca hakemlere açıktır. Bir turnuvanın hakemi yalnızca o turnuvanın oyunlarına bakabilir; kimse kendi verilerine ya da oynadığı oyuna bakamaz.',
  notYet: 'Süren bir oyunun verileri kimseye gösterilmez.',
  noVerdict:
    'Bunlar veridir, hüküm değildir. Dürüst bir oyuncu da olağan aralığın dışına çıkabilir; hele reytingi gerçek gücünün gerisindeyse. Aralığın içinde kalmak da kimseyi aklamaz. Yalnızca bu sayılara dayanarak karar vermeyin.',
  over: 'Kapsam',
  scopes: {
    game: 'Bu oyun',
    tournament: 'Turnuva',
    period: 'Dönem',
  },
  from: 'İlk gün',
  to: 'Son gün',
  show: 'Bu dönemi göster',
  unmeasured:
    'Oyuncunun ve benzer reytinglilerin oyunlarından {count, number} tanesi henüz ölçülmedi.',
  ask: 'Oyunları ölç',
  noGames:
    'Bu kapsamda oyuncunun hamleleri kayıtlı, bitmiş bir oyunu yok. Sizin oynadığınız oyunlar sayılmaz.',
  leftOut:
    '{count, number} oyun ölçülemedi. Ölçüm için iki oyuncu, Türkçe taşlar ve on ıstakadan en az dokuzunun yazılmış olması gerekir.',
  basis:
    '{games, number} oyun, {peers, number} benzer oyuncuyla karşılaştırılıyor. Benzer oyuncuların reytingi {rating} ± {range, number} aralığında.',
  truncated: 'Yalnızca son {count, number} oyun sayıldı.',
  unrated: 'Oyuncunun reytingli oyunu yok; reytingi gücünü göstermeyebilir.',
  fewGames:
    'Oyun sayısı çok az. En az {count, number} oyun olmadan hiçbir sayı olağan ya da olağan dışı diye işaretlenmez.',
  fewPeers:
    'Benzer oyuncu çok az. Hamleleri kayıtlı en az {count, number} benzer oyuncu olmadan hiçbir sayı işaretlenmez.',
  player: 'Oyuncu',
  peers: 'Benzer oyuncular',
  interval: '(güven aralığı {low} – {high})',
  range: '(olağan aralık {low} – {high})',
  standings: {
    below: 'Olağanın altında',
    within: 'Olağan',
    above: 'Olağanın üstünde',
  },
  measures: {
    topPlays: {
      title: 'Zor konumda en iyi hamleyi bulma',
      hint: '{count, number} zor konum. En iyi hamle, kısa ve yaygın kelimelerle yapılabilecek her hamleden en az 15 puan değerliyse konum zor sayılır.',
    },
    equityLost: {
      title: 'Hamle başına değer kaybı',
      hint: 'Torbada taş varken yapılan {count, number} hamle. Sayı küçüldükçe oyun motora yaklaşır.',
    },
    rareWords: {
      title: 'Az bilinen kelimeler',
      hint: '{count, number} kelime. Yazım sözlüğünde hemen hiç ek almayan kelimeler az bilinen sayılır; bu kaba bir ölçüdür.',
    },
    seconds: {
      title: 'Hamle başına saniye',
      hint: '{count, number} hamle. Yalnızca saatli çevrim içi oyunlarda bilinir ve oyunun süresine bağlıdır.',
    },
    blanks: {
      title: 'Çekilen jokerin beklenene oranı',
      hint: '{count, number} joker çekildi; beklenen {expected}. Çevrim içi oyunlarda taşları sunucu çeker.',
    },
  },
  reading:
    'Oyuncunun aralığı yüzde 95 güven aralığıdır. Olağan aralık, benzer oyuncuların yüzde 99’unun bu kadar hamlede kalacağı yerdir. Çok sayıda oyuncuya ya da döneme bakarsanız, aralığın dışında kalan birini salt rastlantıyla da bulursunuz.',
  tested:
    'Bilgisayar oyuncularıyla yapılan denemede dürüst oyuncuların yüzde birinden azı kelime bulucu kullanmış gibi göründü; insanlarda bu oran daha yüksek olabilir. Her hamlede yardım alanı fark etmek on ile yirmi oyun ister. Ara sıra alınan yardım çoğunlukla görülmez.',
} as const;
