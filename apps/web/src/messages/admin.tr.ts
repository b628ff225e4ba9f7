export default {
  back: 'Yönetime dön',
  noOffice:
    'Bu hesabın bir görevi yok. Bir yönetici size rol verebilir; bir direktör sizi turnuvasında görevlendirebilir.',
  sections: {
    tournaments: {
      title: 'Turnuvalar',
      about: 'Turnuva açın ya da dosyadan alın, eşleştirin, sonuçları girin.',
    },
    results: {
      title: 'Kulüp sonucu',
      about: 'Turnuva dışında oynanan bir oyunun sonucunu girin.',
    },
    disputes: {
      title: 'Başvurular',
      about: 'Hakem kararı bekleyen başvurular.',
    },
    sheets: {
      title: 'Oyun girişi',
      about: 'Tahtada oynanan bir oyunu hamle hamle girin.',
    },
    upload: {
      title: 'Oyun yükleme',
      about: 'Oyun dosyalarını yükleyin ve denetleyin.',
    },
    players: {
      title: 'Oyuncu birleştirme',
      about: 'Aynı kişinin iki kaydını birleştirin ya da bir kaydı hesabına bağlayın.',
    },
    lexicons: {
      title: 'Sözlükler',
      about: 'Kelime listeleri ve sürümleri.',
    },
    accounts: {
      title: 'Hesaplar',
      about: 'Hesapları bulun; hakem, direktör ve yönetici atayın.',
    },
    backups: {
      title: 'Yedekler',
      about: 'Her turun sonunda bir yedek yazılır. İstediğiniz an da alabilirsiniz.',
    },
    log: {
      title: 'İşlem günlüğü',
      about: 'Hangi görevli, ne zaman, ne yaptı.',
    },
    keys: {
      title: 'İmza anahtarları',
      about: 'Oyun kayıtlarının imzası bu anahtarlarla doğrulanır.',
    },
  },
  mine: {
    title: 'Görevli olduğum turnuvalar',
    none: 'Görevli olduğunuz bir turnuva yok.',
    manage: 'Yönet',
    judge: 'Kelime hakemi',
    dispute: 'Açık başvuru {number, number}',
  },
  accounts: {
    search: 'Hesap ara',
    none: 'Bu aramaya uyan hesap yok.',
    edit: 'Roller',
    rolesOf: 'Roller: {name}',
    save: 'Rolleri kaydet',
    roles: {
      referee: 'Hakem',
      director: 'Direktör',
      admin: 'Yönetici',
    },
    powers: {
      referee: 'Başvuruları karara bağlar, oyunları girer ve denetler.',
      director: 'Turnuva açar ve kendi turnuvalarını yönetir; oyuncuları birleştirir.',
      admin: 'Her şeyi yapabilir: roller, temyiz, yedekler ve anahtarlar.',
    },
  },
  merges: {
    leaving: 'Birleştirilecek kayıt (hesapsız)',
    remaining: 'Kalacak oyuncu',
    effect:
      'İlk kaydın oyunları kalan oyuncuya geçer ve reytingler yeniden hesaplanır. Bunu sonradan geri alabilirsiniz.',
    merge: 'Birleştir',
    link: 'Hesaba bağla',
    hasAccount: 'Hesabı var',
    list: 'Yapılan birleştirmeler',
    none: 'Birleştirilmiş oyuncu yok.',
    undo: 'Geri al',
    undoTitle: 'Birleştirmeyi geri al',
    undoing: '{name} ve {other} yeniden ayrı oyuncular olur; reytingler yeniden hesaplanır.',
  },
  backups: {
    last: 'Son yedek',
    never: 'Henüz yedek yazılmadı.',
    nowhere: 'Yedek yazılamadı: hiçbir klasör seçilmemiş.',
    written: 'Yazıldı',
    failed: 'Yedek yazılamadı',
    lastFailed: 'Son yedek yazılamadı. Nedenine bakın.',
    check: 'Belleğin takılı olduğunu ve dolu olmadığını kontrol edin. Sistemin yanıtı:',
    write: 'Şimdi yedekle',
    download: 'Yedek indir',
    secret:
      'Yedek, imza anahtarını ve süren oyunların gizli taşlarını içerir; güvenli bir yerde saklayın. Geri yüklemek için:',
    folders: 'Klasörler',
    own: 'Kurulumun kendi klasörü:',
    noOwn: 'Bu kurulumun kendi yedek klasörü yok.',
    second: 'İkinci klasör',
    secondHint:
      'Sunucudaki bir klasörün tam yolu; örneğin bir USB bellek. İstemiyorsanız boş bırakın.',
    save: 'Klasörü kaydet',
    saved: 'Kaydedildi.',
  },
  log: {
    none: 'Henüz bir işlem yapılmadı.',
    open: {
      games: 'Oyunu aç',
      players: 'Oyuncuyu aç',
      disputes: 'Başvuruyu aç',
    },
    actions: {
      'saw-live-racks': 'süren bir oyunun ıstakalarını gördü.',
      'set-roles': 'bir hesabın rollerini değiştirdi.',
      ruled: 'bir başvuruyu karara bağladı.',
      'ruled-on-appeal': 'bir temyizi karara bağladı.',
      'stopped-clock': 'bir oyunun saatini durdurdu.',
      'resumed-clock': 'bir oyunun saatini yeniden başlattı.',
      'cancelled-game': 'bir oyunu iptal etti.',
      'recorded-game': 'bir oyun girdi.',
      'amended-result': 'bir sonucu düzeltti.',
      'uploaded-game': 'bir oyun dosyası yükledi.',
      'uploaded-lexicon': 'bir sözlük yükledi.',
      'chose-lexicon': 'geçerli sözlüğü değiştirdi.',
      'rotated-key': 'imza anahtarını yeniledi.',
      'merged-players': 'iki oyuncuyu birleştirdi.',
      'undid-merge': 'bir birleştirmeyi geri aldı.',
      'downloaded-backup': 'bir yedek indirdi.',
      'chose-backup-folder': 'ikinci yedek klasörünü değiştirdi.',
    },
  },
  keys: {
    list: 'Açık anahtarlar',
    none: 'Henüz anahtar yok.',
    current: 'Kullanımda',
    retired: 'Eski',
    id: 'Kimlik',
    publicKey: 'Açık anahtar',
    rotate: 'Anahtarı yenile',
    confirm: 'Yenile',
    rotating:
      'Yeni imzalar yeni bir anahtarla atılır. Eski anahtar listede kalır; onunla imzalanan kayıtlar doğrulanmaya devam eder. Bu işlem geri alınamaz.',
  },
} as const;
