challenge-share-time = J’ai fini cette grille de démineur en { $time }. Qui dit mieux ?
challenge-share-answer = J’ai fini ta grille en { $time }. Regarde comment :
challenge-share-board = Qui viendra à bout de cette grille de démineur ?
challenge-copied = Lien copié, avec { $time } à battre
challenge-too-soon = D’autres jouent peut-être encore cette grille du jour. Elle pourra être envoyée une fois sa manche close partout.
challenge-invitation = On vous lance un défi
challenge-invitation-lost = Votre ami a perdu. À vous !
challenge-rules = Ouvrez les cases sans mine. Un chiffre compte les mines voisines.
challenge-to-beat = à battre
challenge-mines =
    { $count ->
        [one] mine
       *[other] mines
    }
challenge-watch-first = Regarder d’abord
challenge-watch-cost = votre temps ne comptera pas
time-to-beat = Le temps à battre est de { $time }.
challenge-pace = Cases que votre ami avait ouvertes à ce moment
challenge-you = Vous
challenge-friend = Ami
challenge-beaten = Vous l’emportez !
challenge-missed = Votre ami l’emporte
challenge-tied = Égalité !
challenge-cleared = Grille terminée
challenge-both-lost = Une mine pour chacun
challenge-margin = De { $seconds } s.
challenge-margin-start = De { $seconds } s, surtout au début.
challenge-margin-middle = De { $seconds } s, surtout en milieu de partie.
challenge-margin-end = De { $seconds } s, surtout à la fin.
challenge-their-practice = Le temps de votre ami ne compte pas.
challenge-their-loss = Votre ami a sauté sur une mine.
challenge-first-game = Votre 1re partie
challenge-own = C’est votre propre lien
challenge-new-try = Un nouvel essai ne comptera pas.
challenge-seen = Vous avez déjà vu cette grille : c’est un entraînement.
challenge-back = Répondre au défi
challenge-watch = Regarder
challenge-their-game = Partie de l’ami
link-cut-short = Ce lien est tronqué. Copiez-le en entier, ou demandez qu’on vous le renvoie.
link-damaged = Ce lien est abîmé : il ne contient aucune partie jouable. Demandez qu’on vous le renvoie.
link-newer = Ce lien vient d’une version plus récente du jeu. Rechargez la page, ou réessayez plus tard.
link-unknown = Ce lien ne contient aucun défi. Demandez qu’on vous le renvoie.
link-gone = Cette partie n’est pas sur cet appareil. Ouvrez le lien complet que vous avez reçu.
