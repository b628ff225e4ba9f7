export default {
  line: '{line, number}. satır:',
  reasons: {
    'not-a-game': 'Bu bir GCG oyun dosyası değil.',
    'unreadable-line': 'Satır okunamadı.',
    'unreadable-move': 'Hamle okunamadı.',
    'unreadable-number': 'Puan ya da toplam bir sayı değil.',
    'unknown-letter': 'Taş takımında olmayan bir harf var.',
    'unknown-player': 'Hamle, dosyada tanıtılmamış bir oyuncuya ait.',
    'bad-player': 'Oyuncu satırı hatalı.',
    'unsupported-board': 'Oyun standart tahtada oynanmamış.',
    'too-many-moves': 'Bir oyunda en çok 1.000 hamle olabilir.',
    'too-many-words': 'Bir listede en çok 2.000.000, JSON ise 500.000 madde olabilir.',
    'not-text':
      'Bu bir metin dosyası değil. Listeyi, her satırda bir kelime olacak biçimde UTF-8 metin olarak kaydedin.',
    'bad-json': 'JSON bozuk ya da yarım kalmış.',
    'not-an-index': 'Bu JSON ne TDK dizini ne de bir kelime dizisi.',
    'web-page': 'Bu bir web sayfası. Listenin kendisini JSON ya da düz metin olarak kaydedin.',
    'several-columns':
      'Bir satırda birden çok kelime var; hangilerinin alınacağı belli değil. Her satıra bir kelime yazın ya da kelime sütununa “kelime” başlığını koyun.',
    'garbled-letters': 'Türkçe harfler bozulmuş. Özgün listeyi UTF-8 olarak yeniden kaydedin.',
    'wrong-casing': 'Büyük-küçük harf dönüşümünde I ile İ karışmış. Özgün listeyi yükleyin.',
    'no-words': 'Dosyada oynanabilecek kelime yok.',
  },
  warnings: {
    'text-ignored': 'Anlaşılamayan metin atlandı.',
    'player-assumed': 'Oyuncu tanıtılmamış; hamlelerden çıkarıldı.',
    'unknown-tile-set': 'Dosyanın belirttiği taş takımı tanınmıyor.',
    'unknown-encoding': 'Dosyanın belirttiği karakter kodlaması tanınmıyor.',
    'rack-letter-dropped': 'Istakada takımda olmayan bir harf vardı; atlandı.',
    'no-score': 'Hamlenin puanı yazılmamış.',
  },
} as const;
