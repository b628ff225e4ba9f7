export default {
  edit: 'Kaydı düzenle',
  publicName: 'Herkesin gördüğü ad: {name}.',
  minor:
    'Çocukların adı, istenmese de, 18 yaşını doldurdukları yılın sonuna kadar gizli kalır. Bunu kayıttaki doğum yılı belirler.',
  fields: {
    name: 'Ad soyad',
    nameHint: 'Adı değiştirirseniz oyuncu, aramada ve dosyalarda eski adıyla da bulunur.',
    club: 'Kulüp',
    city: 'Şehir',
    birthYear: 'Doğum yılı',
    birthYearHint:
      'Herkese açık değildir. Oyuncunun adı, 18 yaşını doldurduğu yılın sonuna kadar her durumda gizlenir.',
    mask: 'Adı gizlensin',
    maskHint: 'Görevliler adın tamamını, başkaları yalnızca baş harfleri ve numarayı görür.',
  },
  former: {
    title: 'Eski adları',
    about: 'Unutulan bir ad artık bu oyuncuyu bulmaz.',
    forget: 'Unut: {name}',
  },
  mine: {
    title: 'Adınızın görünürlüğü',
    about:
      'Adınızı gizlerseniz oyunlarda, turnuvalarda ve sıralamada yalnızca baş harfleriniz ve numaranız görünür; şehriniz görünmez. Görevliler adınızın tamamını görür.',
    mask: 'Adımı gizle',
    unmask: 'Adımı göster',
  },
  find: {
    title: 'Oyuncu bul',
    about: 'Adı, kulübü, şehri, doğum yılı ve ad gizleme, oyuncunun sayfasından değiştirilir.',
    search: 'Oyuncu',
  },
  add: {
    title: 'Yeni kişi',
    submit: 'Kişiyi ekle',
    known: 'Bu adda biri zaten var',
    knownHint:
      'Eklediğiniz kişi bunlardan biriyse vazgeçin. Başka biriyse kendi numarasıyla, ayrı bir kişi olarak eklenir.',
    namesake: 'Başka biri, ekle',
  },
  doubles: {
    none: 'Aynı kişiye ait görünen iki kayıt yok.',
    'same-name': 'Adları aynı',
    'similar-name': 'Adları benziyor',
    merge: 'Birleştir',
    twoPeople: 'İki ayrı kişi',
  },
} as const;
