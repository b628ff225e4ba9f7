export default {
  refused: 'Dosya okunamadı; hiçbir şey kaydedilmedi.',
  warnings: 'Uyarılar',
  line: 'Satır {line, number}:',
  lineOfFile: '{file}, satır {line, number}:',
  similarToKnown: '{player}, kayıtlı oyuncu {other} #{number} ile aynı kişi olabilir.',
  columns: {
    name: 'ad',
    surname: 'soyad',
    club: 'kulüp',
    city: 'şehir',
    birthYear: 'doğum yılı',
    licence: 'lisans',
    rating: 'reyting',
    division: 'grup',
    date: 'tarih',
    event: 'turnuva',
    round: 'tur',
    table: 'masa',
    player: 'oyuncu',
    score: 'puan',
    place: 'sıra',
  },
  codes: {
    'empty-file': 'Dosyada oyuncu ya da sonuç yok.',
    'not-text': 'Bu bir metin ya da .xlsx dosyası değil.',
    'too-large': 'Dosya {limit} MB sınırını aşıyor.',
    'too-many-players': 'Bir grupta en çok {limit} oyuncu olabilir.',
    'too-many-rounds': 'Bir grupta en çok {limit} tur olabilir.',
    'too-many-results':
      'Oyuncu sayısı ile tur sayısının çarpımı {limit} sınırını aşıyor; dosyayı bölün.',
    'unreadable-row': 'Oyuncu satırı okunamadı: “{value}”',
    'no-header-line': 'Dosya *M, tarih ve turnuva adıyla başlamıyor.',
    'no-end-line': 'END OF FILE satırı yok; dosya yarım kalmış olabilir.',
    'placeholder-scores': '*N başlığı: puanlar temsilî, averajlar anlamsız.',
    'bye-as-player': '“{player}” oyuncu gibi yazılmış bir bay; oyunları bay sayılır.',
    'short-row': '{player}: satırda {expected} yerine {count} tur var.',
    'unknown-opponent': '{round}. tur, {player}: {value} numaralı rakip yok; oyun alınmadı.',
    'pairings-disagree':
      '{round}. tur: {player} için rakip {other} yazıyor, ama satır {otherLine} bunu tutmuyor; oyun alınmadı.',
    'flag-overrules-score':
      '{round}. tur, {player} – {other}: galibiyet işaretleri puanlarla çelişiyor; işaretlere uyuldu.',
    'flag-contradicts-score':
      '{round}. tur, {player} – {other}: galibiyet işaretleri tutarsız; puanlara uyuldu.',
    'negative-score': '{round}. tur, {player}: puan eksi ({value}); olduğu gibi alındı.',
    'zero-score':
      '{round}. tur, {player} – {other}: puanlardan biri 0; oynanmış sayıldı, ama hükmen ya da eksik olabilir.',
    'missing-result': '{round}. tur, {player}: puan ya da rakip eksik; tur sayılmadı.',
    'missing-values': '{column}: {count} satırda değer eksik (00).',
    'closed-up-rows':
      'İki oyuncunun satırında farklı sırada duran oyun sayısı: {count}. Oynanmayan turlar atlanmış görünüyor; oyunlar rakibe ve sıraya göre eşlendi, tur numaraları turnuvadakinden farklı olabilir.',
    'perhaps-latin-1':
      'Dosya Latin-1 ise “{player}” adının doğrusu “{other}”. Öyleyse “Dosyayı Latin-1 olarak oku” kutusunu işaretleyin.',
    'broken-zip': 'Zip dosyası bozuk ya da parolalı; yeniden oluşturun.',
    'too-many-files': 'Zip içinde en çok {limit} dosya olabilir.',
    'no-tsh-event':
      'Bu bir .xlsx dosyası ya da bir turnuvanın .t dosyalarını içeren bir zip değil.',
    'several-events':
      'Zip içinde birden çok turnuva var ({value}, {other}); her birini ayrı sıkıştırın.',
    'no-divisions': '“division a a.t” gibi bir grup satırı yok.',
    'too-many-divisions': 'Bir turnuvada en çok {limit} grup olabilir.',
    'repeated-division': '“{value}” önceki bir grubun adını ya da dosyasını yineliyor.',
    'file-missing': 'Grubun dosyası zip içinde yok: {value}',
    'file-not-read': '{value} turnuvanın gruplarından biri değil; okunmadı.',
    'unknown-encoding':
      '{value} kodlaması okunamıyor; .t dosyalarını UTF-8 olarak kaydedip tfile_encoding değerini utf8 yapın.',
    'cap-not-applied': '{column} uygulanmadı; averajlar sınırsız sayıldı.',
    'rows-disagree':
      '{column}, {otherLine}. satırdakiyle uyuşmuyor. Turnuvanın kuralları ile bir oyuncunun kulübü, reytingi ve seribaşı sırası her satırda aynı olmalı.',
    'match-before-playoff':
      '{round}. turda playoffMatch dolu, ama plannedRounds ve playoffPlayers sütunlarına göre bu bir play-off turu değil.',
    'wrong-seeds':
      'Planlananlardan sonra da tur var; playoffSeed sütunları 2, 4 ya da 8 oyuncuyu birden başlayarak numaralamalı.',
    'wrong-match':
      '{round}. tur: {value} maçı, playoffSeed değeri olan tam iki oyuncu arasında olmalı.',
    'plays-self': '{player} aynı oyunda iki kez geçiyor; iki kişiyse adlarını ayırın.',
    'no-scores': '{player}: oyunun puanları yok; sayılmadı.',
    'rounds-from-dates':
      'Dosyada tur yok; turlar tarihe, aynı gün içinde de satırların sırasına göre numaralandı.',
    'value-left-out': '“{value}” bu sütuna uymuyor ({column}); katılımcı bu bilgi olmadan alındı.',
    'too-many-workbook-cells':
      'Dosyada en çok {limit} satır ve hücre olabilir; sayfayı CSV olarak kaydedin.',
    'too-many-workbook-texts':
      'Dosyada en çok {limit} farklı metin olabilir; sayfayı CSV olarak kaydedin.',
    'old-workbook': 'Eski (.xls) ya da parolalı bir dosya; .xlsx ya da CSV olarak kaydedin.',
    'broken-workbook': 'Dosya bozuk ya da .xlsx değil.',
    'other-sheet': '“{value}” sayfasında da bu sütunlar var; o sayfa okunmadı.',
    'missing-columns': 'Başlık satırında eksik sütun: {column}',
    'repeated-column': 'İki sütun aynı anlama geliyor: {column}',
    'broken-quotes': 'Bir tırnak işareti kapanmamış ya da hücrenin ortasında kapanmış.',
    'too-many-cells':
      '{expected} başlığın altında {count} hücre var; ayraç içeren hücreyi tırnağa alın.',
    'empty-cell': 'Boş hücre: {column}',
    'wrong-value': '“{value}” bu sütuna uymuyor: {column}',
    'ambiguous-number': '“{value}” ({column}) iki türlü okunabilir; ayraçsız yazın.',
    'ambiguous-date': '“{value}” tarihinde gün ile ay karışabilir; 04.03.2026 biçiminde yazın.',
    'date-needed':
      'Bu oyunun tarihi yok. Dosyaya tarih sütunu ekleyin ya da tarihsiz satırlar için bir gün seçin.',
    'future-date': 'Oyunun tarihi gelecekte.',
    'bad-date': 'Oyunun tarihi 1900 yılından önce.',
    'places-against-scores': 'Dereceler puanlarla uyuşmuyor. Bu etkinliği turnuva olarak aktarın.',
    'plays-twice':
      '{player}, {round}. turda iki kez geçiyor (satır {otherLine}); iki kişiyse adlarını ayırın.',
    'repeated-row': 'Bu satır, {otherLine}. satırın aynısı. İkisi de ayrı birer oyun sayılır.',
    'unlikely-score': '{player}: {value} olağan dışı bir puan.',
    'unlikely-score-in-round': '{player}, {round}. tur: {value} olağan dışı bir puan.',
    'differs-from-stored':
      'Bu oyuncuların o gün, puanları ya da turu farklı kayıtlı bir oyunu var: {value}. Bu satır ikinci bir oyun olarak eklenir. O oyunun düzeltmesiyse önce kayıtlı sonucu düzeltin.',
    'more-of-the-kind': 'Bu satırdan başlayarak {count} satırda daha yukarıdaki uyarı var.',
    'bye-with-score': '{player}: puan var, rakip yok; oyunsuz {value} averaj sayıldı.',
    'not-a-result': '“{value}” bir sonuç değil; satır alınmadı.',
    'not-an-entrant': '“{value}” bir ad değil; satır alınmadı.',
    'same-person': '{player} ile {other} aynı kişi; kimse kendisiyle oynayamaz.',
    'same-licence': '{value} lisans numarası {otherLine}. satırda da var.',
    'same-name': '{player}, {otherLine}. satırda da var.',
    'erased-name': 'Bu satırdaki bir oyuncunun kişisel verileri silinmişti; adı geri gelmez.',
    'similar-name': '{player}, {otherLine}. satırdaki {other} ile aynı kişi olabilir.',
  },
} as const;
