export default {
  title: 'Oyun incelemesi',
  toGame: 'Oyuna git',
  notYet: 'Süren bir oyun incelenmez. İnceleme, oyun bitince açılır.',
  about:
    'İnceleme her hamleyi, o ıstakayla yapılabilecek en iyi hamlelerle karşılaştırır ve torbada kimin şanslı olduğunu gösterir. Birkaç saniye sürer; sonra herkes okuyabilir.',
  ask: 'Oyunu incele',
  logIn: 'İnceleme istemek için giriş yapın',
  signUp: 'İnceleme istemek için hesap açın',
  waiting: 'Sırada ya da hesaplanıyor. Sayfadan ayrılabilirsiniz.',
  failed: 'İnceleme yapılamadı. Yeniden deneyin; yine olmazsa yöneticiye bildirin.',
  reasons: {
    'english-tiles':
      'Bu oyun İngilizce taşlarla oynanmış. Motor yalnızca Türkçe taşların değerini bilir.',
    'many-players': 'Motor yalnızca iki kişilik oyunları inceler.',
    'no-lexicon': 'Bu oyunun sözlüğü yok; hangi kelimelerin geçerli olduğu bilinmiyor.',
    'no-moves': 'Bu oyunda incelenecek hamle yok.',
    'unknown-racks':
      'Çizelgede, ıstakası tam bilinen ve taşları tutan tek bir hamle yok. Istaka bilinmeden başka ne oynanabileceği söylenemez.',
    'no-endgame':
      'Bu oyunda torbanın boş, ıstakaların da belli olduğu bir konum yok. Kesin çözüm yalnızca böyle bir konumda yapılabilir.',
    'position-in-play':
      'Bu çizelgedeki bir konum, şu anda süren çevrim içi bir oyunun tahtasıyla aynı. O oyun bitince yeniden deneyin.',
  },
  gaps: {
    'unknown-rack': 'Bu hamlenin ıstakası tam yazılmamış; hamle incelenemiyor.',
    'unknown-exchange': 'Hangi taşların değiştirildiği yazılmamış; hamle incelenemiyor.',
    'impossible-tiles':
      'Istakadaki ve tahtadaki taşlar takımı tutmuyor; hamle incelenemiyor. Oyunun denetimine bakın.',
    'illegal-placement': 'Taşlar, yazıldığı gibi tahtaya konamaz; hamle incelenemiyor.',
    'after-the-end': 'Oyunun kurallarına göre oyun bu hamleden önce bitmişti.',
  },
  turn: '{turn, number}. hamle · {name}',
  previous: 'Önceki hamle',
  next: 'Sonraki hamle',
  topMove: 'Değeri en yüksek hamle oynandı',
  ranked: '{rank, number}. sıradaki hamle · {lost} değer kaybı',
  unranked: 'İlk bin hamlede yok · {lost} değer kaybı',
  withdrawn: 'Oynanan kelime geçersizdi ve geri alındı; hamle pas sayılıyor.',
  allowed:
    'Bu kelime geri alındı, ama sözlüğe ya da hakem kararına göre geçerli; oynanmış gibi değerlendiriliyor.',
  unlisted: 'Bu hamlede sözlükte olmayan bir kelime var. Tahtada kaldığı için puanı sayılıyor.',
  emptyBag:
    'Torba boşken değer kaba bir ölçüdür ve özete katılmaz. Kesin yanıt için oyun sonunu çözdürün.',
  equity: 'Değer',
  player: 'Oyuncu',
  move: 'Hamle',
  rank: 'Sıra',
  lost: 'Kayıp',
  everyMove: 'Bütün hamleler',
  moves: {
    best: 'En iyi hamleler',
    score: 'Puan',
    played: 'oynanan',
    pass: 'Pas',
    exchange: 'Değiştir: {tiles}',
  },
  closer: {
    simulate: 'Kazanma şansını hesapla',
    solve: 'Oyun sonunu çöz',
    chances: 'Kazanma şansı',
    percent: 'Yüzde',
    simulated:
      'Her hamle, görülmeyen taşların {samples, number} dağılımında iki hamle ileriye oynandı. ± örnekleme hatasıdır; modelin kendi yanılgısını içermez. Oyuncular eşit güçte sayılır.',
    line: 'En iyi devam',
    guessedLine: 'Tahmini devam',
    value:
      'Konumun {name} için değeri, elde kalan taşlarla birlikte {value} puan. Süre cezaları ve itirazlar hesaba katılmaz.',
    guessedValue:
      'Konumun {name} için değeri, elde kalan taşlarla birlikte tahminen {value} puan. Süre cezaları ve itirazlar hesaba katılmaz.',
  },
  outcome: {
    fromHere: 'Buradan en iyi oyunla',
    afterPlayed: 'Oynanan hamleden sonra en iyi oyunla',
    wins: '{name} {points, number} farkla kazanır.',
    draw: 'oyun berabere biter.',
    certain: '{name} kesinlikle kazanır. Fark en az {least, number}, tahminen {points, number}.',
    open: 'kazanan kesin değil. Tahmine göre {name} {points, number} farkla önde bitirir.',
    'open-draw': 'kazanan kesin değil. Tahmin beraberlik.',
    proven: 'Kanıtlandı',
    unproven: 'Fark kanıtlanmadı',
    bounds: '{name} için farkın kesin alt sınırı: {lower}; üst sınırı: {upper}.',
    noBound: 'bulunamadı',
  },
  summary: {
    title: 'Oyuncular',
    measure: 'Ölçü',
    top: 'En iyi hamle',
    lost: 'Hamle başına kayıp',
    luck: 'Torba şansı',
    draws: 'Bilinen çekim',
    gaps: '{turns, number} hamleden {gaps, number} tanesi incelenemedi; nedeni her birinin yanında yazıyor.',
    equityHint:
      'Değer, hamlenin puanı ile elde kalan taşların sonraki hamlelere katkısının toplamıdır. Tahtayı açıp kapatmayı hesaba katmaz. Yuvarlak içindeki harf jokerdir.',
    luckHint:
      'Torba şansı, çekilen taşların verdiği en iyi hamlelerin, rastgele taşların vereceğinden kaç puan fazla ya da eksik olduğudur. Üç oyundan ikisinde ± ile verilen aralıkta kalır.',
  },
  bestPlay: {
    title: 'Oyun sonu',
    ask: 'En iyi oyunla kim kazanır?',
    position: 'Konum',
    before: '{turn, number}. hamleden önce',
    last: 'Son konum',
    hint: 'Bu kararın düzeltmeleri hesaba katılır; süre cezaları ve itirazlar katılmaz. Sonuç yalnızca bilgi içindir.',
    liveHint:
      'Oyun sürüyor. Yanıtı oyunculara söylemeyin; sorduğunuz, adınızla işlem günlüğüne yazılır. Bu kararın düzeltmeleri hesaba katılır.',
  },
  links: {
    title: 'İnceleme',
    evidence: 'Adil oyun: {name}',
    live: 'Bu oyun sürerken incelenmez. Adil oyun verileri yalnızca oyuncuların bitmiş oyunlarını kapsar.',
  },
} as const;
