file-opening = Ouverture…
file-which = Quel fichier voulez-vous ouvrir ?
cannot-open-file = Impossible d’ouvrir ce fichier
file-is-unreadable = Il est illisible. C’est peut-être un dossier, ou il a été déplacé.
file-is-empty = Il est vide.
file-too-large = Il dépasse 1 Mo, la limite pour une grille, un enregistrement ou une position.
file-is-picture = C’est une image.
file-is-text = C’est du texte, qui contient peut-être une position.
file-is-backup = C’est une sauvegarde des données de ce jeu.
file-is-mbf = C’est une grille à jouer.
file-is-recording = C’est une partie enregistrée.
file-is-video = C’est une vidéo de l’écran, pas une partie enregistrée par un logiciel de démineur.
file-is-archive = C’est une archive ou un document bureautique. Si une partie s’y trouve, extrayez-la d’abord.
file-is-document = C’est un document PDF.
file-is-rawvf = C’est un fichier RAWVF, une partie enregistrée sous forme de texte, et ce format ne s’ouvre pas ici. Pour étudier un moment de la partie, faites-en une capture d’écran.
file-is-several-games = C’est un fichier EVFS, qui contient plusieurs parties enregistrées. Seul un fichier d’une seule partie s’ouvre ici.
file-no-position = C’est du texte, mais pas une position.
file-is-unknown = Le jeu ne connaît pas ce type de fichier.
file-kinds = Vous pouvez ouvrir une capture d’écran, une grille (MBF), une partie enregistrée (AVF, EVF, MVF ou RMV), une position (.mine ou texte brut) ou une sauvegarde.
file-bad-board = Ce fichier ressemble à une grille, mais il est inutilisable.
file-bad-recording = Ce fichier ressemble à une partie enregistrée, mais il est inutilisable.
file-cause =
    { $cause ->
        [cut-short] Le fichier est tronqué : il en manque la fin.
        [unknown-format] Le jeu ne connaît pas son format, ou son début est endommagé.
        [unknown-version] Le jeu ne connaît pas cette version du format.
        [board-size] Une grille doit mesurer de 5×5 à 50×30, avec au moins une mine et une case sûre.
        [other-rules] La partie suit d’autres règles, où un chord déclenche le suivant.
        [no-moves] L’enregistrement s’arrête avant l’ouverture d’une case.
        [too-long] La partie est trop longue : la limite est de 5000 coups.
       *[damaged] Le fichier est endommagé.
    }
file-needs-server = Les grilles et les enregistrements sont lus par le serveur.
recording-unfinished = L’enregistrement s’arrête avant la fin de la partie. Voici sa dernière position.

paste-position = Coller une position
paste-text = La position, ligne par ligne
paste-help = Ligne par ligne : 0 à 8 pour une case ouverte, H ou un point pour une case fermée, F pour un drapeau. Une première ligne comme 30x16x99 donne la largeur, la hauteur et les mines.
paste-help-link = Un lien de ce jeu, de PTTACG ou de LlamaSweeper convient aussi.
paste-is-game = C’est un lien vers une grille que vous pouvez jouer.
paste-play = Jouer cette grille
paste-needs-mines = Le texte ne dit pas combien la grille compte de mines, marquées ou non. Indiquez un nombre de 0 à { $most }, ou rien si vous l’ignorez.
paste-mixed = Le texte mêle plusieurs symboles de case fermée. L’un d’eux désigne-t-il une case ouverte sans chiffre ?
paste-is-blank = « { $symbol } » est ouverte
paste-all-closed = Toutes fermées
position-size-no-total = { $width }×{ $height }, nombre de mines inconnu
position-too-long = Ce texte est bien trop long pour être une position.
position-no-rows = Il n’y a aucune ligne de cases.
position-bad-symbol = La ligne { $line } contient « { $symbol } », qui n’est pas une case. Utilisez 0 à 8, H ou un point pour une case fermée, et F pour un drapeau.
position-empty-cell = Il manque un symbole à la ligne { $line }. Écrivez 0 pour une case ouverte sans chiffre, et H pour une case fermée.
position-too-large = Cette position fait { $width }×{ $height }, et le maximum est de { $mostWidth }×{ $mostHeight }.
position-row-and-size =
    { $count ->
        [one] La ligne { $line } a { $count } case, mais la taille indiquée donne une largeur de { $width }.
       *[other] La ligne { $line } a { $count } cases, mais la taille indiquée donne une largeur de { $width }.
    }
position-row-and-first =
    { $count ->
        [one] La ligne { $line } a { $count } case, mais la première rangée en a { $width }.
       *[other] La ligne { $line } a { $count } cases, mais la première rangée en a { $width }.
    }
position-row-count =
    { $count ->
        [one] Il y a { $count } rangée, mais la taille indiquée donne une hauteur de { $height }.
       *[other] Il y a { $count } rangées, mais la taille indiquée donne une hauteur de { $height }.
    }
position-too-many-mines = Le texte indique plus de mines qu’une grille de { $width }×{ $height } n’a de cases.
board-link-damaged = Ce lien de grille est tronqué ou endommagé.
board-link-size = Cette grille fait { $width }×{ $height }, or on peut jouer de { $least }×{ $least } à { $mostWidth }×{ $mostHeight }.
board-link-no-game = Cette grille n’a aucune mine, ou aucune case sûre.
