analyse-blank = Choisissez un chiffre, puis touchez ou balayez ses cases.
analyse-bad-link = Ce lien est tronqué ou endommagé. Créez la position ici, ou collez-la.
analyse-open = Ouvrir une capture ou un fichier
analyse-example = Voir un exemple
analyse-offline = L’analyse s’affichera au retour du réseau.
analyse-safe-move = Il y a un coup sûr : ligne { $row }, colonne { $column }.
analyse-maybe-more = La position est trop complexe pour trouver toutes les cases certaines.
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
analyse-figures = Les nombres sont les risques de mine.
analyse-your-move = L’anneau indique le coup joué.
analyse-win-chance = En l’ouvrant, un jeu parfait gagne { $percent } % des parties.
analyse-whole-answer = Revenir à la réponse
analyse-give-total = Indiquer le total
about-no-odds = Les chiffres seuls ne tranchent pas pour cette case. Les mines pâles montrent comment elle pourrait être une mine.
analyse-number =
    { $mines ->
        [0] Il n’y a aucune mine autour de cette case.
        [one] Il y a exactement { $mines } mine dans les cases fermées autour de ce chiffre.
       *[other] Il y a exactement { $mines } mines dans les cases fermées autour de ce chiffre.
    }
analyse-number-at-cut = Cela inclut les cases au-delà du bord déchiré.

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
analyse-maybe-cut = Si la grille continue, touchez ce bord.
analyse-wrong-total =
    { $count ->
        [one] Impossible : les chiffres s’accordent entre eux, mais pas avec un total de { $count } mine.
       *[other] Impossible : les chiffres s’accordent entre eux, mais pas avec un total de { $count } mines.
    }
analyse-change-mines = Changer le total

palette-closed = Case fermée
palette-flag = Drapeau
edge-goes-on =
    { $side ->
        [left] La grille continue à gauche
        [top] La grille continue en haut
        [right] La grille continue à droite
       *[bottom] La grille continue en bas
    }
analyse-undo = Annuler
go-back = Retour
analyse-size = Taille et mines
analyse-size-help = Comptez toutes les mines de la grille, marquées ou non. Laissez le champ vide si vous ignorez leur nombre.
analyse-size-cut = Un bord déchiré indique que ce n’est qu’une partie de la grille : le total des mines ne sert donc pas. Touchez le bord si la grille s’y arrête.
analyse-apply = Appliquer
analyse-copy-text = Copier en texte
analyse-text-copied = Position copiée
analyse-copy-link = Copier un lien
analyse-link-copied = Lien vers cette position copié
analyse-close-all = Fermer toutes les cases
analyse-open-all = Ouvrir toutes les cases
