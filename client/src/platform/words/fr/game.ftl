close = Fermer
cancel = Annuler
copy-by-hand = Copiez ce texte
text-to-copy = Texte à copier
try-later = Le serveur est injoignable ou occupé. Réessayez dans un instant.
unreachable = Serveur injoignable. Nouvel essai…
not-found-title = Il n’y a rien ici
not-found-text = Cette adresse ne mène nulle part. Le lien est peut-être mal saisi ou tronqué.
play-today = Jouer la grille du jour

next-step = Étape suivante
previous-step = Étape précédente
helper-start = Le centre et ses huit voisines ne cachent jamais de mine.
helper-none-reveal-safe = Pour l’instant, rien ne prouve qu’une case fermée est sûre. Vous gardez votre joker.
helper-none-flag-mine = Rien ne prouve encore qu’une case sans drapeau est une mine. Vous gardez votre joker.

lost = Perdu
daily-helped =
    { $helpers ->
        [0] sans aide
        [one] { $helpers } joker
       *[other] { $helpers } jokers
    }
daily-untimed = Pas de temps, car vous avez continué à jouer sans le serveur.
daily-streak =
    { $days ->
        [one] Série de { $days } jour
       *[other] Série de { $days } jours
    }
daily-cells = cases
daily-train = Exercices
race-today = Course du jour
daily-next-board = Suivante dans { $time }
share = Partager
result-copied = Résultat copié
share-won = Gagné : { $opened }/{ $safe } cases
share-lost = Perdu : { $opened }/{ $safe } cases

previous-month = Mois précédent
next-month = Mois suivant
day-won = { $date }, victoire
day-lost = { $date }, défaite
day-abandoned = { $date }, partie inachevée
day-open = { $date }, partie encore à finir
day-missed = { $date }, pas de partie
begun-round-counts = Seule la partie d’hier, déjà commencée, compte encore.
past-is-practice = Les grilles passées servent d’entraînement : elles ne changent pas votre série.

level = Niveau
level-beginner = Débutant
level-intermediate = Intermédiaire
level-expert = Expert
level-custom = Sur mesure
board-size =
    { $mines ->
        [one] { $width }×{ $height }, { $mines } mine
       *[other] { $width }×{ $height }, { $mines } mines
    }
grade = Difficulté
grade-any = Toutes
grade-about = Facile demande un chiffre à la fois, Moyen deux, Difficile davantage. Ce choix vaut dès la prochaine grille.
new-game = Nouvelle partie
new-game-short = Nouvelle
start-again = Recommencer
retry = Rejouer
review = Bilan
hint = Indice
odds = Risques
zoom-in = Zoom avant
zoom-out = Zoom arrière
more = Plus
challenge = Défier un ami
challenge-short = Défier
link-copied = Lien vers cette grille copié
open-file = Ouvrir un fichier
download-board = Télécharger (MBF)
after-the-game = une fois la partie finie
tap-anywhere = Touchez une case : la première ouvre toujours une zone.
open-anywhere = Ouvrez une case : la première ouvre toujours une zone.
dealing = Préparation…
start-at-mark = Commencez par la case indiquée : elle est sûre.
no-start = Cette grille n’a pas d’ouverture : le premier coup est un pari.
board-fair = Sans hasard · { $grade }
board-other-grade = Sans hasard · { $grade }. La difficulté choisie n’a pas été trouvée.
may-need-guess = Sur cette grille, il faudra peut-être deviner.
too-dense = Trop de mines pour une grille sans hasard. Il faudra peut-être deviner.
won = Gagné !
won-best-time = Nouveau record !
recorded-win = Victoire enregistrée
recorded-loss = Défaite enregistrée
first-time = Votre premier temps à ce niveau : le voilà à battre.
ahead-by = { $seconds } s de mieux que vos autres victoires à ce niveau.
place-among-bests = N° { $place } de vos meilleurs temps. Votre record : { $best }.
your-best-is = Votre record à ce niveau : { $best }.
no-best-time = Seules les parties en Classique font des records.
title-imported = Grille importée
title-past-daily = Grille passée
cleared = résolu
bbbv-cleared = 3BV { $cleared }/{ $bbbv }
bbbv-and-pace = 3BV { $cleared }/{ $bbbv } · temps estimé : { $time }
time = Temps
bbbv = 3BV
bbbv-rate = 3BV/s
efficiency = Efficacité
custom-board = Grille sur mesure
field-width = Largeur
field-height = Hauteur
field-mine_count = Mines
field-range = { $least } à { $most }
field-out-of-range = { $field } : indiquez un nombre entier de { $least } à { $most }.
why-nine = Neuf cases restent libres pour votre premier coup.
first-move-wins = Avec autant de mines, le premier coup peut suffire pour gagner. Une telle victoire ne compte pas comme record.
density = { $percent } % des cases sont des mines, contre 21 % en Expert. Une grille très dense peut être tirée au hasard, avec un avertissement.
start = Commencer

cannot-open-board = Impossible d’ouvrir cette grille
not-out-yet = Cette date n’est pas encore arrivée chez vous.
unknown-board = Ce serveur ne connaît pas cette grille. Le lien est peut-être tronqué, ou vient d’un autre site.
