analyse-blank = Créez une position : choisissez un chiffre ci-dessous, puis ses cases.
analyse-bad-link = Ce lien est tronqué ou endommagé. Créez la position ici, ou collez-la.
analyse-example = Voir un exemple
analyse-offline = L’analyse s’affichera au retour du réseau.
analyse-safe =
    { $count ->
        [one] { $count } case est forcément sûre.
       *[other] { $count } cases sont forcément sûres.
    }
analyse-mines =
    { $count ->
        [one] { $count } case est forcément une mine.
       *[other] { $count } cases sont forcément des mines.
    }
analyse-wrong-flags =
    { $count ->
        [one] { $count } drapeau est mal placé.
       *[other] { $count } drapeaux sont mal placés.
    }
analyse-cleared = Toutes les cases sûres sont ouvertes.
analyse-ask-why = Les nombres sont les risques de mine. Avec « Raison », choisissez une case pour l’explication.
analyse-your-move = L’anneau indique le coup joué.
analyse-win-chance = En l’ouvrant, un jeu parfait gagne { $percent } % des parties.
analyse-all-odds = Revenir aux risques
analyse-number =
    { $mines ->
        [0] Il n’y a aucune mine autour de cette case.
        [one] Il y a exactement { $mines } mine dans les cases fermées autour de ce chiffre.
       *[other] Il y a exactement { $mines } mines dans les cases fermées autour de ce chiffre.
    }

analyse-number-at = le { $number } (ligne { $row }, colonne { $column })
analyse-clash =
    { $count ->
        [1] Impossible : { $numbers } n’a pas assez de cases fermées autour de lui.
       *[other] Impossible : aucune disposition des mines ne satisfait à la fois { $numbers }.
    }
analyse-clash-many =
    { $count ->
        [one] Impossible : aucune disposition des mines ne satisfait le chiffre marqué en rouge.
       *[other] Impossible : aucune disposition des mines ne satisfait à la fois les { $count } chiffres marqués en rouge.
    }
analyse-wrong-total =
    { $count ->
        [one] Impossible : les chiffres s’accordent entre eux, mais pas avec un total de { $count } mine.
       *[other] Impossible : les chiffres s’accordent entre eux, mais pas avec un total de { $count } mines.
    }
analyse-change-mines = Changer le total

palette-closed = Case fermée
palette-flag = Drapeau
analyse-undo = Annuler
go-back = Retour
analyse-size = Taille et mines
analyse-size-help = Comptez toutes les mines de la grille, marquées ou non. Les cases qui tiennent encore sont conservées.
analyse-apply = Appliquer
analyse-copy-text = Copier en texte
analyse-text-copied = Position copiée
analyse-copy-link = Copier un lien
analyse-link-copied = Lien vers cette position copié
analyse-close-all = Fermer toutes les cases
analyse-open-all = Ouvrir toutes les cases
