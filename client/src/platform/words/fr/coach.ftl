thinking = Réflexion…
too-tangled = Cette position est trop complexe pour un calcul exact.

first-click-is-safe = Ouvrez n’importe quelle case. La première est toujours sûre.
start-here = Commencez ici. Cette case est sûre.
look-here =
    { $numbers ->
        [1] Le chiffre surligné prouve qu’une case est sûre. Touchez encore Indice pour voir laquelle et pourquoi.
       *[other] Les chiffres surlignés prouvent qu’une case est sûre. Touchez encore Indice pour voir laquelle et pourquoi.
    }
look-at-count = Le compte des mines restantes prouve qu’une case est sûre. Touchez encore Indice pour voir laquelle et pourquoi.
only-mines-left = Il ne reste que des mines.
wrong-flags =
    { $count ->
        [1] Le drapeau barré est mal placé : cette case est forcément sûre. Touchez encore Indice pour voir pourquoi.
       *[other] Au moins { $count } drapeaux sont mal placés. Celui qui est barré est sur une case forcément sûre. Touchez encore Indice pour voir pourquoi.
    }
wrong-start = Le drapeau barré est mal placé : c’est la case de départ, toujours sûre.
overflagged =
    { $number ->
        [0] Cette case vide ne touche aucune mine, donc tout drapeau voisin est mal placé. Touchez encore Indice pour la suite.
       *[other] Ce { $number } est entouré de { $flags } drapeaux : c’est trop. Touchez encore Indice pour la suite.
    }
extra-flags =
    { $mines ->
        [1] Il y a { $flags } drapeaux, mais la grille n’a qu’une mine. Touchez encore Indice pour la suite.
       *[other] Il y a { $flags } drapeaux, mais la grille n’a que { $mines } mines. Touchez encore Indice pour la suite.
    }
hint-offline = Cette case est forcément sûre. La preuve nécessite le réseau.
hint-offline-flag = Le drapeau barré est mal placé : cette case est forcément sûre. La preuve nécessite le réseau.
hint-offline-none = Aucune case totalement sûre n’a été trouvée. Chercher le meilleur pari nécessite le réseau.

guess-safest = Aucune case n’est totalement sûre. Celle-ci est la moins risquée : son risque de mine est de { $percent } %.
guess-least-risky = Aucune case n’est totalement sûre. Voici le meilleur pari : son risque de mine est de { $percent } %.
guess-coin-flip = Aucune case n’est totalement sûre. C’est un pile ou face qu’aucun chiffre ne tranchera, alors tentez-le maintenant. Son risque de mine est de { $percent } %.
guess-follow-up = Aucune case n’est totalement sûre. Voici le meilleur pari. Son risque de mine est de { $percent } %, contre { $least } % pour une autre case, mais il a plus de chances de débloquer la suite.
guess-searched = Aucune case n’est totalement sûre. Ce pari gagne le plus souvent, même si son risque de mine est de { $percent } %, contre { $least } % pour une autre case.
guess-win-chance = À partir d’ici, un jeu parfait gagne { $percent } % des parties.
guess-is-flagged = Retirez son drapeau pour l’ouvrir.

odds-shown = Chaque nombre est le risque exact de mine, en pourcentage. Cette partie ne peut pas établir de record.
odds-after-first-click = Les risques s’affichent après votre premier coup.
odds-waiting = Calcul des risques…
odds-offline = Les risques s’afficheront au retour du réseau.

about-start = C’est la case de départ, toujours sûre.
helper-found-safe = Cette case est sûre, c’est certain.
helper-found-mine = Cette case est une mine, c’est certain.
about-example = Voici une possibilité : les mines estompées satisfont tous les chiffres, et l’une est sur cette case. Son risque de mine est de { $percent } %.

loss-thinking = C’était une mine. Analyse en cours…
loss-offline = C’était une mine. L’explication s’affichera au retour du réseau.
was-mine = Cette case était forcément une mine.
was-safe = Cette case était forcément sûre.
was-missed = Il était possible d’ouvrir plutôt cette case : elle était forcément sûre.
flag-was-safe = Le drapeau était sur une case forcément sûre.
beside-start = Cela découle de la case de départ, qui n’a aucune mine autour d’elle.
did-nothing = Ce coup n’a rien changé.
uncertain-avoidable = C’était un pari : son risque de mine était de { $percent } %. La case cochée était forcément sûre.
uncertain-forced = Aucune case n’était totalement sûre, il fallait donc deviner. Le risque de mine de celle-ci était de { $percent } %.
uncertain-marked = Rien ne prouvait que cette case était une mine, ni qu’elle était sûre. Son risque de mine était de { $percent } %.
could-have-been = Rien n’excluait une mine ici. Les mines estompées sont une façon de satisfaire tous les chiffres, avec une mine sur cette case.
chord-misled =
    { $count ->
        [1] Le drapeau barré était mal placé : toucher ce chiffre a donc ouvert une mine.
       *[other] Les drapeaux barrés étaient mal placés : toucher ce chiffre a donc ouvert une mine.
    }
chord-unproven = Toucher ce chiffre, c’était se fier à un drapeau non prouvé.
chord-risk = Ce chord comportait un risque de { $percent } %.
better-guess-safer = Cette case était un meilleur pari : son risque de mine n’était que de { $percent } %.
better-guess-follow-up = Cette case était un meilleur pari. Son risque de mine était de { $percent } %, mais elle menait plus souvent à la victoire.
better-guess-wins = Un jeu parfait gagne { $best } % des parties avec elle, et { $played } % avec celle qui a été ouverte.
sight-single = On le voit en lisant les chiffres un par un.
sight-pair = On le voit en comparant deux chiffres.
sight-pattern = Le schéma { $pattern } le montre.
sight-pattern-too = Un schéma { $pattern } proche le montre aussi.
sight-disguised = Un schéma { $pattern } déguisé le montre.
sight-frontier = On le voit en combinant plusieurs chiffres.
sight-count = On le voit en comptant les mines restantes.

go-on = Continuer
going-on = Entraînement à partir du coup d’avant la mine. Il ne compte pas dans vos résultats.
open-analysis = Analyser
counts-as-help = Compte comme une aide

review-offline = Le bilan s’affichera au retour du réseau.
too-long-to-review = Cette partie compte plus de 5 000 coups : c’est trop pour un bilan.
summary = Résumé
summary-guesses =
    { $count ->
        [one] Pari
       *[other] Paris
    }
key-moments = Moments clés
no-key-moments = Un sans-faute : ni pari évitable, ni longue pause.
moment-loss =
    { $percent ->
        [100] Coup fatal : une mine certaine
       *[other] Coup fatal : { $percent } % de risque
    }
moment-fatal = Coup fatal
moment-guess = Risque inutile de { $percent } %
moment-missed = à voir : { $needed }
moment-pause = Pause de { $seconds } s
move-number = Coup { $move }
close-review = Fermer le bilan
replay = Revoir
why = Raison
analyse-moment = Analyser
drill = S’exercer

timeline = Coup. Les barres plus hautes ont pris plus de temps.
play = Lecture
pause = Pause
previous-move = Coup précédent
next-move = Coup suivant
next-guess = Pari suivant
move-label = { $move }/{ $moves } : { $verdict }
end-won = Fin : victoire
end-lost = Fin : défaite
verdict-proven = case sûre
verdict-forced-guess = pari forcé, { $percent } %
verdict-avoidable-guess = pari évitable, { $percent } %
verdict-mine = mine certaine
verdict-wrong-flag = drapeau mal placé
verdict-misled = chord sur un faux drapeau
verdict-no-effect = sans effet
verdict-unknown = trop complexe à juger
played-flag = drapeau
played-question = point d’interrogation
played-clear = marque retirée
needed-single = un chiffre
needed-pair = deux chiffres
needed-pattern = schéma { $pattern }
needed-frontier = plusieurs chiffres
needed-count = compte des mines
thinking-time = après { $seconds } s
ticked-was-safe = La case cochée était forcément sûre.
better-guess-existed = Il y avait un meilleur pari.
tally-proven =
    { $count ->
        [one] { $count } prouvé
       *[other] { $count } prouvés
    }
tally-forced-guess =
    { $count ->
        [one] { $count } forcé
       *[other] { $count } forcés
    }
tally-avoidable-guess =
    { $count ->
        [one] { $count } pari évitable
       *[other] { $count } paris évitables
    }
