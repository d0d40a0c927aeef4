drill-today = Les cinq du jour
drill-mixed = Mélange
drill-mistakes = Mes erreurs
drill-single = Un chiffre
drill-1-1 = 1-1
drill-1-2 = 1-2
drill-1-2-1 = 1-2-1
drill-1-2-2-1 = 1-2-2-1
drill-disguised = Déguisés
drill-frontier = Plusieurs chiffres
drill-count = Compte des mines

spot-single = Cherchez un chiffre qui a déjà tous ses drapeaux. Ses autres voisines fermées sont sûres.
spot-1-1 = Cherchez deux 1 côte à côte, souvent contre un mur. Si la mine du premier touche forcément le second, les autres cases du second sont sûres.
spot-1-2 = Cherchez un 1 à côté d’un 2 sur un bord rectiligne. La case fermée juste au-delà du 2 est une mine, et celle juste au-delà du 1 est sûre.
spot-1-2-1 = Cherchez 1-2-1 sur un bord rectiligne. Les mines sont face aux 1, et la case face au 2 est sûre.
spot-1-2-2-1 = Cherchez 1-2-2-1 sur un bord rectiligne. Les mines sont face aux 2, et les cases face aux 1 sont sûres.
spot-disguised = Ne comptez que les mines qui manquent à chaque chiffre : un 3 avec deux drapeaux est en fait un 1. Cherchez ensuite un 1-1 ou un 1-2.
spot-frontier = Il faut trois ou quatre chiffres. Supposez qu’une case est une mine, et suivez les conséquences. Si un chiffre ne peut plus être satisfait, la case est sûre.
spot-count = Les chiffres seuls ne suffisent pas. Voyez combien de mines il leur faut, et comparez avec le compteur.

pattern-1-2-1 = Dans un 1-2-1, les mines sont face aux deux 1. Toutes les autres cases fermées que touchent ces chiffres sont sûres.
pattern-1-2-2-1 = Dans un 1-2-2-1, les mines sont face aux deux 2. Toutes les autres cases fermées que touchent ces chiffres sont sûres.

train-today-about = Du facile au difficile, les mêmes pour tous
train-today-done = Terminé. Cinq nouveaux demain.
train-mixed-about = Insiste sur vos points faibles
train-mistakes-due = { $count } à résoudre
train-mistakes-none = Aucune aujourd’hui
train-themes = Thèmes
train-untried = À découvrir
train-in-games = { $seconds } s par coup dans vos parties
train-solved =
    { $count ->
        [one] { $count } résolu
       *[other] { $count } résolus
    }
train-form = { $percent } % · { $seconds } s
train-form-spoken =
    Récemment, { $percent } % de réussite du premier coup, en { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    } environ.
train-all = Tout voir

puzzle-place = Exercice { $place } sur { $all }
puzzle-task = Choisissez une case sûre.
puzzle-flags = Chaque drapeau est sur une mine.
mistake-loss = Vous avez perdu ici, alors qu’une case était forcément sûre. La grille est tournée ou en miroir.
mistake-guess = Vous avez parié ici, alors qu’une case était forcément sûre. La grille est tournée ou en miroir.
mistake-pause = Vous avez longtemps réfléchi ici. La grille est tournée ou en miroir.
puzzle-hint = Indice
puzzle-look-here = Regardez les chiffres surlignés.
puzzle-reveal = Solution
puzzle-revealed = Cette case est sûre.
puzzle-next = Suivant
puzzle-loading = Recherche d’un exercice…
puzzle-offline = Les nouveaux exercices nécessitent le réseau. Nouvel essai…
answer-right = Exact !
puzzle-theme = Thème : { $theme }.
answer-flag = Ce drapeau est bien placé.
answer-mine = C’est une mine.
answer-uncertain = Ce pourrait être une mine.
answer-wrong = Pas celle-là.
answer-offline = Les chiffres ne prouvent pas que cette case est sûre. L’explication complète nécessite le réseau.
answer-offline-safe = Cette case est forcément sûre. La preuve nécessite le réseau.
answer-offline-flag = Un chiffre voisin n’a pas d’autres cases fermées pour ses mines.

round-score = { $solved } sur { $all } du premier coup
round-perfect = Un sans-faute !
round-share-about = « Partager » envoie votre score et un lien vers les mêmes exercices.
round-lesson = Lire la leçon
round-more = Cinq de plus
round-more-mistakes = En résoudre d’autres
round-keep-going = Continuer
round-link-damaged = Ce lien vers des exercices est abîmé ou tronqué. Demandez qu’on vous le renvoie.
round-first-try = Du premier coup
five-solved = Exercice { $place } : réussi du premier coup
five-missed = Exercice { $place } : manqué
five-days =
    { $days ->
        [one] { $date } : jour { $days } de votre série.
       *[other] { $date } : { $days } jours de suite.
    }
five-tomorrow = Cinq nouveaux arrivent demain.
five-of-another-day = Les cinq d’un autre jour
mistakes-empty = Aucune erreur à revoir
mistakes-how = Les défaites, les paris inutiles et les longues pauses de vos parties deviennent ici des exercices. Chacun revient jusqu’à ce que vous le résolviez au premier regard.
mistakes-next = Le prochain revient le { $date }.
