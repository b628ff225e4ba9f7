export default {
  title: 'Nasıl oynanır',
  lead: 'İki, üç ya da dört kişi oynar. Istakanızdaki yedi taşla tahtada kelime kurar, sonra torbadan yediye tamamlarsınız. En çok puanı toplayan kazanır.',
  lessons: {
    first: {
      title: '1. Ortadan başlayın',
      text: 'İlk kelime en az iki harflidir ve puanını ikiye katlayan ortadaki kareden (H8) geçer. Kelimeler soldan sağa ya da yukarıdan aşağıya okunur. Özel adlar ve kısaltmalar geçmez.',
    },
    joining: {
      title: '2. Tahtadaki taşlara ekleyin',
      text: 'Taşlarınızı tek bir satıra ya da sütuna, boşluk bırakmadan ve tahtadakilere değecek biçimde dizin. Oluşan her kelime sözlükte olmalıdır; hepsinden puan alırsınız.',
    },
    bonus: {
      title: '3. Yedi taşı birden oynayın',
      text: 'Yedi taşın hepsini tek hamlede oynayan {bonus, number} puan daha alır. Joker istediğiniz harfin yerine geçer ama puan getirmez: burada P bir jokerdir.',
    },
  },
  tiles: {
    title: 'Taşlar ve renkli kareler',
    text: 'Torbada {count, number} taş vardır. Köşedeki sayı taşın puanı, altındaki sayı adedidir.',
    one: '{name}: {value, number} puan, {count, number} adet',
    premiums: 'Renkli kare, yalnızca üzerine taş konduğu hamlede sayılır.',
  },
  moves: {
    title: 'Diğer hamleler',
    exchange:
      '<strong>Taş değişimi.</strong> Torbada yeterince taş varsa istediğiniz taşları yenileriyle değiştirebilirsiniz. Puan almazsınız, sıra geçer.',
    pass: '<strong>Pas.</strong> Hamle yapmadan sırayı rakibinize bırakabilirsiniz.',
    challenge:
      '<strong>İtiraz.</strong> Klasik oyunda sözlükte olmayan kelime cezasız geri çevrilir. Turnuva oyununda ise sıradaki oyuncu itiraz etmedikçe tahtada kalır. İtiraz haklıysa taşlar geri alınır ve o hamle yanar; haksızsa kelimeyi yazan 5 puan kazanır.',
  },
  end: {
    title: 'Oyunun sonu',
    when: 'Torba boşalınca herkes birer hamle daha yapar ve oyun biter. Herkes üst üste iki kez pas geçerse de biter.',
    racks:
      'Elinizde kalan taşların puanı sizden düşülür. Taşlarını bitiren, bu puanların toplamını alır.',
    tournament:
      'Turnuva oyunu, torba boşaldıktan sonra biri taşlarını bitirene ya da üç tur boyunca kimse puan alamayana kadar sürer. Oyunu kuran bu ayarları değiştirebilir.',
  },
  twoLetters: {
    title: 'İki harfli kelimeler',
    text: '{count, plural, =0 {Güncel sözlükte iki harfli kelime yok.} other {Bir kelimeyi ötekinin yanına dizmenin anahtarı bunlardır. Güncel sözlükte # tane var.}}',
    approximate: 'Bu, sitenin varsayılan listesidir; resmî bir turnuva sözlüğü değildir.',
    lists: 'Hangi liste kullanılıyor?',
  },
} as const;
