advice-title = Que travailler
advice-title-at = Que travailler · { $level }

advice-cost-pairs = Les paires de chiffres vous coûtent environ { $seconds } s par partie.
advice-cost-frontier = Les coups qui demandent plusieurs chiffres vous coûtent environ { $seconds } s par partie.
advice-cost-count = Compter les mines restantes vous coûte environ { $seconds } s par partie.
advice-cost-searching = Chercher un coup facile vous coûte environ { $seconds } s par partie.
advice-cost-waste = Les clics perdus vous coûtent environ { $seconds } s par partie.
advice-cost-chords = Les chords vous feraient gagner environ { $seconds } s par partie.
advice-losing = Vous perdez { $share } de vos parties sur une étourderie ou un pari inutile.

advice-before = Dans vos parties précédentes, c’était { $amount }.
advice-before-alike = Dans vos parties précédentes, c’était { $amount }. L’écart peut être dû au hasard.
advice-seconds = { $seconds } s

advice-tip-searching = Quand vous bloquez, cherchez sur tout le bord un chiffre qui a déjà toutes ses mines.
advice-tip-no_effect = Beaucoup de vos clics ne changent rien, comme un second clic sur la même case.
advice-tip-unused_flags = Ne posez un drapeau que s’il sert à ouvrir des cases autour d’un chiffre. On peut gagner sans drapeaux.
advice-tip-undone = Vous posez souvent une marque pour la retirer ensuite. Ne marquez une case qu’en cas de certitude.
advice-tip-chords = Un chord consiste à toucher un chiffre qui a tous ses drapeaux. Il ouvre d’un coup ses autres voisines.
advice-tip-losing = Avant d’ouvrir une case, vérifiez qu’un chiffre prouve qu’elle est sûre.
advice-practise = S’exercer : { $theme }
advice-solve-mistakes = Revoir mes erreurs
advice-show-moment = Voir un exemple

advice-basis = D’après vos { $games } dernières parties sans aide.
advice-basis-older = D’après { $games } de vos parties sans aide.
advice-newer = Les plus récentes sont en cours d’analyse.
advice-newer-offline = Les plus récentes compteront dès que le serveur répondra.
advice-none = Pour l’instant, aucune technique ni habitude ne vous coûte nettement cher.
advice-too-few =
    { $more ->
        [one] Terminez encore une partie sans aide pour savoir quoi travailler.
       *[other] Terminez encore { $more } parties sans aide pour savoir quoi travailler.
    }
advice-studying = Analyse de vos dernières parties, gagnées comme perdues…
advice-studying-offline = Certaines de vos dernières parties restent à analyser, et le serveur ne répond pas. L’analyse reprendra dès son retour.

advice-faster =
    Votre vitesse a augmenté de { $gain } sur les grilles { $grade ->
        [easy] faciles
        [medium] moyennes
        [hard] difficiles
       *[random] aléatoires
    }.
advice-faster-figures = Vos { $wins } dernières victoires y font en moyenne { $now } 3BV/s, contre { $before } avant.

advice-costs = Temps perdu par partie, selon la cause
advice-cause-pairs = Paires de chiffres
advice-cause-frontier = Plusieurs chiffres
advice-cause-count = Compte des mines
advice-cause-searching = Chercher un coup facile
advice-cause-waste = Clics perdus
advice-cause-chords = Chords manqués
advice-cause-losing = Défaites évitables
